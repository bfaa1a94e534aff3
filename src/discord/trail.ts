// A reply that changes in place remembers how to make itself again, and the replies that it replaced.
import type { APIEmbed } from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import type { Request } from "../app/answerer.ts";
import type { Pythia } from "../app/pythia.ts";
import { drawnSeed } from "../command/to-reply.ts";
import { type Footer, type Reply, VERBS } from "../reply/card.ts";
import { ROOM_FOR_LINES, stowedIn } from "./stow.ts";

const KINDS = [...VERBS, "refusal"] as const;

/** How a question was read, which its whole line no longer shows. Its own words could meet another hero or roll. */
type Reading = Pick<Reply, "understood" | "pointer" | "caveats"> & Pick<Footer, "hero">;

/** How to make a reply again. A `roll` has in its line a seed that Pythia drew. */
export interface Step {
  readonly kind: (typeof KINDS)[number];
  readonly line: string;
  readonly reading?: Reading;
}

export interface Trail {
  readonly here?: Step;
  /** The latest first. */
  readonly behind: readonly Step[];
}

/** A stowed step begins with one of these, and a button's line with a slash. */
const [HERE, BEHIND] = ["=", "<"];
/** Between a step's line and each part of its reading. */
const GAP = "\t";
const MOST_BEHIND = 8;
/** A little over what the buttons may fill, so that a step which repeats one of their lines always fits. */
const ROOM = ROOM_FOR_LINES + 100;

const SAVING = COMMANDS.filter(({ personal, name }) => personal && name !== "hero show");
const saves = (line: string): boolean => SAVING.some(({ name }) => `${line} `.startsWith(`/${name} `));

/** `asked` is the line that was asked, which a refusal does not hold. Going back must never save again. */
export function stepOf(reply: Reply, asked?: string): Step | undefined {
  const { error, again, againAs = "ask", roll, footer, understood, pointer, caveats } = reply;
  const line = error ? asked?.replace(/\s+/g, " ") : again;
  if (!line || saves(line)) return undefined;
  if (error) return { kind: "refusal", line };
  const kind = roll && footer.seed === drawnSeed(roll.seed) ? "roll" : againAs;
  return { kind, line, reading: { understood, pointer, hero: footer.hero, caveats } };
}

export async function retrace(pythia: Pythia, { kind, line, reading }: Step, request: Request): Promise<Reply> {
  if (kind === "refusal") return pythia.line(line, request);
  const reply = await pythia.line(line, { ...request, verb: kind, whole: true });
  if (reply.error) return reply;
  const { hero, ...added } = reading ?? {};
  const seed = kind === "roll" && reply.roll ? drawnSeed(reply.roll.seed) : reply.footer.seed;
  return { ...reply, ...added, footer: { ...reply.footer, hero, seed } };
}

function partsOf({ understood = "", pointer = "", hero = "", caveats = [] }: Reading = {}): string[] {
  const parts = [understood, pointer, hero, ...caveats];
  return parts.some(Boolean) ? parts.map((part) => part.replace(/\s/g, " ")) : [];
}

function readingIn(parts: readonly string[]): Reading | undefined {
  const [understood, pointer, hero] = parts.map((part) => part || undefined);
  return parts.length ? { understood, pointer, hero, caveats: parts.slice(3) } : undefined;
}

/** The lines to stow after `kept`. Short of room, readings go first, and the first reply and the latest go last. */
export function trailLines({ here, behind }: Trail, kept: readonly string[]): string[] {
  const written = (mark: string, { kind, line, reading }: Step): string[] => [
    `${mark}${kind}|${kept.includes(line) ? kept.indexOf(line) : line}`,
    ...partsOf(reading),
  ];
  const own = here ? [written(HERE, here)] : [];
  const earlier = behind.map((step) => written(BEHIND, step));
  const lines = (): string[] => [...own, ...earlier].map((parts) => parts.join(GAP));
  const overflows = (): boolean => Buffer.byteLength([...kept, ...lines()].join("\n")) > ROOM;
  if (overflows()) for (const parts of [...own, ...earlier]) parts.splice(1);
  while (earlier.length > MOST_BEHIND || (earlier.length && overflows()))
    earlier.splice(earlier.length > 2 ? -2 : -1, 1);
  return overflows() ? [] : lines();
}

export const isBehind = (stowed: string): boolean => stowed.startsWith(BEHIND);
export const isHere = (stowed: string): boolean => stowed.startsWith(HERE);

export function trailIn(embed: APIEmbed | undefined): Trail {
  const lines = stowedIn(embed);
  const read = (stowed: string): Step[] => {
    const [step = "", ...parts] = stowed.split(GAP);
    const [, word, rest = ""] = /^.(\w+)\|(.+)$/.exec(step) ?? [];
    const kind = KINDS.find((known) => known === word);
    const line = /^\d+$/.test(rest) ? lines[Number(rest)] : rest;
    return kind && line?.startsWith("/") && !saves(line) ? [{ kind, line, reading: readingIn(parts) }] : [];
  };
  return { here: lines.filter(isHere).flatMap(read)[0], behind: lines.filter(isBehind).flatMap(read) };
}
