// What a monster's card says, field by field.

import type { Game } from "../../src/games/games.ts";
import { alignmentOf } from "../../src/hero/hero.ts";
import { present } from "../../src/lists.ts";
import { HIGHEST_LEVEL } from "../../src/mechanics/monster/hit-points.ts";
import { offerings } from "../../src/mechanics/sacrifice/games.ts";
import { UNICORN_BONUS } from "../../src/mechanics/sacrifice/offer.ts";
import { freshValue, fullLuckGain, speciesCorpse, timeoutRelief } from "../../src/mechanics/sacrifice/value.ts";
import type { Field } from "../../src/reply/card.ts";
import { fieldsOf } from "../../src/reply/fields.ts";
import { weightText } from "../../src/tables/meanings.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { capitalized, grouped, listed, withArticle } from "../../src/words.ts";
import { intrinsicName } from "../eat/card.ts";
import { attacksText, roundText } from "./attacks.ts";
import { elberethText } from "./elbereth.ts";
import { hitPointsText } from "./hit-points.ts";
import { resistsText } from "./resistances.ts";

const UNALIGNED = -128;
const NOTABLE = [
  ...["unique", "undead", "demon", "flies", "swims", "phases", "tunnels", "hides", "teleports", "regenerates"],
  ...["sees invisible", "follows you", "mindless", "hates silver", "always peaceful"],
  ...["spellcaster", "fast", "reflects", "displaced image", "splits when hit", "vulnerable to fire"],
];

const HARMFUL_MEAL =
  /^(poisonous|acidic|inedible|sickening|hallucinogenic|stunning|polymorphing|mummy-rotted)( corpse)?$/;

/** makemon.c makemon, and mondata.h pm_invisible. */
export const isUnseen = ({ name, traits }: Monster, { tables }: Game): boolean =>
  name === "stalker" ||
  name === "black light" ||
  traits.includes("invisible") ||
  Boolean(tables.about().invisible?.includes(name));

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
  const harms = present(monster.traits.map((trait) => HARMFUL_MEAL.exec(trait)?.[1])).reverse();
  const { halfConveyed = [] } = tables.about();
  const gains = monster.conveys?.map((gain) => `${halfConveyed.includes(gain) ? "50% " : ""}${intrinsicName(gain)}`);
  const meal = present([stones, ...harms, species ? `${grouped(monster.nutrition)} nutrition` : "a glob"]).join(", ");
  return gains && !stones ? `${meal}; may give ${listed(gains, "or")}` : meal;
}

export const isOfferable = (monster: Monster, game: Game): boolean =>
  offerings.has(game) && monster.corpse && !hasTrait(monster, "rider");

function sacrificeText(monster: Monster, game: Game): string | undefined {
  const species = game.tables.corpseOf(monster);
  if (!species || !isOfferable(monster, game)) return undefined;
  if (species !== monster && hasTrait(monster, "undead")) return "too old to count, unless it is your own race";
  const rules = offerings.rulesIn(game);
  if (rules.isWorthless?.(species)) return "worthless";
  const corpse = speciesCorpse(species, rules, game.tables);
  const value = freshValue(corpse);
  if (corpse.unicorn)
    return `value ${value + UNICORN_BONUS}, but never offer it if you or the altar are ${corpse.unicorn}`;
  const luck = fullLuckGain(0, value);
  const gain = `${luck ? `Luck +${luck}, or ` : ""}${timeoutRelief(value, "neutral")} turns off the timeout`;
  const kin = game.tables.races().filter((race) => rules.isKin(species, race, game.tables));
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

export function monsterFields(monster: Monster, game: Game): Field[] {
  const { symbol, color, difficulty, level, speed, ac, mr, alignment, size, weight, experience } = monster;
  return fieldsOf({
    Symbol: `${symbol === " " ? "a blank" : symbol}, ${color}`,
    Difficulty: difficulty,
    Level: level > HIGHEST_LEVEL && !game.tables.about().trueLevels ? `${level} (stands for fixed HP)` : level,
    HP: hitPointsText(monster, game),
    Speed: speed,
    AC: ac,
    MR: mr,
    Attacks: attacksText(monster, game),
    "Melee round": roundText(monster),
    Resists: resistsText(monster, game),
    "Hurt only by": monster.enchantmentToHit && `a +${monster.enchantmentToHit} or better weapon`,
    Traits: present([
      isUnseen(monster, game) && "invisible",
      ...NOTABLE.filter((trait) => hasTrait(monster, trait)),
    ]).join(", "),
    Elbereth: elberethText(monster, game),
    Corpse: corpseText(monster, game),
    Sacrifice: sacrificeText(monster, game),
    Found: foundText(monster),
    Alignment: alignment === UNALIGNED ? "unaligned" : `${alignmentOf(alignment)} (${alignment})`,
    Size: `${size}, weight ${weightText(weight, game.tables)}`,
    Experience: experience,
  });
}
