import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { stoneLuckIn, totalLuck } from "../../src/hero/derive.ts";
import { ALIGNMENTS } from "../../src/hero/hero.ts";
import { TROUBLES } from "../../src/mechanics/gods/standing.ts";
import { BOON_STATUS, CROWNING, SPOTS } from "../../src/mechanics/pray/boon.ts";
import { boons, prayers } from "../../src/mechanics/pray/games.ts";
import { honorsOf, OCCASIONS, PRAYER_STATUS } from "../../src/mechanics/pray/timeout.ts";
import { ALWAYS_LOW_HP } from "../../src/mechanics/pray/trouble.ts";
import { Refusal } from "../../src/refusal.ts";
import { boonCard } from "./boon-card.ts";
import { checkHp, turnsSince } from "./checks.ts";
import { boonInputs, characterInputs, giftInputs } from "./inputs.ts";
import { fed, petitionerOf, petitionerOptions } from "./petitioner.ts";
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
    // A crowned hero's timeout is the sum of two rnz, wishes and meals add more parts, and Gehennom's roll has a face for
    // each point of record. A gift's timeout widens with each artifact.
    slow: ({ status, wishes, "since-wish": sinceWish, place, fed, gifts, artifacts }) =>
      Math.max(gifts, artifacts.count) > 20 ||
      honorsOf(status) > 0 ||
      fed > 1 ||
      wishes > 0 ||
      sinceWish > 0 ||
      place === "gehennom",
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
      const { after, trouble, luck, luckstone, record, place, level, gifts } = question;
      const { rules, game } = context;
      const petitioner = petitionerOf(question, context);
      const stillAngry = after === "wrath" && context.origin("anger") === "default";
      const anger = stillAngry ? 1 : question.anger;
      if (stillAngry)
        context.caveat("After a god's wrath, anger 1 is assumed. If you have mollified your god, add anger:0.");
      const turn = question.turn ?? (after === "start" ? 1 : undefined);
      const since = turnsSince({ ...question, turn });
      const { hp, "max-hp": most, "since-wish": sinceWish } = question;
      checkHp(hp, most);
      if (sinceWish > since)
        throw new Refusal(`since-wish must be at most since (${since}): an earlier wish no longer counts.`, {
          options: ["since-wish", "since"],
        });
      const made =
        context.origin("wishes") === "default" && context.origin("since-wish") === "typed" ? 1 : question.wishes;
      if (sinceWish && !made) context.caveat("Not taken into account: since-wish, as wishes is 0.");
      if (made && !rules.wishPenalty) context.caveat(`In ${game.title} a wish adds nothing to the timeout.`);
      const wishes = rules.wishPenalty ? made : 0;
      const typedArtifacts = context.origin("artifacts") === "typed" ? question.artifacts : undefined;
      const artifacts = hero.artifactsAfter(
        context.origin("gifts") === "typed" ? gifts : 0,
        typedArtifacts,
        context.caveat,
      );
      const altar = question.altar === "none" ? undefined : question.altar;
      if (altar && altar !== "moloch" && context.origin("alignment") === "default")
        context.caveat(`You are taken to be ${petitioner.alignment}; if not, add alignment:.`);
      const setOn = turn ?? (question.now === undefined ? hero.USUAL_TURN : question.now - since);
      const stoneBonus = stoneLuckIn(game, { ...petitioner, luckstone });
      const prayer = {
        ...question,
        ...petitioner,
        anger,
        since,
        altar,
        wishes,
        sinceWish,
        artifacts,
        stoneBonus,
        turn: setOn,
      };
      const inputs = {
        ...{ since, turn: question.turn, now: question.now, after, luck, luckstone, anger, record, place },
        ...(rules.wishPenalty && { wishes }),
        ...(after === "prayer" && rules.hungerPenalty && { fed: question.fed }),
        ...{ altar: question.altar, "since-wish": wishes ? sinceWish : undefined },
        ...(context.origin("trouble") !== "default" && { trouble }),
        ...((after !== "start" || most !== undefined) && { level }),
        ...(after === "gift" && giftInputs(prayer, rules)),
        ...characterInputs(prayer, context),
      };
      return safetyCard(prayer, inputs, context);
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
    slow: (hero, rolls) => hero.fed > 1 || (rolls && (honorsOf(hero.status) > 0 || totalLuck(hero) >= CROWNING.luck)),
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
      const prayer = { ...question, ...petitionerOf(question, context) };
      const inputs = { luck, luckstone, record, where, level, ...boonInputs(prayer, context.rules) };
      return boonCard(prayer, inputs, context);
    },
  }),
]);
