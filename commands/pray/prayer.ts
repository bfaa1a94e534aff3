// From what a player says about a prayer to the state that the rules take.
import type { Context } from "../../src/command/define.ts";
import { artifactsAfter, USUAL_TURN } from "../../src/command/options/hero.ts";
import { stoneLuckIn } from "../../src/hero/derive.ts";
import type { God } from "../../src/mechanics/gods/standing.ts";
import type { Petitioner } from "../../src/mechanics/pray/audience.ts";
import type { PrayerRules } from "../../src/mechanics/pray/rules.ts";
import type { Prayer } from "../../src/mechanics/pray/timeout.ts";
import { ALWAYS_LOW_HP } from "../../src/mechanics/pray/trouble.ts";
import { Refusal } from "../../src/refusal.ts";

export interface PrayerQuestion extends Omit<Prayer, "since" | "turn" | "altar" | "sinceWish"> {
  readonly since?: number;
  readonly now?: number;
  readonly turn?: number;
  readonly altar: God | "none";
  readonly "since-wish": number;
}

function turnsSince({ since, now, place }: PrayerQuestion, turn: number | undefined): number {
  const details = { options: ["now", "turn", "since"] };
  if (now !== undefined && turn !== undefined) {
    if (now < turn) throw new Refusal(`now must not be before turn ${turn}, when the timeout was set.`, details);
    if (since !== undefined && since !== now - turn)
      throw new Refusal("since must be now minus turn; give only one of the two.", details);
    return now - turn;
  }
  if (since !== undefined && now !== undefined && since >= now)
    throw new Refusal(`since (${since}) must be less than now (${now}): the game began on turn 1.`, details);
  if (since !== undefined) return since;
  if (now !== undefined)
    throw new Refusal(
      "now needs turn, the turn on which you last prayed, as in turn:4600 now:5400; or save it with /hero prayed.",
    );
  const warning = place === "gehennom" ? "Do not pray in Gehennom: it never helps. " : "";
  throw new Refusal(`${warning}Say how long ago you prayed: since:800, or turn:4600 now:5400.`);
}

function checkHp(hp: number | undefined, most: number | undefined): void {
  if (hp === undefined) return;
  if (most === undefined && hp > ALWAYS_LOW_HP)
    throw new Refusal(`hp above ${ALWAYS_LOW_HP} needs max-hp, as low HP is a share of it: add max-hp:60, say.`, {
      options: ["max-hp"],
    });
  if (most !== undefined && hp > most)
    throw new Refusal(`hp (${hp}) must be at most max-hp (${most}).`, { options: ["hp", "max-hp"] });
}

/** The wishes that add to the timeout. */
function wishesOf(question: PrayerQuestion, since: number, context: Context<PrayerRules>): number {
  const { rules, game, origin, caveat } = context;
  const sinceWish = question["since-wish"];
  if (sinceWish > since)
    throw new Refusal(`since-wish must be at most since (${since}): an earlier wish no longer counts.`, {
      options: ["since-wish", "since"],
    });
  const made = origin("wishes") === "default" && origin("since-wish") === "typed" ? 1 : question.wishes;
  if (sinceWish && !made) caveat("Not taken into account: since-wish, as wishes is 0.");
  if (made && !rules.wishPenalty) caveat(`In ${game.title} a wish adds nothing to the timeout.`);
  return rules.wishPenalty ? made : 0;
}

export function prayerOf(
  question: PrayerQuestion,
  { alignment, role, race, row }: Omit<Petitioner, "status">,
  context: Context<PrayerRules>,
): Prayer {
  const { game, origin, caveat } = context;
  const { after, trouble, luck, luckstone, record, place, level, gifts, fed, status, hp, now } = question;
  const stillAngry = after === "wrath" && origin("anger") === "default";
  if (stillAngry) caveat("After a god's wrath, anger 1 is assumed. If you have mollified your god, add anger:0.");
  const turn = question.turn ?? (after === "start" ? 1 : undefined);
  const since = turnsSince(question, turn);
  checkHp(hp, question["max-hp"]);
  const wishes = wishesOf(question, since, context);
  const typedArtifacts = origin("artifacts") === "typed" ? question.artifacts : undefined;
  const artifacts = artifactsAfter(origin("gifts") === "typed" ? gifts : 0, typedArtifacts, caveat);
  const altar = question.altar === "none" ? undefined : question.altar;
  if (altar && altar !== "moloch" && origin("alignment") === "default")
    caveat(`You are taken to be ${alignment}; if not, add alignment:.`);
  return {
    alignment,
    role,
    race,
    row,
    status,
    level,
    hp,
    "max-hp": question["max-hp"],
    trouble,
    luck,
    luckstone,
    stoneBonus: stoneLuckIn(game, { role, luckstone }),
    anger: stillAngry ? 1 : question.anger,
    record,
    place,
    altar,
    after,
    turn: turn ?? (now === undefined ? USUAL_TURN : now - since),
    since,
    wishes,
    sinceWish: question["since-wish"],
    gifts,
    artifacts,
    fed,
  };
}
