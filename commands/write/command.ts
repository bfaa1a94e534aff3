import { type Context, defineCommand } from "../../src/command/define.ts";
import { choice, integer, type Names, named, statusOf } from "../../src/command/kinds.ts";
import { fullLuck } from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { ITEMS, role } from "../../src/command/options/names.ts";
import { oncePer } from "../../src/lists.ts";
import { markers } from "../../src/mechanics/write/games.ts";
import { inkOf, isBook, KNOWLEDGE, type WriteRules, type Writing } from "../../src/mechanics/write/write.ts";
import { itemForms } from "../../src/names/item-text.ts";
import { Lexicon } from "../../src/names/lexicon.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Item } from "../../src/tables/rows.ts";
import { counted } from "../../src/words.ts";
import { writeCard } from "./card.ts";
import { asked } from "./questions.ts";

/** Where a try can fail, more than these make long fractions. */
const QUICK_TRIES = 12;

const unwritable = ({ name }: Item): Refusal =>
  new Refusal(`item must be a magical scroll or a spell's book, which ${name} is not.`, { options: ["item"] });

const onPaper = oncePer(
  ({ entries }: Lexicon<Item>) => new Lexicon(entries.filter(({ value }) => /^(scroll|spellbook)$/.test(value.class))),
);

const PAPERS: Names<Item> = {
  ...ITEMS,
  search(game, option) {
    const items = ITEMS.search(game, option);
    return {
      ...items,
      lexicon: onPaper(items.lexicon),
      expected: `a scroll or spellbook in ${game.title}`,
      rephrase: (typed) => [`scroll of ${typed}`, `spellbook of ${typed}`, ...itemForms(typed)],
      foreign(typed) {
        const [other] = items.lexicon.known(typed);
        return other ? unwritable(other.value) : items.foreign?.(typed);
      },
    };
  },
};

const KNOWN_AS = {
  yes: "you have identified it",
  no: "unidentified",
  label: "known by its label",
  called: "a type that you named",
  fresh: "a spell that you know",
  fading: "a fading spell",
} as const;

function refuseUnfit(writing: Writing, { rules, game }: Context<WriteRules>): void {
  const { known, status } = writing;
  const unfit: readonly string[] = isBook(writing) ? ["label"] : ["fresh", "fading"];
  if (unfit.includes(known)) {
    const choices = KNOWLEDGE.filter((word) => !unfit.includes(word));
    const problem = `known:${known} is only for a ${isBook(writing) ? "scroll" : "spellbook"}.`;
    throw new Refusal(problem, { options: ["known"], choices });
  }
  if (isBook(writing) && status.has("blind") && rules.blindGuess)
    throw new Refusal(`status: in ${game.title} you cannot write a spellbook while blind.`, { options: ["status"] });
}

export const write = defineCommand({
  name: "write",
  group: "Magic",
  summary: "Writing a scroll or spellbook with a magic marker: the chance, and the ink",
  mechanic: markers,
  random: "on request",
  bare: "item",
  slow: ({ count, known, status }, rolls) => !rolls && count > QUICK_TRIES && (known !== "yes" || status.size > 0),
  options: {
    item: named("The scroll or spellbook; a name that fits both is the scroll", PAPERS).required(),
    charges: integer("The marker's charges", 0, 127)
      .phrase((n) => counted(Number(n), "charge"))
      .default(50),
    known: choice("Identified (yes, no); seen its label; called by a name; or a spell, fresh or fading", KNOWLEDGE, {
      yes: ["true", "identified"],
      no: ["false", "unidentified", "unknown"],
      called: ["named"],
    })
      .phrase((word) => KNOWN_AS[word as Writing["known"]])
      .default("yes"),
    luck: fullLuck.default(0),
    role: role.describe("Your role; only Wizard matters").default("Valkyrie"),
    buc: beatitude("marker"),
    paper: beatitude("blank"),
    count: integer("The most tries, each on a fresh blank", 1, 20)
      .phrase(() => "")
      .default(1),
    status: statusOf(["blind"]),
  },
  asked,
  takes: { count: "count" },
  concerns({ item }, { tables }) {
    if (item?.name === "magic marker") return { label: "Write charging", given: { item: "scroll of charging" } };
    return item && inkOf(item, tables) ? { label: "Write it", given: { item: item.name } } : undefined;
  },
  examples: ["item:genocide charges:23", 'item:"enchant armor" charges:68 count:6', "item:identify known:no luck:5"],
  run({ item, charges, known, luck, role, buc, paper, count, status }, context) {
    const ink = inkOf(item, context.game.tables);
    if (!ink) throw unwritable(item);
    const writing = { item, ink, charges, known, luck, role, buc, paper, count, status };
    refuseUnfit(writing, context);
    return writeCard(writing, context);
  },
});
