import type { Context } from "../../src/command/define.ts";
import type { Beatitude } from "../../src/hero/gear.ts";
import { at, present } from "../../src/lists.ts";
import type { Blow } from "../../src/mechanics/lightsaber/lightsaber.ts";
import {
  blowDamage,
  chargeSaber,
  FULL_POWER,
  sizeOf,
  strike,
  UNSKILLED_PENALTY,
} from "../../src/mechanics/lightsaber/lightsaber.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { amount, averaged } from "../../src/reply/numbers.ts";
import { capitalized, counted, grouped, signed } from "../../src/words.ts";

const wiki = "Lightsaber";

export const COLORS = ["green", "blue", "red", "double"] as const;
type Color = (typeof COLORS)[number];

export function damageCard(color: Color | undefined, rest: Omit<Blow, "saber">, { game, seed }: Context): Card {
  const { mode, enchantment, skill, target } = rest;
  const blowWith = (which: Color, how = mode): Blow => {
    return {
      ...rest,
      mode: how,
      saber: game.tables.item(`${which === "double" ? "red double" : which} lightsaber`),
    };
  };
  const sideBySide = !color && mode === "lit" && seed === undefined;
  const blow = blowWith(color ?? (mode === "double" ? "double" : "red"));
  const damageOf = (each: Blow): string => averaged(blowDamage(each).odds());
  const victim = typeof target === "string" ? `a ${target} monster` : `${target.name} (${sizeOf(target)})`;
  const others = [blowWith("green"), blowWith("blue"), blowWith("double", "double")];
  return forecast(seed, {
    title: `${signed(enchantment)} ${sideBySide ? "lightsabers" : blow.saber.name} against ${victim}`,
    wiki,
    spread: { quantity: "damage", label: `Damage of the ${blow.saber.name}` },
    rule: (dice) => strike(blow, dice),
    describe: ({ says, values }) => ({ effect: `${amount(values.damage)} damage`, quote: says[0] }),
    summarize: () => ({
      lead: sideBySide ? `Red: ${damageOf(blow)} damage.` : `${damageOf(blow)} damage.`,
      lines: (sideBySide ? others : []).map((other) => ({
        label: other.mode === "double" ? "Double, both blades" : capitalized(at(other.saber.name.split(" "), 0)),
        text: damageOf(other),
      })),
      notes: present([
        skill === "unskilled" &&
          mode !== "unlit" &&
          `This includes -${UNSKILLED_PENALTY} for lack of skill, which the wiki leaves out.`,
        mode === "double" && 'Double mode works, though the wiki\'s table says "not implemented".',
        typeof target !== "string" &&
          target.enchantmentToHit &&
          `It needs a +${target.enchantmentToHit} weapon, and any lightsaber counts as +4.`,
        typeof target !== "string" && target.name === "shade" && "Only a lit, blessed lightsaber hurts a shade.",
      ]),
    }),
  });
}

export function chargeCard(source: Beatitude, power: number, seed: string | undefined): Card {
  const charged = chargeSaber(power, source);
  const effect = `${counted(charged.values.power, "turn")} of power, out of ${grouped(FULL_POWER)}`;
  return forecast(seed, {
    title: `Lightsaber: ${source} charging`,
    wiki,
    inputs: { source, power },
    rule: () => charged,
    describe: ({ says }) => ({ effect, quote: says[0] }),
    summarize: () => ({
      lead: `${effect}.`,
      tone: source === "cursed" ? "risky" : "good",
      notes: present([source === "cursed" && "Cursed charging empties even a blessed lightsaber."]),
    }),
  });
}
