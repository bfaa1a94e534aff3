import type { Context } from "../../src/command/define.ts";
import type { Beatitude } from "../../src/hero/gear.ts";
import { at, present } from "../../src/lists.ts";
import { blowDamage, monsterOf, sizeOf, strike } from "../../src/mechanics/lightsaber/blow.ts";
import { chargeSaber } from "../../src/mechanics/lightsaber/charge.ts";
import type { Blow, Color, SaberRules, Swing } from "../../src/mechanics/lightsaber/rules.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import type { Card } from "../../src/reply/card.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { amount, averaged } from "../../src/reply/numbers.ts";
import { capitalized, counted, grouped, listed, signed, withArticle } from "../../src/words.ts";

const wiki = "Lightsaber";

/** Found by trying it, for a monster that an ordinary lit blade cannot hurt. */
function whatHurts(blow: Blow, rules: SaberRules): string | undefined {
  const hurts = (change: Partial<Blow>): boolean =>
    highest(blowDamage({ ...blow, mode: "lit", buc: "uncursed", enchantment: 0, ...change }, rules).odds()) > 0;
  if (hurts({})) return undefined;
  const ways = present([
    hurts({ buc: "blessed", skill: "basic" }) && "blessed",
    hurts({ enchantment: 2 }) && "+2 or better",
  ]);
  return `A lit lightsaber hurts it only if ${listed(ways, "or")}.`;
}

function skillNotes(blow: Blow, rules: SaberRules): (string | false)[] {
  const { role, skill, saber } = blow;
  const bonus = rules.skillBonus(blow);
  const restricted = rules.skillBonus({ ...blow, skill: "restricted" });
  return [
    bonus < 0 && `This includes ${bonus} for lack of skill, which the wiki leaves out.`,
    bonus > 0 && `This includes ${signed(bonus)} for skill.`,
    skill === "unskilled" &&
      blow.mode !== "unlit" &&
      restricted < bonus &&
      !role.maxSkills[saber.skill ?? ""] &&
      `${capitalized(withArticle(role.name))} starts restricted in it, which is ${restricted}: ask with skill:restricted.`,
  ];
}

/** Whether another role would get another answer. */
function roleMatters(roles: readonly Swing["role"][], blow: Blow, rules: SaberRules): boolean {
  const { mode, enchantment, buc, skill, target, saber } = blow;
  const { text } = blowDamage(blow, rules);
  return roles.some((role) => {
    const other = { mode, enchantment, buc, skill, target, saber, role };
    return rules.leftOut(other) !== undefined || blowDamage(other, rules).text !== text;
  });
}

export function damageCard(color: Color | undefined, swing: Swing, { game, rules, seed }: Context<SaberRules>): Card {
  const { mode, enchantment, buc, skill, target, role } = swing;
  const blowWith = (which: Color, how = mode): Blow => ({
    ...swing,
    mode: how,
    saber: game.tables.item(rules.sabers.get(which) ?? which),
  });
  const colors = [...rules.sabers.keys()];
  const usual = at(colors, 0);
  const sideBySide = !color && mode === "lit" && seed === undefined;
  const blow = blowWith(color ?? (mode === "double" ? "double" : usual));
  const damageOf = (each: Blow): string => averaged(blowDamage(each, rules).odds());
  const monster = monsterOf(swing);
  const victim = monster ? `${monster.name} (${sizeOf(target)})` : `a ${sizeOf(target)} monster`;
  const assumed = rules.assumes?.(swing);
  const others = (sideBySide ? colors.slice(1) : mode === "lit" && color === "double" ? [color] : []).map((other) =>
    other === "double"
      ? { label: color ? "With both blades" : "Double, both blades", text: damageOf(blowWith(other, "double")) }
      : { label: capitalized(other), text: damageOf(blowWith(other)) },
  );
  return forecast(seed, {
    title: `${signed(enchantment)} ${sideBySide ? "lightsabers" : blow.saber.name} against ${victim}`,
    wiki,
    inputs: {
      mode,
      enchantment,
      buc,
      skill,
      target: sizeOf(target),
      role: roleMatters(game.tables.roles(), blow, rules) ? role.name : undefined,
    },
    spread: { quantity: "damage", label: `Damage of the ${blow.saber.name}` },
    rule: (dice) => strike(blow, rules, dice),
    describe: ({ says, values }) => ({ effect: `${amount(values.damage)} damage`, quote: says[0] }),
    summarize: () => ({
      lead: `${sideBySide ? `${capitalized(usual)}: ` : ""}${damageOf(blow)} damage.`,
      assuming: assumed && `Assuming ${assumed}.`,
      lines: others,
      further: others.map(({ label, text }) => `${label}: ${text}`),
      notes: present([
        ...skillNotes(blow, rules),
        mode === "double" &&
          rules.sabers.has("red") &&
          'Double mode works, though the wiki\'s table says "not implemented".',
        monster?.enchantmentToHit && `It needs a +${monster.enchantmentToHit} weapon, and any lightsaber counts as +4.`,
        monster && whatHurts(blow, rules),
      ]),
    }),
  });
}

export function chargeCard(source: Beatitude, power: number, { rules, seed }: Context<SaberRules>): Card {
  const charged = chargeSaber(power, source, rules);
  const effect = `${counted(charged.values.power, "turn")} of power, out of ${grouped(rules.fullPower)}`;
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
