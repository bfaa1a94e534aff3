import { defineCommand } from "../src/command/define.ts";
import { flag, integer, named } from "../src/command/kinds.ts";
import { number, plus } from "../src/language/listen.ts";
import { present } from "../src/lists.ts";
import { isCharged, makeWish, takesPlus, type Wish, type WishOutcome } from "../src/mechanics/wish.ts";
import { OF_A_MONSTER, whyAnother } from "../src/mechanics/wished-monster.ts";
import type { Odds } from "../src/odds/odds.ts";
import { oddsOfValue } from "../src/odds/outcome.ts";
import { GEAR, partsOf } from "../src/options/gear.ts";
import * as hero from "../src/options/hero.ts";
import { beatitude } from "../src/options/items.ts";
import { MONSTERS, role } from "../src/options/names.ts";
import { Refusal } from "../src/refusal.ts";
import type { Card } from "../src/reply/card.ts";
import { forecast, likeliest } from "../src/reply/forecast.ts";
import { amount, odds, spreadOf } from "../src/reply/numbers.ts";
import type { WishLists } from "../src/tables/rows.ts";
import { listed, signed } from "../src/words.ts";

function whyUncovered(name: string, lists: WishLists): string | undefined {
  if (name === "gold piece") return "wishing for gold is not covered";
  if (name === "Candelabrum of Invocation")
    return "wishing for the Candelabrum only gives candles, which is not covered";
  if (lists.refused.includes(name)) return `the game turns down a wish for ${name} and asks again`;
  return lists.misread.includes(name)
    ? `the game does not recognize the plain name ${name}, so do not wish for it`
    : undefined;
}

function verdictOn(
  { artifact, item, exists, luck, buc }: Wish,
  asked: string,
  outcomes: Odds<WishOutcome>,
): Pick<Card, "tone" | "lead"> {
  const comes = outcomes.chance(({ values }) => values.item !== "nothing");
  if (!comes.possible) return { tone: "deadly", lead: "Wasted: you can never wish for this artifact." };
  if (!comes.certain) return { tone: "risky", lead: `Risky: ${odds(comes)} to get it. Otherwise the wish is wasted.` };
  if (artifact ? exists : item.name !== asked) return { tone: "risky", lead: `You get a plain ${item.name} instead.` };
  return luck < 0 && buc !== "cursed"
    ? { tone: "risky", lead: "Risky: with negative Luck it comes cursed." }
    : { tone: "good", lead: `Safe: you get it, ${buc}.` };
}

function summarize(wish: Wish, asked: string, outcomes: Odds<WishOutcome>): Omit<Card, "title"> {
  const { item, artifact, lists, luck } = wish;
  const verdict = verdictOn(wish, asked, outcomes);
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
              enchantments.map((n) => `${n} at`),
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
      wishing && "A wished wand of wishing has no charges; -1 means cancelled.",
      artifact &&
        !wish.exists &&
        "It is sure while at most one artifact exists, seen or not. It may still blast you or evade your grasp.",
      luck < 0 && verdict.lead.includes("wasted") && "With negative Luck it comes cursed.",
    ]),
  };
}

export const wish = defineCommand({
  name: "wish",
  summary: "What a wish really delivers: the artifact, the count and the plus",
  mechanic: "wish",
  random: "on request",
  bare: "item",
  options: {
    item: named("The item or artifact", GEAR).required(),
    enchantment: integer(
      "The plus or the charges that you ask for; +2, or all the charges, unless given",
      0,
      99,
    ).phrase((n) => `+${n}`),
    count: integer("How many you ask for", 1, 99).default(1),
    buc: beatitude("item").describe("Whether you ask for it blessed, uncursed or cursed").default("blessed"),
    monster: named("For a figurine, statue, corpse or tin: whose you ask for", MONSTERS),
    artifacts: hero.artifactsWithGifts.default("0"),
    exists: flag("Whether the artifact that you wish for already exists").phrase(() => "it does not exist yet"),
    luck: hero.fullLuck.default(0),
    role: role.describe("Your role, for its own quest artifact").default("Valkyrie"),
  },
  asked: {
    cues: [
      [7.5, ({ rest }) => /\bwish(es|ing|ed)?\b/.test(rest), /<(item|artifact)>/],
      [1, ({ rest }) => /\bwish/.test(rest)],
    ],
    hears: {
      item: ({ artifacts, items }) =>
        (artifacts[0] ?? items.find(({ name }) => name !== "wand of wishing") ?? items[0])?.name,
      enchantment: plus,
      buc: ({ text }) => /\b(blessed|uncursed|cursed|(un)?holy(?= water))\b/.exec(text)?.[1],
      monster: ({ monsters, text }) =>
        /figurine|statue|corpse|\btin|\begg/.test(text) ? monsters[0]?.name : undefined,
      count: number(/(?:^| )(\d+) (?:[a-z]+ |\+\d+ ){0,3}<item>/),
      exists: ({ rest }) => /<artifact> (already )?exists/.test(rest) || undefined,
    },
  },
  takes: { plus: "enchantment", charges: "enchantment", count: "count", buc: "buc", monster: "monster" },
  examples: ["item:Grayswandir artifacts:4", 'item:"gray dragon scale mail" enchantment:3'],
  run(question, { game, seed }) {
    const { item: gear, enchantment: typed, count, buc, monster, artifacts, luck, role } = question;
    const { exists = artifacts.names.includes(gear.name) } = question;
    if (!exists && artifacts.names.includes(gear.name))
      throw new Refusal(`exists is false, but artifacts lists ${gear.name}.`, { options: ["artifacts", "exists"] });
    if (monster && !OF_A_MONSTER.includes(gear.name))
      throw new Refusal(
        `monster: Pythia knows whose ${listed(OF_A_MONSTER, "or")} a wish gives, but not whose ${gear.name}.`,
      );
    const another = monster && whyAnother(gear.name, monster, game.tables, game.rules.wish.wereFigurines);
    const lists = game.tables.wishes();
    const obstacle = whyUncovered(gear.name, lists);
    if (obstacle) throw new Refusal(`item: ${obstacle}.`, { options: ["item"] });
    const { item: base, artifact } = partsOf(gear, game);
    const item = game.tables.item(lists.substitutes[gear.name] ?? base.name);
    const enchantment = typed ?? (isCharged(item, lists) ? 99 : 2);
    const made: Wish = {
      item,
      artifact,
      buc,
      count,
      enchantment,
      luck,
      artifacts: artifacts.count,
      exists,
      ownQuestArtifact: role.questArtifact,
      lists,
    };
    const plus = takesPlus(item, lists);
    return forecast(seed, {
      title: `Wishing for ${count > 1 ? `${count} × ` : ""}${buc} ${plus ? `+${enchantment} ` : ""}${gear.name}${monster ? ` of ${monster.name}` : ""}`,
      wiki: "Wish",
      inputs: {
        buc,
        luck,
        enchantment: plus ? enchantment : undefined,
        ...(artifact && {
          artifacts: artifacts.count,
          exists: exists ? undefined : false,
          role: artifact.quest ? role.name : undefined,
        }),
      },
      spread: isCharged(item, lists) ? { quantity: "enchantment", label: "Charges" } : undefined,
      rule: (dice) => makeWish(made, game.rules.wish, dice),
      describe: ({ values }) => {
        if (values.item === "nothing") return { effect: "nothing", tone: "risky" };
        const extra = values.enchantment === "none" ? "" : amount(values.enchantment);
        const name = plus ? `${signed(Number(extra))} ${values.item}` : `${values.item}${extra && ` (0:${extra})`}`;
        return { effect: `${amount(values.count)} × ${values.buc} ${name}${another ? " of a random monster" : ""}` };
      },
      summarize: (outcomes) => ({
        ...summarize(made, gear.name, outcomes),
        ...(another && { tone: "deadly", lead: `Don't: you get the ${gear.name} of a random monster, as ${another}.` }),
      }),
    });
  },
});
