// The options that describe the hero in a fight, and the monster as a target.

import { numberBy } from "../../ask/listen.ts";
import type { Game } from "../../games/games.ts";
import type { Gear } from "../../hero/gear.ts";
import { gearName, slotOf } from "../../hero/gear.ts";
import type { Hero } from "../../hero/hero.ts";
import { RANKS, type Rank } from "../../hero/skills.ts";
import type { Fighter, FighterStatus, Hand, MonsterStatus, Target } from "../../mechanics/attack/fighter.ts";
import { EXPERT, MONSTER_STATUS } from "../../mechanics/attack/fighter.ts";
import type { AttackRules } from "../../mechanics/attack/rules.ts";
import { isBash } from "../../mechanics/attack/swing.ts";
import { type Weapon, weaponLists, weaponOf } from "../../mechanics/combat/weapon.ts";
import { Refusal } from "../../refusal.ts";
import type { Scalar } from "../../reply/card.ts";
import type { Monster } from "../../tables/rows.ts";
import { signed, withArticle } from "../../words.ts";
import type { Context } from "../define.ts";
import { choice, integer, statusOf } from "../kinds.ts";
import { Option, type Values } from "../option.ts";
import type { Takes } from "../parts.ts";
import * as gear from "./gear.ts";
import * as hero from "./hero.ts";
import { race, role } from "./names.ts";

type Held = Hero["weapon"];

export const refusal = (option: string, problem: string): Refusal =>
  new Refusal(`${option}: ${problem}.`, { options: [option] });

/** An item that no field of the hero holds. */
export const otherWeapon = (description: string): Option<Held> =>
  new Option({ ...gear.weapon.spec, description, fromHero: undefined, heroField: undefined, heroFields: undefined });

export const skillUsed = (held: Held): string => (held === "none" ? "bare hands" : (held.item.skill ?? ""));

/** A list of fighting skills that leaves one out means that it is untrained. A list of spell schools says nothing. */
function savedRank({ skills }: Partial<Hero>, skill: string): Rank | undefined {
  const fights = [...(skills?.keys() ?? [])].some((name) => !name.endsWith(" spells"));
  return skills?.get(skill) ?? (fights ? "unskilled" : undefined);
}

const readHeld = (typed: Scalar, game: Game): Held => gear.weapon.read(typed, { option: "", game, note: () => {} });

const rank = (description: string): Option<Rank> =>
  choice(description, RANKS, { unskilled: ["restricted"], "grand master": ["grandmaster", "gm"] });

/** The rank in the skill of whatever another option holds. */
export const rankFor = (option: string, description: string): Option<Rank> =>
  rank(description).fromHero(["skills"], (saved, { given, game }) => {
    const typed = given[option];
    const held =
      typed !== undefined ? readHeld(typed, game) : option === "weapon" ? (saved.weapon ?? "none") : undefined;
    return held && savedRank(saved, skillUsed(held));
  });

const rings = (name: string): Option<number, true> =>
  integer(`The sum of your rings of increase ${name}`, -20, 20)
    .phrase((n) => (n === 0 ? "" : `${name} ${signed(Number(n))}`))
    .fromHero(["wearing"], ({ wearing = [] }) => {
      const worn = wearing.filter(({ item }) => item.name === `ring of increase ${name}`);
      return worn.length ? worn.reduce((total, ring) => total + weaponOf(ring).plus, 0) : undefined;
    })
    .default(0);

/** What counts by hand and from afar. */
export const bodyOptions = {
  strength: hero.strength.default("16"),
  dexterity: hero.HERO.dexterity.hears(numberBy("dex|dx|dexterity")).default(14),
  luck: hero.fullLuck.default(0),
  role: role.default("valkyrie"),
  race: race.default("human"),
  accuracy: rings("accuracy"),
  "damage-bonus": rings("damage"),
};

export const handOptions = {
  weapon: gear.weapon.default("none"),
  skill: rankFor("weapon", "Your skill with that weapon, or with bare hands")
    .phrase((name) => `${name} skill`)
    .default("basic"),
  offhand: otherWeapon("Your second weapon, if you are two-weaponing")
    .phrase((name) => (name === "none" ? "" : `offhand ${name}`))
    .default("none"),
  "offhand-skill": rankFor("offhand", "Your skill with the second weapon").default("basic"),
  "two-weapon-skill": rank("Your skill in two weapon combat")
    .fromHero(["skills"], (saved, { given }) => (given.offhand ? savedRank(saved, "two weapons") : undefined))
    .default("basic"),
};

/** The words of `WORN` that a saved hero stands for, for `withHeroWords`. A ring's material is never known. */
export function wornWords({ wearing = [] }: Partial<Hero>): (FighterStatus | false)[] {
  const inSlot = (slot: string): Gear | undefined => wearing.find((piece) => slotOf(piece) === slot);
  const [suit, gloves] = [inSlot("body"), inSlot("gloves")];
  return [
    suit !== undefined && !/\brobe\b/.test(suit.item.name) && "body-armor",
    inSlot("shield") !== undefined && "shield",
    gloves !== undefined && (weaponOf(gloves).buc === "blessed" ? "blessed-gloves" : "gloves"),
  ];
}

export const targetOptions = {
  "monster-status": statusOf(MONSTER_STATUS, { asleep: ["sleeping"], paralyzed: ["frozen"], fleeing: ["scared"] }),
  "monster-ac": integer("Its armor class, if it wears armor", -40, 20),
};

/** For `takes.state`: what a "sleeping" before a monster's name stands for. */
export const asleepIfSleeping: Takes["state"] = ({ text }) =>
  /^sleeping$/i.test(text) ? { "monster-status": "asleep" } : undefined;

export const NO_STATUS: ReadonlySet<never> = new Set();

export function targetOf(
  question: { monster: Monster; "monster-status"?: ReadonlySet<MonsterStatus>; "monster-ac"?: number },
  game: Game,
): Target {
  const { monster, "monster-ac": ac = monster.ac, "monster-status": status = NO_STATUS } = question;
  if (/^(long worm tail|mail daemon)$/.test(monster.name))
    throw refusal("monster", `a ${monster.name} cannot be fought by itself`);
  return { monster, ac, status, lists: weaponLists(game.tables) };
}

type Body = Values<typeof bodyOptions> & { readonly level: number };
type Setting = Pick<Context<AttackRules>, "game" | "rules" | "caveat">;

/** The hero with one thing in hand. Nothing is checked but the race. */
export function fighterWith(
  main: Hand,
  body: Body,
  status: Fighter["status"],
  game: Game,
  rules: AttackRules,
): Fighter {
  const { role, race, level, strength, dexterity, luck, accuracy } = body;
  if (rules.uncoveredRaces.includes(race.name))
    throw refusal("race", `${withArticle(race.name)} has attacks of its own in ${game.title}, which are not covered`);
  const damageBonus = body["damage-bonus"];
  return {
    role,
    race,
    level,
    strength,
    dexterity,
    luck,
    accuracy,
    damageBonus,
    status,
    main,
    off: undefined,
    twoWeaponRank: 0,
  };
}

const MOST_ENCHANTED = 99;

export function possibleWeapon(option: string, held: Gear, game: Game): Weapon {
  const weapon = weaponOf(held);
  const material = held.parts.find(({ kind }) => kind === "material")?.value;
  if (material && material !== held.item.material)
    throw refusal(option, `${game.title} has no ${material} ${gearName(held)}`);
  if (Math.abs(weapon.plus) > MOST_ENCHANTED) throw refusal(option, `no enchantment goes beyond ${MOST_ENCHANTED}`);
  return weapon;
}

/** What is held for melee, in the option of that name. */
export function handOf(option: string, held: Held, named: Rank, { game, rules, caveat }: Setting): Hand {
  const rank = RANKS.indexOf(named);
  if (held === "none") return { rank };
  const weapon = possibleWeapon(option, held, game);
  const { item } = weapon;
  const name = gearName(held);
  if (!item.skill || item.class === "gem" || !(item.damage || isBash(item)))
    throw refusal(option, `${name} is not a weapon, and hitting with other things is not covered`);
  if (/boomerang|spoon|grenade|dynamite/.test(item.name)) throw refusal(option, `${name} is not covered in melee`);
  if (rank > EXPERT) caveat(`No weapon skill goes above expert, so ${named} counts as that.`);
  if (weapon.poisoned && !(rules.poisonsInMelee && weaponLists(game.tables).poisonable.includes(item.name)))
    caveat(`Poison on ${withArticle(item.name)} does nothing in melee in ${game.title}.`);
  return { weapon, rank: Math.min(rank, EXPERT) };
}

/** The hero in melee. */
export function fighterOf(
  question: Body & Values<typeof handOptions> & { readonly status?: Fighter["status"] },
  setting: Setting,
): Fighter {
  const main = handOf("weapon", question.weapon, question.skill, setting);
  const fighter = fighterWith(main, question, question.status ?? NO_STATUS, setting.game, setting.rules);
  if (question.offhand === "none") return fighter;
  const off = handOf("offhand", question.offhand, question["offhand-skill"], setting);
  if (!main.weapon || [main, off].some(({ weapon }) => weapon?.item.hands === 2))
    throw refusal("offhand", "two-weaponing needs a one-handed weapon in each hand");
  if (off.weapon?.artifact && !setting.rules.offhandArtifacts)
    throw refusal("offhand", `an artifact resists being held second in ${setting.game.title}; make it the weapon`);
  return { ...fighter, off, twoWeaponRank: Math.min(EXPERT, RANKS.indexOf(question["two-weapon-skill"])) };
}
