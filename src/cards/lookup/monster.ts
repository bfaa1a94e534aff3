import { formatLine } from "../../command/line.ts";
import { type Game, supports } from "../../games/game.ts";
import { groupBy, present } from "../../lists.ts";
import { alignmentOf, kinOf } from "../../mechanics/hero.ts";
import { UNICORN_BONUS } from "../../mechanics/sacrifice/offer.ts";
import { baseValue, fullLuckGain, speciesCorpse, timeoutRelief } from "../../mechanics/sacrifice/value.ts";
import { type Glyph, glyphText, shownAs } from "../../names/glyphs.ts";
import { monsterName } from "../../names/things.ts";
import { Refusal } from "../../refusal.ts";
import type { Card, Field, Lead } from "../../reply/card.ts";
import { hasTrait, type Monster, type MonsterKey } from "../../tables/rows.ts";
import { capitalized, counted, grouped, listed, quoted, withArticle } from "../../words.ts";
import { intrinsicName } from "../meal.ts";
import { attacksText, dangersOf, roundText } from "./attacks.ts";
import { fieldsOf, shown } from "./fields.ts";

const SCARED = "scares it";
const HERO_SPEED = 12;
const UNALIGNED = -128;
const NOTABLE = [
  ...["unique", "undead", "demon", "flies", "swims", "phases", "tunnels", "hides", "teleports", "regenerates"],
  ...["sees invisible", "follows you", "mindless", "hates silver", "always peaceful"],
];

/** makemon.c makemon, and mondata.h pm_invisible. */
const isUnseen = ({ name }: Monster, { tables }: Game): boolean =>
  name === "stalker" || name === "black light" || Boolean(tables.about().invisible?.includes(name));

function corpseText(monster: Monster, { tables }: Game): string {
  const species = tables.corpseOf(monster);
  if (!tables.mealOf(monster)) return "none";
  if (species && species !== monster) {
    return species.name === monster.name
      ? "that of its human form"
      : `${hasTrait(monster, "undead") ? "an old" : "one"} ${species.name} corpse`;
  }
  if (hasTrait(monster, "rider")) return "fatal to eat, and it revives";
  const stones = hasTrait(monster, "petrifies on touch")
    ? "stones you if touched or eaten"
    : monster.name === "Medusa" && "stones you if eaten";
  const harms = ["poisonous", "acidic"].filter((trait) => hasTrait(monster, trait));
  const gains = monster.conveys?.map(intrinsicName);
  const meal = present([stones, ...harms, species ? `${grouped(monster.nutrition)} nutrition` : "a glob"]).join(", ");
  return gains && !stones ? `${meal}; may give ${listed(gains, "or")}` : meal;
}

function elberethText(monster: Monster, { tables }: Game): string {
  const has = (list: readonly MonsterKey[]): boolean =>
    list.some(({ name, form }) => name === monster.name && form === monster.form);
  const { ignoresElbereth, ignoresScareMonster, sometimesIgnoresScareMonster } = tables.elbereth();
  if (!has(ignoresElbereth)) return SCARED;
  if (has(sometimesIgnoresScareMonster)) return "ignored; scare monster works unless it is lawful";
  return has(ignoresScareMonster) ? "ignored, and so is scare monster" : "ignored, but scare monster works";
}

const isOfferable = (monster: Monster, game: Game): boolean =>
  supports(game, "sacrifice") && monster.corpse && !hasTrait(monster, "rider");

function sacrificeText(monster: Monster, game: Game): string | undefined {
  const species = game.tables.corpseOf(monster);
  if (!species || !isOfferable(monster, game)) return undefined;
  if (species !== monster && hasTrait(monster, "undead")) return "too old to count, unless it is your own race";
  const corpse = speciesCorpse(species);
  const value = baseValue(corpse, game.rules.sacrifice);
  if (corpse.unicorn)
    return `value ${value + UNICORN_BONUS}, but never offer it if you or the altar are ${corpse.unicorn}`;
  const luck = fullLuckGain(0, value);
  const gain = `${luck ? `Luck +${luck}, or ` : ""}${timeoutRelief(value, "neutral")} turns off the timeout`;
  const kin = game.tables.races().filter(({ name }) => hasTrait(species, kinOf(name)));
  const caveat = kin.length
    ? `; own race for ${withArticle(
        listed(
          kin.map(({ name }) => name),
          "or",
        ),
      )}`
    : corpse.undead
      ? "; undead can count 1 more"
      : "";
  return `value ${value}: ${gain} (chaotic: ${timeoutRelief(value, "chaotic")})${caveat}`;
}

function foundText({ frequency, generates, group, genocidable }: Monster): string {
  const where =
    generates.length && frequency ? `${listed(generates.map(capitalized))}, frequency ${frequency}` : "never at random";
  return present([where, group && `in ${listed(group, "or")} groups`, !genocidable && "cannot be genocided"]).join(
    "; ",
  );
}

function monsterFields(monster: Monster, game: Game): Field[] {
  const { symbol, color, difficulty, level, speed, ac, mr, alignment, resists, size, weight, experience } = monster;
  return fieldsOf({
    Symbol: `${symbol === " " ? "a blank" : symbol}, ${color}`,
    Difficulty: difficulty,
    Level: level > 49 ? `${level} (stands for fixed HP)` : level,
    Speed: speed,
    AC: ac,
    MR: mr,
    Attacks: attacksText(monster),
    "Melee round": roundText(monster),
    Resists: resists?.join(", ") ?? "nothing",
    "Hurt only by": monster.enchantmentToHit && `a +${monster.enchantmentToHit} or better weapon`,
    Traits: present([
      isUnseen(monster, game) && "invisible",
      ...NOTABLE.filter((trait) => hasTrait(monster, trait)),
    ]).join(", "),
    Elbereth: supports(game, "elbereth") ? elberethText(monster, game) : undefined,
    Corpse: corpseText(monster, game),
    Sacrifice: sacrificeText(monster, game),
    Found: foundText(monster),
    Alignment: alignment === UNALIGNED ? "unaligned" : `${alignmentOf(alignment)} (${alignment})`,
    Size: `${size}, weight ${grouped(weight)}`,
    Experience: experience,
  });
}

/** The figures that a monster's card opens with. */
export function statBlock(monster: Monster, game: Game): Pick<Card, "lead" | "lines" | "fields"> {
  const fields = monsterFields(monster, game);
  const text = (label: string): string | undefined => fields.find((field) => field.label === label)?.text;
  const { symbol, color, difficulty, speed, ac, mr } = monster;
  const pace = speed === HERO_SPEED ? "same as" : speed > HERO_SPEED ? "faster than" : "slower than";
  const body = present([text("Size"), text("Alignment"), text("Experience") && `${text("Experience")} experience`]);
  return {
    lead: capitalized(
      present([difficulty !== undefined && `difficulty ${difficulty}`, `level ${text("Level")}`]).join(", ") +
        `, speed ${speed} (${pace} your ${HERO_SPEED}), AC ${ac}, MR ${mr}`,
    ),
    lines: [
      symbol === " "
        ? { label: "Symbol", text: `a blank space, ${color}` }
        : { label: "Symbol", code: symbol, text: color },
      ...shown(fields, ["Symbol", "Difficulty", "Level", "Speed", "AC", "MR", "Size", "Alignment", "Experience"]),
      { label: "Body", text: body.join("; ") },
    ],
    fields,
  };
}

function leadsOf(monster: Monster, game: Game): Lead[] {
  const given = { monster: monsterName(monster), game: game.id };
  return present([
    isOfferable(monster, game) && { label: "Sacrifice it", line: formatLine("sacrifice", given) },
    supports(game, "eating") && game.tables.mealOf(monster) && { label: "Eat it", line: formatLine("eat", given) },
  ]);
}

export function monsterCard(monster: Monster, game: Game): Card {
  const { name, symbol, color, traits } = monster;
  const heading = { title: capitalized(monsterName(monster)), wiki: name };
  if (hasTrait(monster, "randomized")) {
    const lead = "Its level, attacks and resistances are rolled anew in each game, so no table can give them.";
    const fields = fieldsOf({ Symbol: `${symbol}, ${color}`, Figures: "rolled anew in each game" });
    return {
      ...heading,
      lead,
      lines: [{ label: "Symbol", code: symbol, text: color }],
      fields,
      facts: { name, symbol, color, traits },
    };
  }
  const { deadly, dangers } = dangersOf(monster);
  return {
    ...heading,
    ...statBlock(monster, game),
    tone: deadly ? "deadly" : dangers.length ? "risky" : "plain",
    warnings: present([dangers.length && `${capitalized(listed(dangers))}.`]),
    notes: present([
      supports(game, "elbereth") && elberethText(monster, game) === SCARED && game.rules.elbereth.limits,
    ]),
    leads: leadsOf(monster, game),
    facts: monster,
  };
}

export function symbolCard(glyph: Glyph, game: Game): Card {
  const symbol = glyphText(glyph);
  const monsters = shownAs(glyph, game.tables);
  if (!monsters.length)
    throw new Refusal(`name: no monster in ${game.title} is shown as ${quoted(symbol)}.`, { options: ["name"] });
  const fields = [...groupBy(monsters, ({ color }) => color)].map(([color, alike]) => ({
    label: capitalized(color),
    text: alike.map(monsterName).join(", "),
  }));
  return {
    title: `Monsters shown as ${symbol}`,
    lead: `${counted(monsters.length, "monster")}, by color:`,
    lines: fields,
    fields,
    offer: { prompt: "Look one up", option: "name", choices: monsters.map(monsterName) },
  };
}
