import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import type { Pile, Piled } from "../../src/mechanics/polymorph/pile.ts";
import { polymorphPile, power, SAFEST_STACK, shudderChance } from "../../src/mechanics/polymorph/pile.ts";
import type { PolymorphRules } from "../../src/mechanics/polymorph/rules.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, forecast, likeliest, rowsOf, type Summary } from "../../src/reply/forecast.ts";
import { odds, percent } from "../../src/reply/numbers.ts";
import type { Item } from "../../src/tables/rows.ts";

const SHOWN = 3;

const lossOf = ({ count }: Pile): string =>
  count > 1 ? "part of the stack is lost, and none changes" : "it is destroyed";

function describe(pile: Pile, { values: { result, becomes, golem } }: Piled): Description {
  const effect = { unchanged: "it stays as it is", shudders: lossOf(pile), changed: `it becomes: ${becomes}` }[result];
  return {
    effect,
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

function summarize(
  pile: Pile,
  want: Item | undefined,
  outcomes: Odds<Piled>,
  { game, rules }: Context<PolymorphRules>,
): Summary {
  const { item, stacks } = pile;
  const loss = outcomes.chance(({ values }) => values.result === "shudders");
  const change = outcomes.chance(({ values }) => values.result === "changed");
  const golem = outcomes.chance(({ values }) => values.golem === "yes");
  if (!loss.possible) return { lead: "No: polymorph never affects it." };
  const types = outcomes.map(({ values }) => (values.result === "changed" ? values.becomes : "none"));
  const wanted = types.chance((name) => name === want?.name);
  const each = stacks > 1 ? " each" : "";
  const gain = !change.possible
    ? "No: it never changes"
    : !want
      ? `${odds(change)}${each} to change`
      : wanted.possible
        ? `${odds(wanted)}${each} for ${want.name}`
        : `No: polymorph never makes ${want.name}`;
  const dearest = game.tables
    .items()
    .filter(({ name }) => types.values.includes(name))
    .sort((a, b) => Number(b.magical ?? false) - Number(a.magical ?? false) || (b.price ?? 0) - (a.price ?? 0))
    .slice(0, SHOWN)
    .map(({ name }) => `${name} ${percent(types.chance((type) => type === name))}`);
  const broadly = ({ values, says }: Piled): Description =>
    values.result === "changed"
      ? { effect: "it changes, perhaps to its own type" }
      : describe(pile, { says, values: { ...values, golem: "no" } });
  return {
    tone: "risky",
    lead: `${gain}; ${percent(loss)} to lose ${pile.count > 1 ? "some" : "it"}${golem.possible ? `; ${percent(golem)} for a golem` : ""}.`,
    assuming: change.possible ? rules.pileRemark : undefined,
    rows: rowsOf(outcomes, broadly),
    lines: present([
      wanted.possible &&
        stacks > 1 &&
        `At least one of ${stacks}, before any golem: ${percent(power(wanted.opposite, stacks).opposite)}.`,
      advice(pile),
      change.possible && `Likeliest: ${likeliest(types, SHOWN)}.`,
      change.possible && `Most valuable: ${dearest.join(", ")}.`,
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
  return forecast(context.seed, {
    title: `Polypiling: ${item.name}${size}`,
    wiki: "Polypiling",
    inputs: { buc, ...(count * stacks > 2 && { luck }) },
    rule: polymorphPile(pile, context.game.tables, context.rules),
    describe: (outcome) => describe(pile, outcome),
    summarize: (outcomes) => summarize(pile, want, outcomes, context),
  });
}
