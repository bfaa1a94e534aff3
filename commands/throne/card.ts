import type { Context } from "../../src/command/define.ts";
import { at, present, range, unique } from "../../src/lists.ts";
import { farewell, lineOf } from "../../src/mechanics/throne/messages.ts";
import {
  damageOf,
  type Effect,
  isSpecial,
  type Sitter,
  type ThroneRules,
  VLAD_HARMS,
  worstDamage,
} from "../../src/mechanics/throne/sit.ts";
import { sittingOf, type ThroneEvent } from "../../src/mechanics/throne/sitting.ts";
import { oddsOf } from "../../src/odds/amount.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import type { Card, Figures } from "../../src/reply/card.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import {
  firstOutcome,
  type Measures,
  measured,
  triesMade,
  upTo,
  whether,
  whetherEach,
} from "../../src/reply/series.ts";
import { capitalized, counted, signed } from "../../src/words.ts";
import { effectText } from "./effects.ts";

interface Question extends Sitter {
  readonly hp?: number;
}

const COUNTED = ["wish", "genocide", "identify", "audience", "curse", "shock"] as const;
const HARMS = ["shock", "attribute loss", "audience", "curse", "blindness", "gold loss"] as const;

const measuresOf = ({ sits }: Sitter): Measures<ThroneEvent> => ({
  outcome: firstOutcome(),
  sits: triesMade(sits),
  throne: whether("gone", "gone", "remains"),
  ...whetherEach(COUNTED),
});

function figuresOf(sitter: Sitter, rules: ThroneRules): Figures {
  const sitting = sittingOf(sitter, rules);
  const odds = measured(measuresOf(sitter), (measure) => fractions(measure.odds(sitting)));
  odds.luck = fractions(sitting.tracking(0, (_, { luck }) => luck - sitter.luck));
  if (sitter.sits === 1)
    odds.damage = fractions(oddsOfValue(sitting.first, ({ outcome }) => damageOf(outcome, sitter)));
  const lines = [
    { text: farewell(sitter, rules), chance: sitting.ever("gone") },
    ...(["luck", "identify"] as const).map((effect) => ({
      text: lineOf(effect, sitter, rules),
      chance: sitting.ever(effect),
    })),
  ];
  return {
    odds,
    messages: present(lines.map(({ text, chance }) => text && chance.possible && { text, chance: String(chance) })),
  };
}

function played(sitter: Question, rules: ThroneRules, seed: string): Omit<Card, "title"> {
  const dice = new SeededDice(seed);
  const made = sittingOf(sitter, rules).play(dice);
  const effects = made.map(({ outcome }) => outcome);
  const { next, luck } = at(made, made.length - 1);
  const damage = effects.reduce((sum, effect) => sum + dice.pick(oddsOf(damageOf(effect, sitter))), 0);
  const messages = made.flatMap(({ says }) => says);
  const wishes = effects.filter((effect) => effect === "wish").length;
  const others = unique(effects).filter((effect) => effect !== "wish" && effect !== "nothing");
  const values = {
    ...measured(measuresOf(sitter), (measure) => measure.rolled(made, dice)),
    luck: luck - sitter.luck,
    ...(sitter.sits === 1 && { damage }),
  };
  const kills = damage >= (sitter.hp ?? Infinity);
  return {
    tone: kills ? "deadly" : wishes ? "good" : "plain",
    warnings: present([
      kills && `${damage} damage kills you at ${sitter.hp} HP${made.length > 1 ? ", if you never rest" : ""}.`,
    ]),
    lead: `${wishes ? counted(wishes, "wish", "wishes") : "No wish"} in ${counted(made.length, "sit")}. The throne ${next ? "remains" : "is gone"}.`,
    transcript: unique(messages),
    room: ROOM_FOR_A_ROLL,
    lines: present([
      others.length && `${capitalized(others.map((effect) => effectText(effect, sitter)).join("; "))}.`,
      damage && `You take ${damage} damage.`,
      values.luck && `Luck ${signed(values.luck)}.`,
    ]),
    roll: { seed, values, messages },
  };
}

function luckAdvice(sitter: Sitter, rules: ThroneRules): string | undefined {
  const luck = range(-10, 10).find((base) => rules.grants(base).certain);
  if (luck === undefined || luck <= sitter.luck || isSpecial(sitter, rules)) return undefined;
  const wish = sittingOf({ ...sitter, luck }, rules).ever("wish");
  return `Base Luck ${luck} would make the wish ${percent(wish)}. A luckstone does not count.`;
}

function expected(sitter: Question, rules: ThroneRules, luckIsAssumed: boolean): Omit<Card, "title"> {
  const sitting = sittingOf(sitter, rules);
  const { hp, sits, place } = sitter;
  const special = isSpecial(sitter, rules);
  const harms: readonly Effect[] = special ? VLAD_HARMS : HARMS;
  const isOther = (effect: Effect): boolean => effect !== "wish" && effect !== "genocide";
  const shown =
    sits === 1 ? unique([...harms, ...sitting.first.values.map(({ outcome }) => outcome).filter(isOther)]) : harms;
  const worst = Math.max(...harms.map((effect) => worstDamage(effect, sitter)));
  const death = hp !== undefined && hp <= worst && sittingOf(sitter, rules, hp).ever("dead");
  const wish = sitting.ever("wish");
  const gain = wish.certain
    ? "A wish is certain, if you survive"
    : wish.possible
      ? `${odds(wish)} for a wish`
      : "No wish";
  const advice = luckAdvice(sitter, rules);
  return {
    tone: death ? "deadly" : "risky",
    warnings: present([
      death &&
        `${verdictOn(death, true)}: ${percent(death)} that its damage kills you at ${hp} HP${sits === 1 ? "" : ", even if you rest between sits"}.`,
    ]),
    lead: `${gain}${special ? "" : `; ${percent(sitting.ever("genocide"))} for a genocide`}. A sit can do ${worst} damage.${advice ? ` ${advice}` : ""}`,
    assuming: luckIsAssumed && !special ? "Assuming base Luck 0." : undefined,
    rows: shown
      .map((effect) => ({ chance: sitting.ever(effect), effect: capitalized(effectText(effect, sitter)) }))
      .filter(({ chance }) => chance.possible),
    notes: present([
      sits !== 1 && "Each chance is of at least once, if you heal, deal with what came and return to sit again.",
      special ? "Only its wish destroys it, and Luck plays no part." : "It vanishes after 1 sit in 3.",
      !special && !advice && "More Luck would add nothing to the wish.",
      !special && "A level that cannot be mapped confuses you in place of the map.",
      !special && place === "vlad" && "In this game Vlad's throne is an ordinary one.",
    ]),
  };
}

export function throneCard(sitter: Question, { rules, seed, origin }: Context<ThroneRules>): Card {
  const { sits, place } = sitter;
  return {
    title: `${place === "vlad" ? "Vlad's throne" : "Throne"}: ${upTo(sits, "sit", "until it is gone")}`,
    wiki: "Throne",
    figures: () => figuresOf(sitter, rules),
    ...(seed === undefined ? expected(sitter, rules, origin("luck") === "default") : played(sitter, rules, seed)),
  };
}
