// Drinking from a sink: fountain.c drinksink.
import { d } from "../../odds/amount.ts";
import type { Most } from "../../odds/chain.ts";
import type { Dice } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { Series, type Try } from "../../odds/series.ts";
import { type Message, message, say } from "../shared/message.ts";

export const SIP_STATUS = ["ring", "fire", "unchanging"] as const;

const ONE_FACE = "It comes 1 drink in 20.";

export const SIP_MESSAGES = {
  ring: message("You find a ring in the sink!", "Kicking will bring no other ring."),
  dirty: message("Some dirty water backs up in the drain.", "Kicking will bring no ring either."),
  fountain: message("The pipes break!  Water spurts out!", ONE_FACE),
  toxic: message("This water contains toxic wastes!", ONE_FACE),
  polymorph: message("You undergo a freakish metamorphosis!", "A sink does this 1 drink in 20."),
  scalding: message("You take a sip of scalding hot water.", ONE_FACE),
  potion: message("Some {color} liquid flows from the faucet.", "It is never water."),
  elemental: message("The water moves as though of its own will!", ONE_FACE),
  rat: message("Eek!  There's {monster} in the sink!", ONE_FACE),
  vomit: message("Gaggg... this tastes like sewage!  You vomit.", ONE_FACE),
  experience: message("Yuk, this water tastes awful.", ONE_FACE),
} as const satisfies Record<string, Message>;

// Not every game prints the stench, so it is left out of the list for /message, which knows it by game.
const SAYS = { ...SIP_MESSAGES, gas: message("Ew, what a stench!", ONE_FACE) };

export type SipEvent = Exclude<keyof typeof SAYS, "dirty" | "toxic"> | "nothing";
type Face = Exclude<SipEvent, "nothing">;

export const FACES: readonly Face[] = [
  "ring",
  "fountain",
  "polymorph",
  "scalding",
  "potion",
  "elemental",
  "rat",
  "vomit",
  "experience",
];

export interface SinkRules {
  /** What one face each of a d20 brings. The others bring nothing. */
  readonly faces: readonly Face[];
}

export interface Sips {
  readonly quaffs: Most;
  readonly status: ReadonlySet<(typeof SIP_STATUS)[number]>;
}

/** The state is whether the ring has been given. */
function sip(face: SipEvent, looted: boolean, { status }: Sips, dice: Dice): Try<SipEvent, boolean> {
  const nothing = (...says: string[]) => ({ outcome: "nothing" as const, says, next: looted });
  if (face === "nothing") return nothing();
  const plain = { outcome: face, says: [SAYS[face].text], next: looted };
  switch (face) {
    case "ring":
      return looted ? nothing(SAYS.dirty.text) : { ...plain, next: true };
    case "fountain":
      return { ...plain, next: undefined };
    case "polymorph":
      return status.has("unchanging") ? nothing(SAYS.toxic.text) : { ...plain, says: [SAYS.toxic.text, ...plain.says] };
    case "scalding":
      return { ...plain, damage: status.has("fire") ? 0 : d(1, 6) };
    case "potion":
      return { ...plain, says: [say(SAYS.potion, { color: dice.wording("<color>", ["ruby", "pink", "cyan"]) })] };
    case "rat":
      return { ...plain, says: [say(SAYS.rat, { monster: "a sewer rat" })] };
    default:
      return plain;
  }
}

export function sipsOf(drinker: Sips, { faces }: SinkRules): Series<SipEvent> {
  const die = Odds.weighted<SipEvent>([["nothing", 20 - faces.length], ...faces.map((face) => [face, 1] as const)]);
  return new Series(
    {
      start: () => drinker.status.has("ring"),
      once: (looted: boolean, dice) => sip(dice.pick(die), looted, drinker, dice),
    },
    drinker.quaffs,
  );
}
