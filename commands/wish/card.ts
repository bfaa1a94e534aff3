import type { Context } from "../../src/command/define.ts";
import { ALIGNMENTS } from "../../src/hero/hero.ts";
import { present } from "../../src/lists.ts";
import type { Wish, WishOutcome, WishRules } from "../../src/mechanics/wish/wish.ts";
import { isCharged, makeWish, takesPlus } from "../../src/mechanics/wish/wish.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Value } from "../../src/odds/outcome.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast, likeliest } from "../../src/reply/forecast.ts";
import { amount, odds, percent, spreadOf } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { signed } from "../../src/words.ts";

export interface Asking {
  /** What was wished for, which the game may swap for another item. */
  readonly name: string;
  readonly monster?: Monster;
  /** Why it will be some other monster's, if it will. */
  readonly another?: string;
}

function answerTo(wish: Wish, { name, another }: Asking, outcomes: Odds<WishOutcome>): Pick<Card, "tone" | "lead"> {
  const { artifact, item, exists, buc, enchantment, count } = wish;
  const dont = (why: string): Pick<Card, "tone" | "lead"> => ({ tone: "deadly", lead: `Don't: ${why}.` });
  const lost = outcomes.chance(({ values }) => values.item === "nothing");
  if (lost.certain) return dont("you can never wish for this artifact");
  // artifact.c touch_artifact: a quest artifact that can be wished for is always another role's.
  const side = artifact?.quest && !exists && ALIGNMENTS.find((each) => each === artifact.alignment);
  if (side && wish.alignment && wish.alignment !== side)
    return dont(`it is ${side} and another role's, so it blasts you and evades your grasp`);
  if (side) {
    const unless = wish.alignment ? "" : `, and evades your grasp unless you are ${side}`;
    const chance = lost.possible ? `${odds(lost.opposite)} to get it` : "It appears";
    return { tone: "risky", lead: `${chance}. As another role's quest artifact it blasts you when touched${unless}.` };
  }
  if (lost.possible)
    return {
      tone: "risky",
      lead: `${verdictOn(lost)}: ${odds(lost.opposite)} to get it. Otherwise the wish is wasted.`,
    };
  if (artifact ? exists : item.name !== name) return dont(`you get a plain ${item.name} instead`);
  if (another) return dont(`you get the ${name} of a random monster, as ${another}`);
  const chanceOf = (pick: (values: WishOutcome["values"]) => Value, enough: (n: number) => boolean): Chance =>
    oddsOfValue(outcomes, ({ values }) => pick(values)).chance((n) => typeof n === "number" && enough(n));
  if (
    isCharged(item, wish.lists) &&
    enchantment > 0 &&
    !chanceOf(
      (values) => values.enchantment,
      (n) => n > 0,
    ).possible
  )
    return dont("it arrives empty");
  if (outcomes.values.some(({ values }) => values.buc !== buc)) return dont("with negative Luck it comes cursed");
  const doubts = present([
    takesPlus(item, wish.lists) &&
      ([
        signed(enchantment),
        chanceOf(
          (values) => values.enchantment,
          (n) => n === enchantment,
        ),
      ] as const),
    count > 1 &&
      ([
        `all ${count}`,
        chanceOf(
          (values) => values.count,
          (n) => n >= count,
        ),
      ] as const),
  ]).filter(([, chance]) => !chance.certain);
  const extras = doubts.map(([what, chance]) => `${percent(chance)} for ${what}`).join(", ");
  return { tone: "good", lead: extras ? `You get it, ${buc}: ${extras}.` : `Safe: you get it, ${buc}.` };
}

function summarize(wish: Wish, asking: Asking, outcomes: Odds<WishOutcome>): Omit<Card, "title"> {
  const { item, artifact, lists } = wish;
  const verdict = answerTo(wish, asking, outcomes);
  if (outcomes.values.every(({ values }) => values.item === "nothing")) return verdict;
  const granted = outcomes.where(({ values }) => values.item !== "nothing");
  const enchantments = oddsOfValue(granted, ({ values }) => (values.enchantment === "none" ? 0 : values.enchantment));
  const counts = oddsOfValue(granted, ({ values }) => values.count);
  const wishing = item.name === "wand of wishing";
  return {
    ...verdict,
    lines: present([
      takesPlus(item, lists) && { label: "Enchantment", text: likeliest(enchantments.map(signed), 3) },
      isCharged(item, lists) && {
        label: "Charges",
        text: wishing
          ? likeliest(
              enchantments.map((n) => (n < 0 ? "cancelled" : "empty")),
              2,
            )
          : spreadOf(enchantments),
      },
      (wish.count > 1 || counts.values.length > 1) && {
        label: "How many",
        text: likeliest(
          counts.map((n) => `×${n}`),
          3,
        ),
      },
    ]),
    rows: [],
    notes: present([
      takesPlus(item, lists) &&
        wish.enchantment > 1 &&
        "Only +1 is sure. Each point more is granted 1 time in 5 less, and a refusal gives +0.",
      isCharged(item, lists) && !wishing && "Asking for charges can only lower them.",
      wishing && "A wished wand of wishing never has a charge.",
      artifact &&
        !wish.exists &&
        "It is sure while at most one artifact exists, seen or not. It may still blast you or evade your grasp.",
      granted.values.some(({ values }) => values.buc !== wish.buc) && "With negative Luck it comes cursed.",
    ]),
  };
}

export function wishCard(wish: Wish, asking: Asking, { rules, seed, origin }: Context<WishRules>): Card {
  const { item, artifact, count, buc, enchantment, luck, artifacts, exists, role, lists } = wish;
  const { monster, another } = asking;
  const plus = takesPlus(item, lists);
  return forecast(seed, {
    title: `Wishing for ${count > 1 ? `${count} × ` : ""}${buc} ${plus ? `+${enchantment} ` : ""}${asking.name}${monster ? ` of ${monster.name}` : ""}`,
    wiki: "Wish",
    inputs: {
      buc,
      luck,
      enchantment: plus ? enchantment : undefined,
      ...(artifact && {
        artifacts: artifacts.count,
        exists: exists ? undefined : false,
        role: artifact.quest ? role.name : undefined,
        alignment: artifact.quest ? wish.alignment : undefined,
      }),
    },
    spread: isCharged(item, lists) ? { quantity: "enchantment", label: "Charges" } : undefined,
    rule: (dice) => makeWish(wish, rules, dice),
    describe: ({ values }) => {
      if (values.item === "nothing") return { effect: "nothing", tone: "risky" };
      const extra = values.enchantment === "none" ? "" : amount(values.enchantment);
      const name = plus ? `${signed(Number(extra))} ${values.item}` : `${values.item}${extra && ` (0:${extra})`}`;
      return { effect: `${amount(values.count)} × ${values.buc} ${name}${another ? " of a random monster" : ""}` };
    },
    summarize: (outcomes) => ({
      ...summarize(wish, asking, outcomes),
      assuming:
        artifact &&
        !exists &&
        origin("artifacts") === "default" &&
        outcomes.values.some(({ values }) => values.item !== "nothing")
          ? "Assuming at most one artifact exists."
          : undefined,
    }),
  });
}
