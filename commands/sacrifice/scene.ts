// From what a player says about a corpse and a hero to the state that the rules take.

import { firstOf, type Listener, numberBy } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import type { Context } from "../../src/command/define.ts";
import { integer, named } from "../../src/command/kinds.ts";
import type { Values } from "../../src/command/option.ts";
import { asAged } from "../../src/command/options/corpse.ts";
import * as hero from "../../src/command/options/hero.ts";
import { MONSTERS, race, role } from "../../src/command/options/names.ts";
import type { Game } from "../../src/games/games.ts";
import { type Character, legalCharacter } from "../../src/hero/character.ts";
import { stoneLuckIn } from "../../src/hero/derive.ts";
import type { HeroAlignment } from "../../src/hero/hero.ts";
import { type God, godOf, inGehennom, type Place } from "../../src/mechanics/gods/standing.ts";
import {
  type Believer,
  type Corpse,
  type Offering,
  type SacrificeRules,
  type SacrificeStatus,
  VARIANT_STATUS,
} from "../../src/mechanics/sacrifice/rules.ts";
import { plainCorpse, speciesCorpse } from "../../src/mechanics/sacrifice/value.ts";
import { roleNames } from "../../src/names/characters.ts";
import { Refusal } from "../../src/refusal.ts";
import { hasTrait, type Monster, type Race, type Role } from "../../src/tables/rows.ts";
import { grouped } from "../../src/words.ts";

/** For a question that names no corpse. The reply shows it in the command. */
const MIDDLING = 10;
const UNICORNS = { lawful: "white unicorn", neutral: "gray unicorn", chaotic: "black unicorn" } as const;

/** The monsters that are named as the dead: "sacrifice a samurai", "a priest corpse". */
const namedDead = ({ rest, monsters }: Mentions): Mentions["monsters"] => {
  const parts = rest.split("<monster>");
  const leadIn = /\b(sac\w*|offer\w*|kill\w*|dead|from) (\S+ ){0,2}$/;
  return monsters.filter((_, i) => leadIn.test(parts[i] ?? "") || parts[i + 1]?.startsWith(" corpse"));
};

/** In "the first gift of a samurai", a monster's name is the hero's role. */
export function giftedRole(heard: Mentions): string | undefined {
  if (!/\bgifts?\b/.test(heard.rest)) return undefined;
  const living = heard.monsters.filter((each) => !namedDead(heard).includes(each));
  return living.flatMap(({ row }) => roleNames(heard.game.tables).known(row.name))[0]?.name;
}

const heardCorpse: Listener = (heard) => {
  const { rest, race } = heard;
  const monsters = giftedRole(heard) ? namedDead(heard) : heard.monsters;
  if (/\b(difficulty|diff)\b.{0,6}\d|\d (difficulty|diff)\b/.test(rest)) return undefined;
  // In "a human sacrifices a werewolf", the corpse comes after the verb.
  const corpse = /<monster> (sac|offer)\w* .*<monster>/.test(rest) ? monsters[1] : monsters[0];
  if (corpse) return corpse.row.name;
  if (/\b(own|same) (race|kind|species)/.test(rest)) return race ?? "human";
  // Which cat is not said, so the names that fit are offered.
  if (/\bcats?\b/.test(rest)) return "cat";
  if (!/unicorn/.test(rest)) return undefined;
  const own = hero.alignment.spec.listener?.(heard) ?? "neutral";
  const side =
    /(lawful|neutral|chaotic) unicorn/.exec(rest)?.[1] ??
    (/co-?aligned unicorn|my (own )?alignment/.test(rest) ? own : undefined);
  const rival = /cross-? ?aligned unicorn/.test(rest) ? (own === "lawful" ? "chaotic" : "lawful") : undefined;
  return UNICORNS[(side ?? rival) as keyof typeof UNICORNS] ?? "unicorn";
};

/** A saved role, race or alignment yields to what was typed, and to those of the three that come before it. */
function legal(value: Role | Race | HeroAlignment, others: Readonly<Record<string, unknown>>, game: Game): boolean {
  const { status, ...known } = others as Partial<Character & Circumstances>;
  const field = typeof value === "string" ? "alignment" : value.kind;
  return legalCharacter(game, { ...known, [field]: value }, status?.has("converted") ?? false) !== undefined;
}

const OLD = /\b(old|stale|tainted|rotting|rotten|ages ago|a while (ago|back))\b/;

export const offeringOptions = {
  monster: named("The monster whose corpse you offer", MONSTERS).hears(asAged(heardCorpse, OLD, /acid blob/)),
  difficulty: integer("In place of monster: the difficulty of an ordinary one", 1, 50).hears(
    firstOf(numberBy("difficulty|diff"), (heard) => (heardCorpse(heard) ? undefined : MIDDLING)),
  ),
  alignment: hero.anyAlignment.savedIf(legal),
  luck: hero.baseLuck.default(0),
  luckstone: hero.luckstone.default("none"),
  anger: hero.anger.default(0),
  record: hero.record.default(10),
  timeout: hero.timeout.default(0),
  level: hero.level.default(10),
  role: role.savedIf(legal),
  race: race.savedIf(legal),
  gifts: hero.gifts.default(0),
  artifacts: hero.artifacts,
  eaten: integer("Percent of the corpse that has been eaten", 0, 99)
    .default(0)
    .hears(({ text }) => (/half.eaten/.test(text) ? 50 : undefined)),
};

interface Circumstances {
  readonly altar?: God;
  readonly place?: Place;
  readonly turn?: number;
  readonly age?: number;
  readonly status: ReadonlySet<SacrificeStatus>;
}

export type OfferingQuestion = Values<typeof offeringOptions> & Circumstances;

export interface Scene {
  readonly offering: Offering;
  readonly rules: SacrificeRules;
  readonly character: Character;
  readonly turn: number;
  /** The monster asked about, when the corpse that it leaves is another's. */
  readonly undead?: Monster;
}

/** The corpse of a zombie, mummy or vampire is made this old (mon.c make_corpse). */
const UNDEAD_CORPSE_AGE = 100;

function corpseFor(question: OfferingQuestion, race: Race, game: Game, rules: SacrificeRules): Corpse {
  const { monster, difficulty, age = 0, eaten } = question;
  if (monster && difficulty !== undefined) {
    throw new Refusal("Give monster or difficulty, not both: the monster sets the difficulty.");
  }
  if (difficulty !== undefined) return plainCorpse(difficulty, age, eaten);
  if (!monster)
    throw new Refusal("Say what you offer: a monster, as in monster:troll, or its difficulty, as in difficulty:12.");
  const details = { options: ["monster"] };
  if (!game.hasOwnTables)
    throw new Refusal(`Pythia has no monster table for ${game.title}; give difficulty instead.`, details);
  if (hasTrait(monster, "rider")) throw new Refusal(`Offering ${monster.name} is not covered: Riders revive.`, details);
  const species = game.tables.corpseOf(monster);
  if (!species) throw new Refusal(`${monster.name} leaves no corpse to offer.`, details);
  const born = species !== monster && hasTrait(monster, "undead") ? UNDEAD_CORPSE_AGE : 0;
  const corpse = speciesCorpse(species, rules, game.tables, race);
  return { ...corpse, leftBy: species === monster ? undefined : monster, age: age + born, eaten };
}

function altarFor({ altar, place = "dungeon" }: OfferingQuestion, own: God): God {
  const details = { options: ["altar", "place"] };
  if (place === "sanctum" && altar && altar !== "moloch")
    throw new Refusal("The Sanctum's altar is Moloch's.", details);
  if (place === "astral" && altar === "moloch") throw new Refusal("Moloch has no altar on the Astral Plane.", details);
  return altar ?? (inGehennom(place) ? "moloch" : own);
}

/** A record needs a late enough turn, so a turn that nobody gave is moved to fit it. */
function turnFor({ record, turn }: OfferingQuestion, character: Believer, rules: SacrificeRules): number {
  const capOn = (now: number): number => rules.recordCap(now, character);
  const now = turn ?? hero.USUAL_TURN + 200 * Math.max(0, record - capOn(hero.USUAL_TURN));
  if (record <= capOn(now)) return now;
  const grows = capOn(now + 200) > capOn(now);
  const when = grows ? `on turn ${grouped(now)}: ${capOn(0)}, plus 1 for each 200 turns` : "in this game";
  throw new Refusal(`record can be at most ${capOn(now)} ${when}.`, { options: ["turn", "record"] });
}

/** Unless the race has gods of its own. */
const pantheonOf = ({ role, race }: Character): Role["gods"] =>
  role.exceptions?.some((other) => other.gods && (other.race ?? race.name) === race.name) ? undefined : role.gods;

export function sceneOf(question: OfferingQuestion, { game, rules, caveat }: Context<SacrificeRules>): Scene {
  const { luck, luckstone, anger, record, timeout, level, gifts, status, monster, place = "dungeon" } = question;
  const foreign = status.size > 0 && VARIANT_STATUS.find((word) => status.has(word) && !rules.ownStatus.includes(word));
  if (foreign)
    throw new Refusal(`status:${foreign} means nothing to an offering in ${game.title}.`, { options: ["status"] });
  const character = rules.character(game, question, status);
  const { alignment } = character;
  const corpse = corpseFor(question, character.race, game, rules);
  const turn = turnFor(question, character, rules);
  // Only a role that the player named has gods that they would recognize.
  const gods = question.role && pantheonOf(character);
  const godName = (god: God): string =>
    god === "moloch" ? "Moloch" : (gods?.[god] ?? (god === alignment ? "your god" : `the ${god} god`));
  const offering: Offering = {
    corpse,
    altar: altarFor(question, godOf(alignment)),
    place,
    alignment,
    role: character.role,
    race: character.race,
    luck,
    luckstone,
    stoneBonus: stoneLuckIn(game, { luckstone, role: character.role }),
    anger,
    record,
    recordCap: rules.recordCap(turn, character),
    timeout,
    level,
    gifts,
    artifacts: hero.artifactsAfter(gifts, question.artifacts, caveat),
    converted: status.has("converted"),
    status,
    godName,
    giftPool: rules.giftPool(game.tables, character.role, status),
    tables: game.tables,
    worshipper: character.row,
  };
  const uncovered = rules.uncovered?.(offering, rules);
  if (uncovered) throw new Refusal(`Pythia does not cover ${uncovered} in ${game.title}.`);
  return { offering, rules, character, turn, undead: monster && monster.name !== corpse.name ? monster : undefined };
}
