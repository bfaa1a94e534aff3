import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { totalLuck } from "../../src/hero/derive.ts";
import { ALIGNMENTS } from "../../src/hero/hero.ts";
import { TROUBLES } from "../../src/mechanics/gods/standing.ts";
import { BOON_STATUS, CROWNING, SPOTS } from "../../src/mechanics/pray/boon.ts";
import { boons, prayers } from "../../src/mechanics/pray/games.ts";
import { honorsOf, OCCASIONS, PRAYER_STATUS } from "../../src/mechanics/pray/timeout.ts";
import { ALWAYS_LOW_HP } from "../../src/mechanics/pray/trouble.ts";
import { Refusal } from "../../src/refusal.ts";
import { boonCard } from "./boon-card.ts";
import { boonInputs, safetyInputs } from "./inputs.ts";
import { fed, petitionerOf, petitionerOptions } from "./petitioner.ts";
import { prayerOf } from "./prayer.ts";
import { boonAsked, safeAsked } from "./questions.ts";
import { safetyCard } from "./safety-card.ts";

const FAMILY = { group: "Gods", summary: "Prayer: whether it is safe yet, and what it may bring" } as const;

export const pray = defineFamily(FAMILY, [
  defineCommand({
    name: "pray safe",
    summary: "The chance that it is safe to pray by now",
    mechanic: prayers,
    random: "on request",
    bare: "since",
    // A crown, meals and wishes each add a part to the timeout. A roll lists all its values, and so does a third part.
    slow({ status, wishes, fed, gifts, artifacts }, rolls, _, origin) {
      const added =
        Number(honorsOf(status) > 0) + Number(fed > 1) + Number(wishes > 0 || origin("since-wish") === "typed");
      return rolls ? added > 0 || Math.max(gifts, artifacts.count) > 20 : added > 1;
    },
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
      gifts: hero.gifts
        .describe('For after:gift, the gifts that came before it. In Discord, status:"gifts 2"')
        .fromHero(["gifts"], ({ gifts }, { given }) => (given.after === "gift" && gifts ? gifts - 1 : undefined))
        .phrase((n) => (n ? `gifts ${n}` : "no earlier gift"))
        .default(0)
        .foldInto("status"),
      fed: fed
        .describe('In SpliceHack, the prayers that have cured your hunger. In Discord, status:"fed 3"')
        .foldInto("status"),
      ...petitionerOptions,
      status: statusOf(PRAYER_STATUS).describe(`Any of: ${PRAYER_STATUS.join(", ")}, gifts 2, fed 3`),
    },
    asked: safeAsked,
    examples: ["since:800", "turn:4600 now:5400 trouble:major", "since:600 hp:9 max-hp:58 level:7"],
    run(question, context) {
      const prayer = prayerOf(question, petitionerOf(question, context), context);
      return safetyCard(prayer, safetyInputs(question, prayer, context), context);
    },
  }),

  defineCommand({
    name: "pray boon",
    summary: "The favors of a safe prayer in no trouble, and the chance of crowning",
    mechanic: boons,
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
      fed,
      ...petitionerOptions,
      status: statusOf(BOON_STATUS),
    },
    slow(hero, rolls) {
      const isHonored = honorsOf(hero.status) > 0 || totalLuck(hero) >= CROWNING.luck;
      return rolls ? hero.fed > 1 || isHonored : hero.fed > 1 && isHonored;
    },
    asked: boonAsked,
    examples: ["luck:10 luckstone:blessed"],
    run(question, context) {
      const { luck, luckstone, record, where, level, turn, fed, status } = question;
      if (luckstone === "cursed") {
        throw new Refusal("luckstone: a cursed one is a trouble, which your god would mend in place of a favor.", {
          options: ["luckstone"],
        });
      }
      if (totalLuck(question) < 0)
        throw new Refusal("luck: with negative Luck no prayer is safe.", { options: ["luck", "luckstone"] });
      if (record < 0) throw new Refusal("record: with a negative record no prayer is safe.", { options: ["record"] });
      const { alignment, role, race, row } = petitionerOf(question, context);
      const prayer = { alignment, role, race, row, status, luck, luckstone, record, where, level, turn, fed };
      return boonCard(prayer, boonInputs(prayer, context.rules), context);
    },
  }),
]);
