import { HERO } from "../../src/command/options/hero.ts";
import { heroFrom } from "../../src/command/saved-hero.ts";
import type { Game } from "../../src/games/games.ts";
import { gameById } from "../../src/games/games.ts";
import { derive, derivesIn, stoneLuckIn } from "../../src/hero/derive.ts";
import { PROPERTIES, PROPERTY_NAMES } from "../../src/hero/properties.ts";
import { present } from "../../src/lists.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import type { Saved } from "../../src/store/backend.ts";
import { capitalized, grouped } from "../../src/words.ts";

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
