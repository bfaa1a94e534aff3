// Options that describe the hero, shared so that every command names and explains them alike.

import { firstOf, type Listener, number, numberBy } from "../../ask/listen.ts";
import type { Mentions } from "../../ask/mentions.ts";
import { stoneLuck, stoneLuckIn } from "../../hero/derive.ts";
import type { Alignment, Existing, Hero } from "../../hero/hero.ts";
import { ALIGNMENTS, HERO_ALIGNMENTS, LUCKSTONES } from "../../hero/hero.ts";
import type { Property } from "../../hero/properties.ts";
import { PROPERTIES, PROPERTY_NAMES } from "../../hero/properties.ts";
import { readStrength, strengthText } from "../../hero/strength.ts";
import { Lexicon } from "../../names/lexicon.ts";
import { Refusal } from "../../refusal.ts";
import { grouped, quoted } from "../../words.ts";
import { choice, integer, namedList, text } from "../kinds.ts";
import { Option, type Scope } from "../option.ts";
import { skills, weapon, wearing } from "./gear.ts";
import { ARTIFACTS, race, role } from "./names.ts";

export const ALIGNMENT_ALIASES = {
  lawful: ["law", "l"],
  neutral: ["balance", "neu", "n"],
  chaotic: ["chaos", "cha", "c"],
} as const;

const heardLuck = firstOf(numberBy("luck"), ({ rest }) =>
  /\bmax\w* luck/.test(rest) ? 10 : /\b(negative|bad) luck/.test(rest) ? -1 : undefined,
);

/** Luck above 10 can only mean that a luckstone is counted in. */
const countsStone = (heard: Mentions): boolean => Number(heardLuck(heard)) > 10;

const heardStone: Listener = (heard) => {
  if (/luck ?stone/.test(heard.denied)) return "none";
  const [stone, buc = "uncursed"] = /\b(?:(blessed|uncursed|cursed) )?luck ?stone/.exec(heard.text) ?? [];
  return stone || countsStone(heard) ? buc : undefined;
};

export const LAST_TURN = 10_000_000;
/** Stands in for a turn that nobody gave. */
export const USUAL_TURN = 5000;

const { spec: aligned } = choice("Your alignment now", ALIGNMENTS, ALIGNMENT_ALIASES)
  .phrase((side) => `${side} hero`)
  .forField("alignment")
  .hears(
    ({ rest }) =>
      /\b(lawful|neutral|chaotic)\b(?! (high )?(altar|temple|god|unicorn|<monster>))(?<!altar (is|of|to) \w+)/.exec(
        rest,
      )?.[1],
  );

/** For a command that does not cover Infidels. */
export const alignment: Option<Alignment> = new Option({
  ...aligned,
  tidy: (typed, scope) => {
    if (!/^(unaligned|moloch)$/i.test(typed)) return aligned.tidy?.(typed, scope);
    throw new Refusal("This command does not cover an unaligned hero.", { options: [scope.option] });
  },
});

export const anyAlignment = choice("Your alignment now", HERO_ALIGNMENTS, {
  ...ALIGNMENT_ALIASES,
  unaligned: ["moloch"],
})
  .phrase((side) => `${side} hero`)
  .forField("alignment")
  .hears(
    (heard) =>
      aligned.listener?.(heard) ??
      /\bunaligned\b(?! (high )?(altar|temple|god|arti|<))(?<!altar is \w+)/.exec(heard.rest)?.[0],
  );

export const level = integer("Your experience level", 1, 30)
  .forField("level")
  .hears(numberBy("(?<!dungeon )(?:level|lvl|xl|lv|exp)"));

export const int = integer("Your Intelligence", 3, 25)
  .phrase((n) => `Int ${n}`)
  .forField("int")
  .hears(numberBy("int|intelligence"));

export const charisma = integer("Your Charisma", 3, 25)
  .phrase((n) => `Charisma ${n}`)
  .forField("charisma")
  .hears(numberBy("cha|ch|charisma|chr"));

const attribute = (name: string, field: keyof Hero): Option<number> =>
  integer(`Your ${name}`, 3, 25)
    .phrase((n) => `${name} ${n}`)
    .forField(field);

const STRENGTHS = "3 to 25, or 18/01 to 18/99, or 18/**";

export const strength = new Option<number>({
  ...text(`Your Strength: ${STRENGTHS}`, 10).spec,
  expects: STRENGTHS,
  prose: false,
  resolve: (value, { option }) => {
    const steps = readStrength(String(value));
    if (steps) return steps;
    throw new Refusal(`${option} must be ${STRENGTHS}, not ${quoted(String(value))}.`, { options: [option] });
  },
  show: strengthText,
  phrase: (value) => `Strength ${value}`,
}).forField("strength");

const MOST_HP = 100_000;

export const hp = integer("Your hit points, for the chance of dying", 1, MOST_HP)
  .phrase((n) => `${n} HP`)
  .forField("hp")
  .hears(numberBy("hp|hit ?points|health"));

export const baseLuck = integer("Base Luck, without a luckstone", -10, 10)
  .phrase((n) => `Luck ${n}`)
  .forField("luck")
  .hears((heard) => (countsStone(heard) ? Number(heardLuck(heard)) - stoneLuck("uncursed") : heardLuck(heard)));

export const fullLuck = integer("Luck, luckstone included", -13, 13)
  .phrase((n) => `Luck ${n}`)
  .fromHero(["luck", "luckstone"], ({ luck, luckstone, role }, { game }) =>
    luck === undefined && !luckstone
      ? undefined
      : (luck ?? 0) + stoneLuckIn(game, { role, luckstone: luckstone ?? "none" }),
  )
  .hears(heardLuck);

export const luckstone = choice("The luckstone that you carry", LUCKSTONES, {
  none: ["no", "false"],
  uncursed: ["yes", "true"],
})
  .phrase((stone) => (stone === "none" ? "no luckstone" : `${stone} luckstone`))
  .forField("luckstone")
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
  .forField("turn");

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
  .forField("gifts")
  .hears(number(/(\d+) (?:previous |prior )?gifts?\b/));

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
  .forField("artifacts")
  .hears((heard) =>
    number(/(\d+) (?:other |existing )?arti(?:fact|e)?s?\b/, /\bartifacts (?:: )?(\d+)/)(heard)?.toString(),
  );

/** Every gift is an artifact that exists, so a lower count is raised. */
export function artifactsAfter(
  gifts: number,
  existing: Existing | undefined,
  caveat: (text: string) => void,
): Existing {
  if (existing && existing.count < gifts)
    caveat(`Counted ${gifts} artifacts, not ${existing.count}: each of your gifts is one.`);
  return { count: Math.max(gifts, existing?.count ?? 0), names: existing?.names ?? [] };
}

/** For a command that does not ask for gifts. */
export const artifactsWithGifts = artifacts.fromHero(["artifacts", "gifts"], ({ artifacts: saved, gifts = 0 }) =>
  saved || gifts ? artifacts.spec.show(artifactsAfter(gifts, saved, () => {})) : undefined,
);

const propertyNames = new Lexicon(
  PROPERTIES.map((word) => {
    const name = PROPERTY_NAMES[word];
    return { name: word, value: word, aliases: () => [name, name.replace(/resistance$/, "res"), `${word} resistant`] };
  }),
);

const intrinsics = namedList<Property>("Intrinsics that you have gained, such as poison, fire, telepathy", {
  search: () => ({ lexicon: propertyNames, expected: "an intrinsic, such as poison or telepathy" }),
  show: String,
}).forField("intrinsics");

/** The option for each field of the hero. A command takes those that its rule needs, with its own defaults. */
export const HERO: { readonly [Field in keyof Hero]: Option<Hero[Field]> } = {
  ...{ role, race, alignment: anyAlignment, level, strength, int, charisma, hp, weapon, wearing, skills, intrinsics },
  ...{ luck: baseLuck, luckstone, anger, record, timeout, gifts, artifacts, turn },
  dexterity: attribute("Dexterity", "dexterity"),
  constitution: attribute("Constitution", "constitution"),
  wis: attribute("Wisdom", "wis"),
  "max-hp": integer("Your maximum hit points", 1, MOST_HP).forField("max-hp"),
  ac: integer("Your armor class", -128, 127)
    .phrase((n) => `AC ${n}`)
    .forField("ac"),
  prayed: turn.describe("The turn on which you prayed").forField("prayed"),
};
