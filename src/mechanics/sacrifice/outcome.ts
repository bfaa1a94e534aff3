import type { HeroAlignment } from "../../hero/hero.ts";
import type { Outcome } from "../../odds/outcome.ts";
import type { Tail } from "../../odds/tail.ts";
import type { God } from "../gods/standing.ts";
import type { Punishment, Wrath } from "../gods/wrath.ts";

/** Which of the rules decided an offering. */
export type Verdict =
  | ("impaired" | "petrified" | "own race" | "worthless" | "desecration" | "insult")
  | ("converted" | "rejected" | "altar won" | "altar lost")
  | ("anger" | "record" | "timeout" | "artifact" | "favor" | "luck");

/** What a player should know of an outcome, beyond its quantities. */
export type Remark = "any small favor" | "gifts by worth" | "botched gift" | "may crash" | "misplaced stain";

/** The optional quantities are those that only some games have. */
export type OfferingValues = {
  luck: number;
  anger: number;
  record: number;
  timeout: number | Tail;
  alignment: HeroAlignment;
  altar: God | "gone";
  gift: string;
  servant?: string;
  /** The item behind a gift of a weapon or armor. */
  item?: string;
  gifts?: number;
  cracked?: "yes" | "no";
  /** Turns until Moloch next wants an offering from his Infidel. */
  reprieve?: number;
  corpse: "consumed" | "kept";
  protection: "kept" | "lost";
  wrath: Punishment | "none";
  demon: string;
  minions: number;
  priest: "none" | "peaceful" | "angry";
  wisdom: number;
  aggravate: "yes" | "no";
  petrified: "yes" | "no";
};

export interface OfferingOutcome extends Outcome<OfferingValues> {
  readonly verdict: Verdict;
  /** The line that tells this outcome from the others. */
  readonly telling: string;
  readonly suffered?: Wrath;
  readonly remark?: Remark;
}
