// Kicking a sink: dokick.c dokick, later kick_nondoor and kick_ouch.
import type { Hero } from "../../hero/hero.ts";
import { d } from "../../odds/amount.ts";
import type { Dice } from "../../odds/dice.ts";
import { Series, type Try } from "../../odds/series.ts";
import { type Message, message } from "../shared/message.ts";

/** What a sink gives only once. */
export const SINK_GIFTS = ["pudding", "foocubus", "ring"] as const;
type Gift = (typeof SINK_GIFTS)[number];

export const KICK_MESSAGES = {
  nothing: message("Klunk!  The pipes vibrate noisily.", "Four kicks in five do this."),
  pudding: message("A black ooze gushes up from the drain!", "Each sink has one black pudding."),
  foocubus: message("The dish washer returns!", "Each sink has one foocubus."),
  waste: message("Flupp!  Muddy waste pops up from the drain.", "The sink's ring comes with it, if it is still there."),
  ring: message("You see a ring shining in its midst.", "More kicks will bring no other ring."),
  hurt: message("Ouch!  That hurts!", "From kicking something solid: up to 5 damage, and 1 time in 3 a wounded leg."),
} as const satisfies Record<string, Message>;

export interface Kicks extends Pick<Hero, "constitution"> {
  readonly kicks: number;
  readonly status: ReadonlySet<Gift>;
}

export type KickEvent = keyof typeof KICK_MESSAGES | "wounded";
type Given = Readonly<Record<Gift, boolean>>;

export const worstKick = ({ constitution }: Kicks): number => (constitution > 15 ? 3 : 5);

function kick(given: Given, kicker: Kicks, dice: Dice): Try<KickEvent, Given> {
  const plain = (outcome: keyof typeof KICK_MESSAGES, next = given) => ({
    outcome,
    says: [KICK_MESSAGES[outcome].text],
    next,
  });
  const gift = (outcome: Gift) => plain(outcome, { ...given, [outcome]: true });
  if (dice.chance(4, 5)) return plain("nothing");
  if (!given.pudding && dice.chance(1, 3)) return gift("pudding");
  if (!given.foocubus && dice.chance(1, 3)) return gift("foocubus");
  if (dice.chance(1, 3))
    return given.ring ? plain("waste") : { ...gift("ring"), says: [KICK_MESSAGES.waste.text, KICK_MESSAGES.ring.text] };
  return { ...plain("hurt"), damage: d(1, worstKick(kicker)), also: dice.chance(1, 3) ? ["wounded"] : [] };
}

const keyOf = ({ pudding, foocubus, ring }: Given): number => 4 * +pudding + 2 * +foocubus + +ring;

export function kicksOf(kicker: Kicks): Series<KickEvent> {
  const { status, kicks } = kicker;
  const start: Given = { pudding: status.has("pudding"), foocubus: status.has("foocubus"), ring: status.has("ring") };
  return new Series({ start: () => start, once: (given: Given, dice) => kick(given, kicker, dice), keyOf }, kicks);
}
