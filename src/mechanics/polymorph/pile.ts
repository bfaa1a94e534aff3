// One zap of polymorph at items on the floor: zap.c bhito, obj_shudders, do_osshock, poly_obj and create_polymon.
import type { Beatitude } from "../../hero/gear.ts";
import { range } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import type { Rule } from "../../odds/dice.ts";
import { Odds } from "../../odds/odds.ts";
import { type Outcome, yesNo } from "../../odds/outcome.ts";
import type { Item } from "../../tables/rows.ts";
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

export function shudderChance({ item, buc, count }: Pile): Chance {
  const faces = item.class === "wand" || buc === "cursed" ? 3 : buc === "blessed" ? 12 : 8;
  return Chance.of(19, 20 * (count > SAFEST_STACK ? Math.floor(faces / 2) : faces));
}

/** Given whether the top item or stack shuddered. Two items must be left to make a golem of. */
function golemChance(pile: Pile, topShudders: boolean): Chance {
  const { count, stacks, luck } = pile;
  const called = (items: number): Chance => Chance.of(1, 45 + luck).within(items);
  if (count > 1) return topShudders ? called(count).times(Chance.of(count - 2, count - 1)) : Chance.NEVER;
  if (stacks < 3) return Chance.NEVER;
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

export function polymorphPile(pile: Pile, types: Odds<string>, rules: PolymorphRules): Rule<Piled> {
  const { item } = pile;
  const untouched: Piled = { says: [], values: { result: "unchanged", becomes: "nothing", golem: "no" } };
  if (rules.proof.includes(item.name)) return () => untouched;
  const shudder = shudderChance(pile);
  const fates = Odds.proportional<Piled["values"]["result"]>([
    ["unchanged", Chance.of(1, 20)],
    ["shudders", shudder],
    [rules.unchanging.includes(item.name) ? "unchanged" : "changed", shudder.plus(Chance.of(1, 20)).opposite],
  ]);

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
