import type { Context } from "../../src/command/define.ts";
import { oncePer, present } from "../../src/lists.ts";
import { newTypes } from "../../src/mechanics/polymorph/new-types.ts";
import type { Pile, Piled } from "../../src/mechanics/polymorph/pile.ts";
import { polymorphPile, SAFEST_STACK, shudderChance } from "../../src/mechanics/polymorph/pile.ts";
import type { PolymorphRules } from "../../src/mechanics/polymorph/rules.ts";
import { Chance } from "../../src/odds/chance.ts";
import { explore } from "../../src/odds/dice.ts";
import { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, figuresOf, forecast, rowsOf, type Summary } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import type { Item } from "../../src/tables/rows.ts";
import type { Tables } from "../../src/tables/tables.ts";

const SHOWN = 3;
const ANY_TYPE = Odds.certain("any");

type Share = readonly [name: string, chance: Chance];

function fateOf({ count }: Pile, result: "unchanged" | "shudders"): string {
  if (result === "unchanged") return "it stays as it is";
  return count > 1 ? "part of the stack is lost, and none changes" : "it is destroyed";
}

function describe(pile: Pile, { values: { result, becomes, golem } }: Piled): Description {
  return {
    effect: result === "changed" ? `it becomes: ${becomes}` : fateOf(pile, result),
    detail: golem === "yes" ? "a golem rises" : undefined,
    tone: result === "shudders" ? "risky" : "plain",
  };
}

function advice(pile: Pile): string | undefined {
  const loss = (change: Partial<Pile>): string => percent(shudderChance({ ...pile, ...change }));
  if (pile.count > SAFEST_STACK) return `In stacks of ${SAFEST_STACK} the loss is ${loss({ count: SAFEST_STACK })}.`;
  return pile.buc === "blessed" || pile.item.class === "wand"
    ? undefined
    : `Blessed, the loss is ${loss({ buc: "blessed" })}.`;
}

/** The few types that a reply names. */
const notableIn = oncePer((tables: Tables) =>
  oncePer((types: Odds<string>) => {
    const chances = new Map(types.entries());
    const dearest = tables
      .items()
      .filter(({ name }) => chances.has(name))
      .sort((a, b) => Number(b.magical ?? false) - Number(a.magical ?? false) || (b.price ?? 0) - (a.price ?? 0))
      .slice(0, SHOWN)
      .map(({ name }): Share => [name, chances.get(name) ?? Chance.NEVER]);
    return { likeliest: types.ranked().slice(0, SHOWN), dearest };
  }),
);

/** `outcomes` need not tell the new types apart. */
function summarize(
  pile: Pile,
  want: Item | undefined,
  outcomes: Odds<Piled>,
  types: Odds<string>,
  { game, rules }: Context<PolymorphRules>,
): Summary {
  const { item, stacks } = pile;
  const loss = outcomes.chance(({ values }) => values.result === "shudders");
  const change = outcomes.chance(({ values }) => values.result === "changed");
  const golem = outcomes.chance(({ values }) => values.golem === "yes");
  if (!loss.possible) return { lead: "No: polymorph never affects it." };
  const wanted = want ? change.times(types.chance((name) => name === want.name)) : Chance.NEVER;
  const each = stacks > 1 ? " each" : "";
  const gain = !change.possible
    ? "No: it never changes"
    : !want
      ? `${odds(change)}${each} to change`
      : wanted.possible
        ? `${odds(wanted)}${each} for ${want.name}`
        : `No: polymorph never makes ${want.name}`;
  const { likeliest, dearest } = notableIn(game.tables)(types);
  const named = (shares: readonly Share[]): string =>
    shares.map(([name, share]) => `${name} ${percent(change.times(share))}`).join(", ");
  const broadly = ({ values: { result } }: Piled): Description => ({
    effect: result === "changed" ? "it changes, perhaps to its own type" : fateOf(pile, result),
  });
  return {
    tone: "risky",
    lead: `${gain}; ${percent(loss)} to lose ${pile.count > 1 ? "some" : "it"}${golem.possible ? `; ${percent(golem)} for a golem` : ""}.`,
    assuming: change.possible ? rules.pileRemark : undefined,
    rows: rowsOf(outcomes, broadly),
    lines: present([
      wanted.possible &&
        stacks > 1 &&
        `At least one of ${stacks}, before any golem: ${percent(wanted.reduced().within(stacks))}.`,
      advice(pile),
      change.possible && `Likeliest: ${named(likeliest)}, ${types.values.length - SHOWN} more.`,
      change.possible && `Most valuable: ${named(dearest)}.`,
    ]),
    notes: present([
      golem.possible && "A golem takes much of the pile with it.",
      "A blessing or curse carries over, as does the plus of a weapon or armor and the charges of a wand.",
      item.class === "tool" && "A new magic marker counts as recharged once.",
      item.class === "spellbook" && "The book is taken never to have been read or polymorphed.",
      item.name === "unicorn horn" && "The horn is taken not to be worn out.",
      pile.count > 1 && "A stack can fuse into one item, and always does if its new type does not stack.",
      "Magical items do not always stay magical, and junk can turn magical. Luck does not improve the result.",
    ]),
  };
}

export function pileCard(pile: Pile, want: Item | undefined, context: Context<PolymorphRules>): Card {
  const { item, buc, count, stacks, luck } = pile;
  const size = count > 1 ? `, a stack of ${count}` : stacks > 1 ? `, the top one of ${stacks}` : "";
  const { game, rules, seed } = context;
  const types = newTypes(item, game.tables);
  const card = forecast(seed, {
    title: `Polypiling: ${item.name}${size}`,
    wiki: "Polypiling",
    inputs: { buc, luck: count * stacks > 2 ? luck : undefined },
    rule: polymorphPile(pile, seed === undefined ? ANY_TYPE : types, rules),
    describe: (outcome) => describe(pile, outcome),
    summarize: (outcomes) => summarize(pile, want, outcomes, types, context),
  });
  return Object.assign(card, { figures: () => figuresOf(explore(polymorphPile(pile, types, rules))) });
}
