import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { type DjinniRules, MOOD_ODDS, MOODS, type Mood } from "../../src/mechanics/lamp/djinni.ts";
import { type PotionEvent, type Potions, potionsOf } from "../../src/mechanics/lamp/potion.ts";
import { type Rubbed, type Rubs, rub } from "../../src/mechanics/lamp/rub.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import { firstOutcome, howOften, seriesCard, upTo, whether } from "../../src/reply/series.ts";
import { counted } from "../../src/words.ts";

const EFFECTS: Readonly<Record<Mood | "nothing", string>> = {
  wish: "a wish",
  hostile: "a hostile djinni",
  tame: "a tame djinni",
  peaceful: "a peaceful djinni",
  vanishes: "a djinni that vanishes",
  nothing: "no djinni yet",
};

function leadOf(wish: Chance, hostile: Chance, comes: Chance, ifBlessed: Chance | false): string {
  return present([
    `${odds(wish)} for a wish, ${percent(hostile)} for a hostile djinni.`,
    !comes.certain && `${percent(comes)} that any djinni comes.`,
    ifBlessed && `Blessed, the wish would be ${percent(ifBlessed)}.`,
  ]).join(" ");
}

const attitudeNote = ({ turnsHostile }: DjinniRules): string | false =>
  !turnsHostile && 'If you are neutral, one that says "You disturbed me" may still be peaceful.';

const chanceOf = (outcomes: Odds<Rubbed>, outcome: Mood | "nothing"): Chance =>
  outcomes.chance(({ values }) => values.outcome === outcome);

export function rubCard(lamp: Rubs, { rules, seed }: Context<DjinniRules>): Card {
  const blessedWish = MOOD_ODDS.blessed.chance((mood) => mood === "wish");
  return forecast(seed, {
    title: `Magic lamp, ${lamp.buc}: ${upTo(lamp.rubs, "rub", "until the djinni comes")}`,
    wiki: "Magic lamp",
    rule: rub(lamp),
    describe: ({ values }) => ({ effect: EFFECTS[values.outcome] }),
    summarize: (outcomes) => ({
      tone: lamp.buc === "blessed" ? "good" : "risky",
      lead: leadOf(
        chanceOf(outcomes, "wish"),
        chanceOf(outcomes, "hostile"),
        chanceOf(outcomes, "nothing").opposite,
        lamp.buc !== "blessed" && chanceOf(outcomes, "nothing").opposite.times(blessedWish),
      ),
      notes: present([
        "Each rub frees the djinni 1 time in 3, blessed or not, and leaves an oil lamp if it does. Luck plays no part.",
        attitudeNote(rules),
      ]),
    }),
  });
}

export function potionCard(potions: Potions, { rules, seed }: Context<DjinniRules>): Card {
  const { appearance, buc, quaffs, born } = potions;
  const series = potionsOf(potions);
  const isSmoky = appearance === "smoky";
  const lead = (): string =>
    isSmoky
      ? leadOf(
          series.ever("wish"),
          series.ever("hostile"),
          series.ever("released"),
          buc !== "blessed" && potionsOf({ ...potions, buc: "blessed" }).ever("wish"),
        )
      : `${odds(series.ever("ghost"))} for a ghost, which freezes you for 3 turns. Milky potions give no wish.`;
  return seriesCard<PotionEvent>(seed, {
    title: `Quaffing ${counted(quaffs, `${isSmoky ? `${buc} ` : ""}${appearance} potion`)}`,
    wiki: isSmoky ? "Djinni" : "Ghost",
    inputs: { born, ...(isSmoky && { buc }) },
    series,
    noun: "potion",
    measures: () => ({
      outcome: firstOutcome(),
      wish: whether("wish"),
      released: howOften("released"),
      wishes: howOften("wish"),
    }),
    effects: isSmoky ? MOODS.map((mood) => [mood, EFFECTS[mood]]) : [["ghost", "a ghost"]],
    summarize: (rows) => ({
      tone: isSmoky && buc === "blessed" ? "plain" : "risky",
      lead: lead(),
      assuming: "Otherwise the potion has its own effect, which is not counted.",
      rows: isSmoky ? rows : undefined,
      notes: present([
        `Each ${isSmoky ? "djinni" : "ghost"} that the game creates makes the next one rarer. Luck plays no part.`,
        isSmoky && attitudeNote(rules),
      ]),
    }),
  });
}
