// What makes a monster dangerous and what stops it, from data/knowledge/monsters.
import type { Game } from "../../src/games/games.ts";
import type { MonsterEntry } from "../../src/knowledge/entries.ts";
import { borrowing, coreOf, isReadWhole, knowledgeOf } from "../../src/knowledge/knowledge.ts";
import { oncePer, present, unique } from "../../src/lists.ts";
import type { Card } from "../../src/reply/card.ts";
import type { Attack, Monster } from "../../src/tables/rows.ts";
import { capitalized, listed } from "../../src/words.ts";
import { blowsText, isContact, isPassive, tableDangersOf } from "./attacks.ts";

export const covers = ({ effects, how }: MonsterEntry, attack: Attack): boolean =>
  effects.includes(attack.effect) && (how.length ? how.includes(attack.how) : isContact(attack));

/** The entries about each monster by name, and those about attacks. */
const entriesIn = oncePer((game: Game) => {
  const entries = knowledgeOf(game).monsters();
  const own = new Map<string, MonsterEntry[]>();
  for (const entry of entries) for (const name of entry.about) own.set(name, [...(own.get(name) ?? []), entry]);
  return { own, ofAttacks: entries.filter(({ effects }) => effects.length) };
});

/** The monster's own entry, then those of its attacks, worst first. */
export function entriesFor(monster: Monster, game: Game): MonsterEntry[] {
  const { own, ofAttacks } = entriesIn(game);
  // Only the first passive attack ever works (uhitm.c passive).
  const attacks = monster.attacks.filter((attack) => !isPassive(attack) || attack === monster.attacks.find(isPassive));
  const found = own.get(monster.name)?.slice() ?? [];
  for (const entry of ofAttacks) if (attacks.some((attack) => covers(entry, attack))) found.push(entry);
  return found;
}

/** The head of a card, and what Details adds to it. */
export interface Threat extends Pick<Card, "tone" | "warnings" | "lead" | "assuming" | "sections"> {
  /** The worst of it, for a card that leads with something else. */
  readonly danger?: string;
  /** Dangers that the head has no room for. */
  readonly others: readonly string[];
  readonly notes: readonly string[];
}

const weaponNeeded = ({ enchantmentToHit }: Monster): string | undefined =>
  enchantmentToHit ? `Needs a +${enchantmentToHit} weapon.` : undefined;

function fromEntries(monster: Monster, [first, ...rest]: readonly MonsterEntry[]): Threat | undefined {
  if (!first) return undefined;
  const told = rest.map(({ danger, stops }) => `${danger} ${stops}`);
  // A monster's own entry already sums up its attacks.
  const sumsUp = first.about.length > 0;
  return {
    tone: [first, ...rest].some(({ deadly }) => deadly) ? "deadly" : "risky",
    danger: first.danger,
    warnings: [first.danger],
    lead: first.stops,
    assuming: weaponNeeded(monster),
    others: sumsUp ? [] : told,
    sections: sumsUp && told.length ? [{ title: "Attack by attack", lines: told }] : [],
    notes: [
      ...unique([first, ...rest].flatMap(({ notes }) => notes)),
      "Its dangers and remedies were read from the source.",
    ],
  };
}

const fromBlows = (monster: Monster, game: Game): Threat => ({
  tone: "plain",
  lead: blowsText(monster, game),
  assuming: weaponNeeded(monster),
  others: [],
  notes: [],
});

function fromTable(monster: Monster, game: Game): Threat {
  const { deadly, dangers } = tableDangersOf(monster);
  if (!dangers.length) return fromBlows(monster, game);
  const danger = `${capitalized(listed(dangers))}.`;
  return { ...fromBlows(monster, game), tone: deadly ? "deadly" : "risky", danger, warnings: [danger] };
}

export function threatOf(monster: Monster, game: Game): Threat {
  if (!isReadWhole(game)) return fromTable(monster, game);
  return fromEntries(monster, entriesFor(monster, game)) ?? fromBlows(monster, game);
}

const attackKinds = ({ attacks }: Monster): string =>
  unique(attacks.map(({ how, effect }) => `${how} ${effect}`))
    .sort()
    .join();

/** For a question about remedies. A variant borrows them only if its parent's monster attacks in the same ways. */
export function remediesFor(monster: Monster, game: Game): Threat {
  const own = threatOf(monster, game);
  const from = coreOf(game);
  if (from === game) return own;
  const twin = from.tables.findMonster(monster);
  const lent = twin && attackKinds(twin) === attackKinds(monster) && fromEntries(monster, entriesFor(twin, from));
  if (lent) return { ...lent, warnings: present([borrowing(game, from), lent.danger]) };
  return { ...own, assuming: present([own.assuming, `Pythia has not read what stops it in ${game.title}.`]).join(" ") };
}
