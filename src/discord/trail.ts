// A reply that changes in place remembers how to make itself again, and the replies that it replaced.
import type { APIEmbed } from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import type { Request } from "../app/answerer.ts";
import type { Pythia } from "../app/pythia.ts";
import { drawnSeed } from "../command/to-reply.ts";
import { type Reply, VERBS } from "../reply/card.ts";
import { ROOM_FOR_LINES, stowedIn } from "./stow.ts";

const KINDS = [...VERBS, "refusal"] as const;

/** How to make a reply again. A `roll` has in its line a seed that Pythia drew. */
export interface Step {
  readonly kind: (typeof KINDS)[number];
  readonly line: string;
}

export interface Trail {
  readonly here?: Step;
  /** The latest first. */
  readonly behind: readonly Step[];
}

/** A stowed step begins with one of these, and a button's line with a slash. */
const [HERE, BEHIND] = ["=", "<"];
const MOST_BEHIND = 8;
/** A little over what the buttons may fill, so that a step which repeats one of their lines always fits. */
const ROOM = ROOM_FOR_LINES + 100;

const SAVING = COMMANDS.filter(({ personal, name }) => personal && name !== "hero show");
const saves = (line: string): boolean => SAVING.some(({ name }) => `${line} `.startsWith(`/${name} `));

/** `asked` is the line that was asked, which a refusal does not hold. Going back must never save again. */
export function stepOf({ error, again, againAs = "ask", roll, footer }: Reply, asked?: string): Step | undefined {
  const line = error ? asked?.replace(/\s+/g, " ") : again;
  if (!line || saves(line)) return undefined;
  return { kind: error ? "refusal" : roll && footer.seed === drawnSeed(roll.seed) ? "roll" : againAs, line };
}

export async function retrace(pythia: Pythia, { kind, line }: Step, request: Request): Promise<Reply> {
  if (kind === "refusal") return pythia.line(line, request);
  const reply = await pythia.line(line, { ...request, verb: kind, whole: true });
  if (kind !== "roll" || !reply.roll) return reply;
  return { ...reply, footer: { ...reply.footer, seed: drawnSeed(reply.roll.seed) } };
}

/** The lines to stow after `kept`. Short of room, the first reply and the latest are the last to go. */
export function trailLines({ here, behind }: Trail, kept: readonly string[]): string[] {
  const written = (mark: string, { kind, line }: Step): string =>
    `${mark}${kind}|${kept.includes(line) ? kept.indexOf(line) : line}`;
  const own = here ? [written(HERE, here)] : [];
  const earlier = behind.map((step) => written(BEHIND, step));
  const overflows = (): boolean => Buffer.byteLength([...kept, ...own, ...earlier].join("\n")) > ROOM;
  while (earlier.length > MOST_BEHIND || (earlier.length && overflows()))
    earlier.splice(earlier.length > 2 ? -2 : -1, 1);
  return overflows() ? [] : [...own, ...earlier];
}

export const isBehind = (stowed: string): boolean => stowed.startsWith(BEHIND);
export const isHere = (stowed: string): boolean => stowed.startsWith(HERE);

export function trailIn(embed: APIEmbed | undefined): Trail {
  const lines = stowedIn(embed);
  const read = (stowed: string): Step[] => {
    const [, word, rest = ""] = /^.(\w+)\|(.+)$/.exec(stowed) ?? [];
    const kind = KINDS.find((known) => known === word);
    const line = /^\d+$/.test(rest) ? lines[Number(rest)] : rest;
    return kind && line?.startsWith("/") && !saves(line) ? [{ kind, line }] : [];
  };
  return { here: lines.filter(isHere).flatMap(read)[0], behind: lines.filter(isBehind).flatMap(read) };
}
