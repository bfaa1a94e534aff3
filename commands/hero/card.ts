import { HERO } from "../../src/command/options/hero.ts";
import { heroFrom } from "../../src/command/saved-hero.ts";
import type { Game } from "../../src/games/games.ts";
import { gameById } from "../../src/games/games.ts";
import { derive, derivesIn, stoneLuckIn } from "../../src/hero/derive.ts";
import { PROPERTIES, PROPERTY_NAMES } from "../../src/hero/properties.ts";
import { present } from "../../src/lists.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import type { Saved } from "../../src/store/backend.ts";
import { capitalized, firstFew, grouped } from "../../src/words.ts";

const ATTRIBUTES = { strength: "St", dexterity: "Dx", constitution: "Co", int: "In", wis: "Wi", charisma: "Ch" };
const STANDING = ["luck", "luckstone", "turn", "gifts", "artifacts"] as const;

/** What follows from the saved values. */
function derivedLines(saved: Saved, game: Game): Line[] {
  const hero = heroFrom(saved, game);
  const { has, mc } = derive(hero, game);
  const stone =
    hero.luckstone &&
    hero.luckstone !== "none" &&
    (hero.luck ?? 0) + stoneLuckIn(game, { role: hero.role, luckstone: hero.luckstone });
  const all = present([
    ...PROPERTIES.filter(has).map((word) => PROPERTY_NAMES[word]),
    mc !== undefined && `MC ${mc}`,
    typeof stone === "number" && `Luck ${stone} in all`,
  ]);
  return present([
    all.length && { label: "So you have", text: all.join(", ") },
    !derivesIn(game) && (hero.wearing || hero.weapon) && `Pythia has not read what gear gives in ${game.title}.`,
  ]);
}

export function heroCard(game: Game, saved: Saved, lead: string): Card {
  const { role, race, alignment, level, hp, "max-hp": most, ac, weapon, wearing, skills, prayed } = saved;
  const figure = (label: string, value: unknown): string => (value === undefined ? "" : `${label}${value}`);
  const who = present([figure("level ", level), alignment, race, role]).join(" ");
  const phrases = STANDING.map((name) => saved[name] !== undefined && (HERO[name].spec.phrase?.(saved[name]) ?? ""));
  const told = present([
    capitalized(present([who, gameById(saved.game)?.title]).join(", ")),
    present(Object.entries(ATTRIBUTES).map(([name, label]) => figure(`${label}:`, saved[name]))).join(" "),
    present([figure("HP:", hp) + figure(hp === undefined ? "Max HP:" : "/", most), figure("AC:", ac)]).join(" "),
    capitalized(
      present([...phrases, prayed !== undefined && `last prayed on turn ${grouped(Number(prayed))}`]).join(", "),
    ),
  ]);
  const gear = Object.entries({ Weapon: weapon, Wearing: wearing, Skills: skills });
  return {
    title: "Your hero",
    lead,
    summary: [lead, ...told.map((line) => `${line}.`)].join(" "),
    lines: [
      ...told,
      ...gear.flatMap(([label, text]) => (text === undefined ? [] : { label, text: String(text) })),
      ...derivedLines(saved, gameById(saved.game) ?? game),
    ],
    facts: saved,
    inputs: {},
  };
}

const PRIVATE_DEFAULT = "Your replies are private by default; /privacy changes that.";

export const withPrivateDefault = (card: Card): Card => ({
  ...card,
  further: [PRIVATE_DEFAULT],
  lines: [...(card.lines ?? []), PRIVATE_DEFAULT],
});

/** What a whole sheet holds, by the screen that shows it. */
const SCREENS = {
  "the status lines": ["alignment", "level", ...Object.keys(ATTRIBUTES), "hp", "max-hp", "ac"],
  "^X": ["role", "race"],
  i: ["weapon", "wearing"],
  "#enhance": ["skills"],
};
/** What no sheet tells, and so an import forgets. */
const NEVER_SHOWN = ["luck", "gifts", "artifacts", "prayed"];
const MOST_SKIPPED = 8;

export function importCard(game: Game, saved: Saved, old: Saved, skipped: readonly string[]): Card {
  const lacking = Object.entries(SCREENS).flatMap(([screen, names]) => {
    const missing = names.filter((name) => !(name in saved));
    return missing.length ? `${missing.join(", ")} (see ${screen})` : [];
  });
  const forgotten = [...NEVER_SHOWN, "luckstone", "intrinsics"].filter((name) => name in old && !(name in saved));
  const lead = Object.keys(old).length ? "Imported, in place of your saved hero." : "Imported. Commands now use this.";
  const gaps = present([
    skipped.length && { label: "Not taken", text: firstFew(skipped, MOST_SKIPPED) },
    lacking.length && { label: "Not found", text: lacking.join("; ") },
    forgotten.length && { label: "Forgotten", text: forgotten.join(", ") },
  ]);
  // A full outfit must fit a phone. /hero show has every word.
  const wearing = saved.wearing && { wearing: String(saved.wearing).replace(/\buncursed /g, "") };
  const card = heroCard(game, { ...saved, ...(wearing || {}) }, lead);
  const advice = gaps.length > 0 && "/hero set adds or corrects any value.";
  return {
    ...card,
    facts: saved,
    further: gaps.map(({ label, text }) => `${label}: ${text}.`),
    lines: present([...(card.lines ?? []), ...gaps, advice]),
  };
}

export const howToImport = (): Card => ({
  title: "Import your hero",
  lead: "Nothing was imported: give a file.",
  lines: [
    "It may hold a dumplog, or the status lines with the i, ^X and #enhance screens.",
    { label: "In Discord", text: "attach it to /hero import, or leave it out to paste." },
    { label: "In a terminal", code: "/hero import file:dumplog.txt" },
  ],
  inputs: {},
});
