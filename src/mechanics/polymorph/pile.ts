// One zap of polymorph at items on the floor: zap.c bhito, obj_shudders, do_osshock, poly_obj and create_polymon.
import type { Beatitude } from "../../hero/gear.ts";
import { range } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Rule } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import type { Item } from "../../tables/rows.ts";
import type { Tables } from "../../tables/tables.ts";
import { message } from "../shared/message.ts";
import type { PolymorphRules } from "./rules.ts";

export const VIBRATIONS = message("You feel shuddering vibrations.", "A polymorph zap destroyed some of the items.");

export interface Pile {
  readonly item: Item;
  readonly buc: Beatitude;
  readonly count: number;
  readonly stacks: number;
  readonly luck: number;
}

export type Piled = Outcome<{
  readonly result: "unchanged" | "shudders" | "changed";
  readonly becomes: string;
  readonly golem: "yes" | "no";
}>;

export const SAFEST_STACK = 4;
const REDRAWN = ["wand of wishing", "wand of polymorph", "potion of polymorph", "spellbook of polymorph"];
/** The run of its class from which such an item is drawn again, if not the whole. */
const RUNS: Readonly<Record<string, readonly [string, string]>> = {
  potion: ["potion of gain ability", "potion of water"],
  spellbook: ["spellbook of dig", "spellbook of blank paper"],
};

export const power = ({ ways, outOf }: Chance, n: number): Chance => new Chance(ways ** BigInt(n), outOf ** BigInt(n));

const byFrequency = (items: readonly Item[]): Odds<Item> =>
  Odds.weighted(items.map((item) => [item, item.frequency ?? 0]));

/** The type of an item that does change. */
export function newTypes(old: Item, tables: Tables): Odds<string> {
  const items = tables.items().filter((item) => item.class === old.class);
  const draw = byFrequency(items);
  const isAlike = (item: Item): boolean => Boolean(item.magical) === Boolean(old.magical);
  // Of three draws the first that is as magical as the old item is kept, or else the last.
  const { ways: unlike, outOf: all } = draw.chance((item) => !isAlike(item));
  const kept = Odds.weighted(
    draw
      .entries()
      .map(([item, { ways }]) => [item, ways * (unlike ** 2n + (isAlike(item) ? all * (all + unlike) : 0n))]),
  );
  const [first, last] = RUNS[old.class]?.map((name) => items.findIndex((item) => item.name === name)) ?? [];
  const run = items.slice(first, last === undefined ? undefined : last + 1);
  const again = byFrequency(run.filter(({ name }) => !REDRAWN.includes(name)));
  return kept
    .flatMap((item) => (REDRAWN.includes(item.name) ? again : Odds.certain(item)))
    .map(({ name }) => (name === "magic lamp" ? "oil lamp" : name));
}

export function shudderChance({ item, buc, count }: Pile): Chance {
  const faces = item.class === "wand" || buc === "cursed" ? 3 : buc === "blessed" ? 12 : 8;
  return Chance.of(19, 20 * (count > SAFEST_STACK ? Math.floor(faces / 2) : faces));
}

/** Given whether the top item or stack shuddered. Two items must be left to make a golem of. */
function golemChance(pile: Pile, topShudders: boolean): Chance {
  const { count, stacks, luck } = pile;
  const called = (items: number): Chance => power(Chance.of(44 + luck, 45 + luck), items).opposite;
  if (count > 1) return topShudders ? called(count).times(Chance.of(count - 2, count - 1)) : Chance.NEVER;
  const { ways: shudders, outOf } = shudderChance(pile).reduced();
  const [others, faces] = [stacks - 1, BigInt(45 + luck)];
  let [ways, choices] = [0n, 1n];
  for (const below of range(0, others)) {
    const lost = below + Number(topShudders);
    const orders = choices * shudders ** BigInt(below) * (outOf - shudders) ** BigInt(others - below);
    if (stacks - lost >= 2) ways += orders * called(lost).ways * faces ** BigInt(stacks - lost);
    choices = (choices * BigInt(others - below)) / BigInt(below + 1);
  }
  return new Chance(ways, outOf ** BigInt(others) * faces ** BigInt(stacks));
}

export function polymorphPile(pile: Pile, tables: Tables, rules: PolymorphRules): Rule<Piled> {
  const { item } = pile;
  const untouched: Piled = { says: [], values: { result: "unchanged", becomes: "nothing", golem: "no" } };
  if (rules.proof.includes(item.name)) return () => untouched;
  const shudder = shudderChance(pile);
  const fates = Odds.proportional<Piled["values"]["result"]>([
    ["unchanged", Chance.of(1, 20)],
    ["shudders", shudder],
    [rules.unchanging.includes(item.name) ? "unchanged" : "changed", shudder.plus(Chance.of(1, 20)).opposite],
  ]);
  const types = newTypes(item, tables);
  const [ifShudders, otherwise] = [golemChance(pile, true), golemChance(pile, false)];
  return (dice) => {
    const result = dice.pick(fates);
    const golem = dice.happens(result === "shudders" ? ifShudders : otherwise);
    const becomes = result === "changed" ? dice.pick(types) : "nothing";
    // With several stacks the line also depends on those below, which are not played out.
    const says = result === "shudders" && pile.stacks === 1 ? [VIBRATIONS.text] : [];
    return { says, values: { result, becomes, golem: yesNo(golem) } };
  };
}
