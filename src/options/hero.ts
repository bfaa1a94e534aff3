// Options that describe the hero, shared so that every command names and explains them alike.

import { choice, integer, namedList } from "../command/kinds.ts";
import { Option, type Scope } from "../command/option.ts";
import type { Heard } from "../language/heard.ts";
import { firstOf, type Listener, number, numberBy } from "../language/listen.ts";
import { ALIGNMENTS, LUCKSTONES, type Luckstone, stoneLuck } from "../mechanics/hero.ts";
import { Refusal } from "../refusal.ts";
import { grouped } from "../words.ts";
import { ARTIFACTS } from "./names.ts";

export const ALIGNMENT_ALIASES = {
  lawful: ["law", "l"],
  neutral: ["balance", "neu", "n"],
  chaotic: ["chaos", "cha", "c"],
} as const;

const heardLuck = firstOf(numberBy("luck"), ({ rest }) =>
  /\bmax\w* luck/.test(rest) ? 10 : /\b(negative|bad) luck/.test(rest) ? -1 : undefined,
);

/** Luck above 10 can only mean that a luckstone is counted in. */
const countsStone = (heard: Heard): boolean => Number(heardLuck(heard)) > 10;

const heardStone: Listener = (heard) => {
  if (/\b(no|without an?) luck ?stone/.test(heard.text)) return undefined;
  const [stone, buc = "uncursed"] = /\b(?:(blessed|uncursed|cursed) )?luck ?stone/.exec(heard.text) ?? [];
  return stone || countsStone(heard) ? buc : undefined;
};

export const LAST_TURN = 10_000_000;
/** Stands in for a turn that nobody gave. */
export const USUAL_TURN = 5000;

export const alignment = choice("Your alignment now", ALIGNMENTS, ALIGNMENT_ALIASES)
  .phrase((side) => `${side} hero`)
  .fromHero("alignment")
  .hears(({ rest }) => /\b(lawful|neutral|chaotic)\b(?! (altar|temple|god|unicorn|<monster>))/.exec(rest)?.[1]);

export const level = integer("Your experience level", 1, 30)
  .fromHero("level")
  .hears(numberBy("(?<!dungeon )(?:level|lvl|xl|lv|exp)"));

export const int = integer("Your Intelligence", 3, 25)
  .phrase((n) => `Int ${n}`)
  .fromHero("int")
  .hears(numberBy("int|intelligence"));

export const charisma = integer("Your Charisma", 3, 25)
  .phrase((n) => `Charisma ${n}`)
  .fromHero("charisma")
  .hears(numberBy("cha|ch|charisma|chr"));

export const hp = integer("Your hit points, for the chance of dying", 1, 100_000).hears(
  numberBy("hp|hit ?points|health"),
);

export const baseLuck = integer("Base Luck, without a luckstone", -10, 10)
  .phrase((n) => `Luck ${n}`)
  .fromHero("luck")
  .hears((heard) => (countsStone(heard) ? Number(heardLuck(heard)) - stoneLuck("uncursed") : heardLuck(heard)));

export const fullLuck = integer("Luck, luckstone included", -13, 13)
  .phrase((n) => `Luck ${n}`)
  .fromHero(({ luck, luckstone }) =>
    luck === undefined && luckstone === undefined
      ? undefined
      : Number(luck ?? 0) + stoneLuck((luckstone ?? "none") as Luckstone),
  )
  .hears(heardLuck);

export const luckstone = choice("The luckstone that you carry", LUCKSTONES, {
  none: ["no", "false"],
  uncursed: ["yes", "true"],
})
  .phrase((stone) => (stone === "none" ? "no luckstone" : `${stone} luckstone`))
  .fromHero("luckstone")
  .hears(heardStone);

export const anger = integer("Your god's anger", 0, 1000).hears(
  firstOf(numberBy("anger"), ({ rest }) => (/\b(angry|angered|mad at)\b/.test(rest) ? 1 : undefined)),
);

export const record = integer("Your alignment record", -10_000, 100_000).hears(
  firstOf(numberBy("record|alignment"), ({ rest }) => (/\bnegative (alignment|record)/.test(rest) ? -1 : undefined)),
);

export const timeout = integer("Your prayer timeout", 0, 100_000).hears(numberBy("timeout"));

export const turn = integer("The turn counter", 1, LAST_TURN)
  .phrase((n) => `turn ${grouped(Number(n))}`)
  .fromHero("turn");

function withinGame(count: number, { option, game }: Scope): number {
  const most = game.tables.artifacts().length;
  if (count >= 0 && count <= most) return count;
  throw new Refusal(`${option} must be from 0 to ${most}, the artifacts that Pythia knows in ${game.title}.`, {
    options: [option],
  });
}

export const gifts = new Option<number>({
  ...integer("Artifacts that your god has given you so far", 0, 100).spec,
  resolve: (value, scope) => withinGame(Number(value), scope),
})
  .phrase((n) => (n === 0 ? "no gifts yet" : `gifts ${n}`))
  .fromHero("gifts")
  .hears(number(/(\d+) (?:previous |prior )?gifts?\b/));

/** The artifacts in a game so far: how many, and the names that are known. */
export interface Existing {
  readonly count: number;
  readonly names: readonly string[];
}

const COUNT = /(?:^|,) ?([+-]?\d{1,3}) ?(?=,|$)/;
const { spec: artifactList } = namedList(
  "Artifacts that exist in your game: a count, a comma list of names, or both",
  ARTIFACTS,
);

export const artifacts = new Option<Existing>({
  ...artifactList,
  partsOf: (value, game) => artifactList.partsOf?.(String(value).replace(COUNT, ""), game) ?? [],
  resolve: (value, scope) => {
    const typed = COUNT.exec(String(value))?.[1];
    const listed = String(value).replace(COUNT, "");
    const names = listed ? artifactList.resolve(listed, scope).map(({ name }) => name) : [];
    const count = withinGame(Number(typed ?? names.length), scope);
    if (count >= names.length) return { count, names };
    throw new Refusal(`artifacts counts ${count} but names ${names.length}.`, { options: [scope.option] });
  },
  show: ({ count, names }) => (count > names.length ? [count, ...names] : names).join(",") || "0",
  phrase: (value) => (String(value) === "0" ? "no artifacts yet" : `artifacts ${value}`),
})
  .fromHero("artifacts")
  .hears((heard) =>
    number(/(\d+) (?:other |existing )?arti(?:fact|e)?s?\b/, /\bartifacts (?:: )?(\d+)/)(heard)?.toString(),
  );

/** Every gift is an artifact that exists, so a lower count is raised. */
export function artifactsAfter(gifts: number, existing: Existing | undefined, caveat: (text: string) => void): number {
  if (existing && existing.count < gifts)
    caveat(`Counted ${gifts} artifacts, not ${existing.count}: each of your gifts is one.`);
  return Math.max(gifts, existing?.count ?? 0);
}

/** For a command that does not ask for gifts. */
export const artifactsWithGifts = artifacts.fromHero(({ artifacts: saved, gifts }) => {
  const names = String(saved ?? "")
    .replace(COUNT, "")
    .split(",")
    .filter(Boolean);
  const count = Number(COUNT.exec(String(saved))?.[1] ?? names.length);
  return Number(gifts) > count ? [gifts, ...names].join(",") : saved;
});
