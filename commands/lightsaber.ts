import { infoCard, infoOptions } from "../src/cards/info/card.ts";
import { saberFacts, saberLine, sabersOf } from "../src/cards/info/lightsaber.ts";
import { defineCommand } from "../src/command/define.ts";
import { choice, integer, named } from "../src/command/kinds.ts";
import { firstOf, monsterName, nothing, oneOf, plus } from "../src/language/listen.ts";
import { at, oncePer, present } from "../src/lists.ts";
import {
  type Blow,
  blowDamage,
  chargeSaber,
  FULL_POWER,
  MODES,
  sizeOf,
  strike,
  type Target,
  UNSKILLED_PENALTY,
} from "../src/mechanics/lightsaber.ts";
import { Lexicon } from "../src/names/lexicon.ts";
import { beatitude } from "../src/options/items.ts";
import { MONSTERS } from "../src/options/names.ts";
import { Refusal } from "../src/refusal.ts";
import { forecast } from "../src/reply/forecast.ts";
import { amount, averaged } from "../src/reply/numbers.ts";
import type { Monster } from "../src/tables/rows.ts";
import { capitalized, counted, grouped, signed } from "../src/words.ts";

const wiki = "Lightsaber";
const COLORS = ["green", "blue", "red", "double"] as const;
type Color = (typeof COLORS)[number];

const withSizes = oncePer((monsters: Lexicon<Monster>) => {
  const sizes = (["small", "large"] as const).map((size) => ({ name: size, value: size }));
  return new Lexicon<Target>([...sizes, ...monsters.entries]);
});

const nameOf = (target: Target): string => (typeof target === "string" ? target : MONSTERS.show(target));

const target = named<Target>("small, large, or a monster's name", {
  search: (game, option) => {
    const search = MONSTERS.search(game, option);
    return { ...search, lexicon: withSizes(search.lexicon), expected: `small, large or ${search.expected}` };
  },
  show: nameOf,
});

const SABER = /light ?sab(er|re)|beamsword/;

export const lightsaber = [
  defineCommand({
    name: "lightsaber damage",
    summary: "The damage of one lightsaber blow",
    mechanic: "lightsaber",
    random: "on request",
    options: {
      color: choice("Which lightsaber; all side by side unless given", COLORS, {
        double: ["red double", "double red"],
      }),
      mode: choice("Unlit, lit, or with both blades of the double", MODES, { unlit: ["off"], lit: ["on"] })
        .phrase(String)
        .default("lit"),
      enchantment: integer("Its enchantment", -10, 10)
        .phrase((n) => signed(Number(n)))
        .default(0),
      buc: beatitude("lightsaber"),
      skill: choice("Your skill; restricted counts as unskilled", ["unskilled", "basic"], { unskilled: ["restricted"] })
        .phrase(String)
        .default("unskilled"),
      target: target.phrase((size) => `${size} target`).default("small"),
    },
    asked: {
      cues: [[5, SABER, /damage|dmg|\bhits?\b|hurt|best|better|against|\bvs\b/]],
      hears: {
        color: ({ text }) => /\bdouble\b/.exec(text)?.[0] ?? /\b(green|blue|red) (light|one)/.exec(text)?.[1],
        mode: oneOf({ unlit: /unlit|\boff\b/, double: /both blades|double mode/ }),
        enchantment: plus,
        target: firstOf(monsterName, oneOf({ large: /\b(large|big)\b/, small: /\bsmall\b/ })),
      },
    },
    examples: ["enchantment:3 target:large", "color:red target:Vecna"],
    run({ color, ...rest }, { game, seed }) {
      const { mode, enchantment, skill, target } = rest;
      if (mode === "double" && color && color !== "double") {
        throw new Refusal(`mode:double needs color:double, as the ${color} lightsaber has one blade.`, {
          options: ["mode"],
        });
      }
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
            nameOf(target) === "shade" && "Only a lit, blessed lightsaber hurts a shade.",
          ]),
        }),
      });
    },
  }),

  defineCommand({
    name: "lightsaber charge",
    summary: "What charging does to a lightsaber",
    mechanic: "lightsaber",
    random: "on request",
    options: {
      source: beatitude("charging"),
      buc: beatitude("lightsaber"),
      power: integer("Turns of power left", 0, FULL_POWER).default(0),
    },
    asked: { cues: [[6, SABER, /charg|power/]], hears: { buc: nothing } },
    examples: ["source:uncursed power:200"],
    run({ source, power }, { seed }) {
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
    },
  }),

  defineCommand({
    name: "lightsaber info",
    summary: "The lightsabers of one game, with their figures and facts",
    mechanic: "saberLore",
    options: infoOptions,
    asked: { cues: [[4.2, SABER]] },
    examples: [""],
    run({ section }, { game }) {
      const sabers = sabersOf(game);
      const lead = sabers.length ? `${sabers.length} kinds, with their damage when lit:` : "Many kinds.";
      return infoCard({ title: "Lightsabers", lead, lines: sabers.map(saberLine), wiki }, saberFacts(game), section);
    },
  }),
];
