import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import type { Wish, WishOutcome, WishRules } from "../../src/mechanics/wish/rules.ts";
import { isCharged, makeWish, takesPlus } from "../../src/mechanics/wish/wish.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast, likeliest } from "../../src/reply/forecast.ts";
import { amount, percent, spreadOf } from "../../src/reply/numbers.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { signed } from "../../src/words.ts";
import { artifactNote, artifactVerdict, dont, sureWhile, type Verdict } from "./artifact.ts";

export interface Asking {
  /** What was wished for, which the game may swap for another item. */
  readonly name: string;
  readonly monster?: Monster;
  /** Why it will be some other monster's, if it will. */
  readonly another?: string;
}

function answerTo(
  wish: Wish,
  { name, another }: Asking,
  outcomes: Odds<WishOutcome>,
  { rules, game }: Context<WishRules>,
): Verdict {
  const { artifact, item, exists, buc, enchantment, count } = wish;
  const danger =
    artifact && artifactVerdict(artifact, wish, rules, outcomes, `${game.title} ${game.tables.about().commit}`);
  if (danger) return danger;
  if (artifact ? exists : item.name !== name) return dont(`you get a plain ${item.name} instead`);
  if (another) return dont(`you get the ${name} of a random monster, as ${another}`);
  const chanceOf = (quantity: "enchantment" | "count", enough: (n: number) => boolean): Chance =>
    oddsOfValue(outcomes, ({ values }) => values[quantity]).chance((n) => typeof n === "number" && enough(n));
  if (isCharged(item, wish.lists, rules) && enchantment > 0 && !chanceOf("enchantment", (n) => n > 0).possible)
    return dont("it arrives empty");
  if (outcomes.values.some(({ values }) => values.buc !== buc)) return dont("with negative Luck it comes cursed");
  if (enchantment > 0 && rules.neverEnchanted?.(item))
    return { tone: "good", lead: `You get it, ${buc}, but always as +0.` };
  const doubt = (what: string, chance: Chance): string | false => !chance.certain && `${percent(chance)} for ${what}`;
  const ofPlus = takesPlus(item, wish.lists) && chanceOf("enchantment", (n) => n === enchantment);
  const ofCount = count > 1 && chanceOf("count", (n) => n >= count);
  const doubts = [
    ofPlus && doubt(signed(enchantment), ofPlus),
    ofCount &&
      (wish.lists.stacks.includes(item.name) ? doubt(`all ${count}`, ofCount) : "only one, as it does not stack"),
  ];
  const extras = present(doubts).join(", ");
  return { tone: "good", lead: extras ? `You get it, ${buc}: ${extras}.` : `Safe: you get it, ${buc}.` };
}

function summarize(
  wish: Wish,
  asking: Asking,
  outcomes: Odds<WishOutcome>,
  context: Context<WishRules>,
): Omit<Card, "title"> {
  const { rules } = context;
  const { item, artifact, lists } = wish;
  const verdict = answerTo(wish, asking, outcomes, context);
  if (outcomes.values.every(({ values }) => values.item === "nothing")) return verdict;
  const granted = outcomes.where(({ values }) => values.item !== "nothing");
  const enchantments = oddsOfValue(granted, ({ values }) => (values.enchantment === "none" ? 0 : values.enchantment));
  const counts = oddsOfValue(granted, ({ values }) => values.count);
  const wishing = rules.emptyWands.includes(item.name);
  const plain = rules.neverEnchanted?.(item);
  return {
    tone: verdict.tone,
    lead: verdict.lead,
    assuming: assumptions(wish, context),
    lines: present([
      takesPlus(item, lists) && { label: "Enchantment", text: likeliest(enchantments.map(signed), 3) },
      isCharged(item, lists, rules) && {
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
        !plain &&
        wish.enchantment > 1 &&
        "Only +1 is sure. Each point more is granted 1 time in 5 less, and a refusal gives +0.",
      isCharged(item, lists, rules) && !wishing && "Asking for charges can only lower them.",
      plain && "It always comes as +0.",
      wishing && `A wished ${item.name} never has a charge.`,
      artifact && !wish.exists && artifactNote(rules),
      granted.values.some(({ values }) => values.buc !== wish.buc) && "With negative Luck it comes cursed.",
    ]),
  };
}

function assumptions(wish: Wish, { rules, origin }: Context<WishRules>): string | undefined {
  const { artifact, exists, alignment } = wish;
  const { by } = rules.artifactOdds;
  const real = exists ? undefined : artifact;
  const touch = real && rules.touch(real, wish);
  const terms = present([
    real && by && origin(by) === "default" && sureWhile(rules),
    touch?.needs && !touch.blasts && !alignment && `you are ${touch.needs}`,
    rules.assumes?.(wish),
  ]);
  return terms.length ? `Assuming ${terms.join("; ")}.` : undefined;
}

export function wishCard(wish: Wish, asking: Asking, context: Context<WishRules>): Card {
  const { rules, seed } = context;
  const { by } = rules.artifactOdds;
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
        artifacts: by === "artifacts" ? artifacts.count : undefined,
        wishes: by === "wishes" ? wish.wishes : undefined,
        exists: exists ? undefined : false,
        role: artifact.quest ? role.name : undefined,
        alignment: artifact.quest ? wish.alignment : undefined,
      }),
    },
    spread: isCharged(item, lists, rules) ? { quantity: "enchantment", label: "Charges" } : undefined,
    rule: (dice) => makeWish(wish, rules, dice),
    describe: ({ values }) => {
      if (values.item === "nothing")
        return {
          effect: rules.failure === "asks again" ? "nothing, and the game asks again" : "nothing",
          tone: "risky",
        };
      const extra = values.enchantment === "none" ? "" : amount(values.enchantment);
      const name = plus ? `${signed(Number(extra))} ${values.item}` : `${values.item}${extra && ` (0:${extra})`}`;
      const effect = `${amount(values.count)} × ${values.buc} ${name}${another ? " of a random monster" : ""}`;
      return values.owner === "yes" ? { effect: `${effect}, held by its hostile owner`, tone: "deadly" } : { effect };
    },
    summarize: (outcomes) => summarize(wish, asking, outcomes, context),
  });
}
