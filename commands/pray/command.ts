import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { totalLuck } from "../../src/hero/derive.ts";
import { ALIGNMENTS } from "../../src/hero/hero.ts";
import { TROUBLES } from "../../src/mechanics/gods/standing.ts";
import { BOON_STATUS, CROWNING, SPOTS } from "../../src/mechanics/pray/boon.ts";
import { prayers } from "../../src/mechanics/pray/games.ts";
import { honorsOf, OCCASIONS, PRAYER_STATUS } from "../../src/mechanics/pray/timeout.ts";
import { ALWAYS_LOW_HP } from "../../src/mechanics/pray/trouble.ts";
import { Refusal } from "../../src/refusal.ts";
import { boonCard } from "./boon-card.ts";
import { boonAsked, safeAsked } from "./questions.ts";
import { safetyCard } from "./safety-card.ts";

interface Times {
  readonly since?: number;
  readonly now?: number;
  readonly turn?: number;
  readonly place: string;
}

function turnsSince({ since, now, turn, place }: Times): number {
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

const FAMILY = { group: "Gods", summary: "Prayer: whether it is safe yet, and what it may bring" } as const;

export const pray = defineFamily(FAMILY, [
  defineCommand({
    name: "pray safe",
    summary: "The chance that it is safe to pray by now",
    mechanic: prayers,
    random: "on request",
    bare: "since",
    // A crowned hero's timeout is the sum of two rnz, wishes add a third part, and Gehennom's roll has a face for
    // each point of record.
    slow: ({ status, wishes, "since-wish": sinceWish, place }) =>
      honorsOf(status) > 0 || wishes > 0 || sinceWish > 0 || place === "gehennom",
    options: {
      since: integer("Turns since you last prayed", 0, hero.LAST_TURN).phrase(() => ""),
      trouble: choice("The worst trouble that you are in; all three unless given", TROUBLES, {
        minor: ["hungry"],
        major: ["weak", "fainting"],
      })
        .phrase(() => "")
        .default("none"),
      // The maximum comes first, as a saved hp is checked against it.
      "max-hp": hero.HERO["max-hp"]
        .phrase((n) => `maximum HP ${n}`)
        .savedIf((most, { hp }) => hp === undefined || Number(hp) <= most),
      hp: hero.hp
        .describe("Your hit points now, as low HP is a major trouble")
        .savedIf((hp, { "max-hp": most }) => hp <= Number(most ?? ALWAYS_LOW_HP)),
      after: choice("What last set your timeout", OCCASIONS)
        .phrase(() => "")
        .default("prayer"),
      turn: hero.turn
        .describe("With now, in place of since: the turn on which you last prayed")
        .phrase((n) => `prayed on turn ${n}`)
        .fromHero(["prayed"], ({ prayed }, { given }) =>
          "since" in given || (given.after ?? "prayer") !== "prayer" ? undefined : prayed,
        )
        .savedIf((prayed, { now }) => now === undefined || prayed <= Number(now)),
      now: hero.turn
        .describe("With turn, in place of since: the present turn")
        .fromHero(["turn"], ({ turn }, { given }) => ("since" in given ? undefined : turn))
        .savedIf((now, { turn }) => turn === undefined || Number(turn) <= now),
      luck: hero.baseLuck.default(0),
      luckstone: hero.luckstone.default("none"),
      anger: hero.anger.default(0),
      record: hero.record.default(10),
      place: choice("Where you are", ["dungeon", "gehennom"], { gehennom: ["hell"] })
        .phrase(() => "not in Gehennom")
        .default("dungeon"),
      altar: choice("The altar that you stand on", ["none", ...ALIGNMENTS, "moloch"], {
        ...hero.ALIGNMENT_ALIASES,
        moloch: ["unaligned"],
      })
        .phrase(() => "not on an altar")
        .default("none"),
      wishes: integer("Wishes made since the timeout was set", 0, 10)
        .phrase((n) => (n ? "one wish" : "no wish since"))
        .default(0),
      "since-wish": integer("Turns since those wishes", 0, hero.LAST_TURN)
        .phrase(() => "wished this turn")
        .default(0),
      level: hero.level.describe("Your experience level, now and when the timeout was set").default(10),
      artifacts: hero.artifacts
        .describe("For after:gift, the artifacts that existed before it")
        .fromHero([], () => undefined)
        .default("0"),
      alignment: hero.alignment.default("neutral"),
      status: statusOf(PRAYER_STATUS),
    },
    asked: safeAsked,
    examples: ["since:800", "turn:4600 now:5400 trouble:major", "since:600 hp:9 max-hp:58 level:7"],
    run(question, context) {
      const { after, trouble, luck, luckstone, record, place, level, alignment, status } = question;
      const stillAngry = after === "wrath" && context.origin("anger") === "default";
      const anger = stillAngry ? 1 : question.anger;
      if (stillAngry)
        context.caveat("After a god's wrath, anger 1 is assumed. If you have mollified your god, add anger:0.");
      const turn = question.turn ?? (after === "start" ? 1 : undefined);
      const since = turnsSince({ ...question, turn });
      const { artifacts, hp, "max-hp": most, "since-wish": sinceWish } = question;
      checkHp(hp, most);
      if (sinceWish > since)
        throw new Refusal(`since-wish must be at most since (${since}): an earlier wish no longer counts.`, {
          options: ["since-wish", "since"],
        });
      const wishes =
        context.origin("wishes") === "default" && context.origin("since-wish") === "typed" ? 1 : question.wishes;
      if (sinceWish && !wishes) context.caveat("Not taken into account: since-wish, as wishes is 0.");
      const altar = question.altar === "none" ? undefined : question.altar;
      if (altar && altar !== "moloch" && context.origin("alignment") === "default")
        context.caveat(`You are taken to be ${alignment}; if not, add alignment:.`);
      const setOn = turn ?? (question.now === undefined ? hero.USUAL_TURN : question.now - since);
      const inputs = {
        ...{ since, turn: question.turn, now: question.now, after, luck, luckstone, anger, record, place, wishes },
        ...{ altar: question.altar, "since-wish": wishes ? sinceWish : undefined },
        ...(context.origin("trouble") !== "default" && { trouble }),
        ...((after !== "start" || most !== undefined) && { level }),
        ...(after === "gift" && { artifacts: artifacts.count }),
        ...((altar || status.has("undead") || status.has("demon")) && { alignment }),
      };
      return safetyCard(
        { ...question, anger, since, altar, wishes, sinceWish, gifts: 0, turn: setOn },
        inputs,
        context,
      );
    },
  }),

  defineCommand({
    name: "pray boon",
    summary: "The favors of a safe prayer in no trouble, and the chance of crowning",
    mechanic: prayers,
    random: "on request",
    options: {
      luck: hero.baseLuck.default(0),
      luckstone: hero.luckstone.default("none"),
      record: hero.record.default(20),
      where: choice("On the floor, on your god's altar, or on that altar in a temple", SPOTS)
        .phrase((spot) => `on the ${spot}`)
        .default("floor"),
      level: hero.level.default(10),
      turn: hero.turn.default(hero.USUAL_TURN),
      status: statusOf(BOON_STATUS),
    },
    slow: (hero, rolls) => rolls && (honorsOf(hero.status) > 0 || totalLuck(hero) >= CROWNING.luck),
    asked: boonAsked,
    examples: ["luck:10 luckstone:blessed"],
    run(question, context) {
      const { luck, luckstone, record, where, level } = question;
      if (luckstone === "cursed") {
        throw new Refusal("luckstone: a cursed one is a trouble, which your god would mend in place of a favor.", {
          options: ["luckstone"],
        });
      }
      if (totalLuck(question) < 0)
        throw new Refusal("luck: with negative Luck no prayer is safe.", { options: ["luck", "luckstone"] });
      if (record < 0) throw new Refusal("record: with a negative record no prayer is safe.", { options: ["record"] });
      return boonCard(question, { luck, luckstone, record, where, level }, context);
    },
  }),
]);
