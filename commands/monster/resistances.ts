// The option that names a resistance, and the answer to whether a monster has it.

import type { Listener } from "../../src/ask/listen.ts";
import { oneOf } from "../../src/ask/listen.ts";
import { choice } from "../../src/command/kinds.ts";
import type { Option } from "../../src/command/option.ts";
import { requireSupport } from "../../src/command/read.ts";
import type { Game } from "../../src/games/games.ts";
import { present } from "../../src/lists.ts";
import { deathRays } from "../../src/mechanics/monster/games.ts";
import { ELEMENTS, type Element, isKnown, resists } from "../../src/mechanics/monster/resistance.ts";
import { theOrA } from "../../src/names/things.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Card } from "../../src/reply/card.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { capitalized } from "../../src/words.ts";

export const element = (description: string): Option<Element> =>
  choice(description, ELEMENTS, {
    cold: ["frost", "ice"],
    shock: ["electricity", "lightning"],
    petrification: ["stoning", "stone"],
    drain: ["drain life", "level drain"],
    magic: ["magic missile", "magic resistance"],
    death: ["death ray", "wand of death", "finger of death"],
  });

const NAMES: Readonly<Partial<Record<Element, string>>> = {
  petrification: "stoning",
  drain: "level drain",
  magic: "magic missiles",
  death: "death rays",
};

export const elementName = (word: Element): string => NAMES[word] ?? word;

export function requireKnown(word: Element, game: Game): void {
  if (word === "death") requireSupport(game, deathRays);
  if (!isKnown(word, game))
    throw new Refusal(`Pythia does not know who resists ${elementName(word)} in ${game.title}.`, {
      options: ["resists"],
    });
}

const HALVED = "half damage from ";

const halvedBy = ({ traits }: Monster): string[] =>
  traits.filter((trait) => trait.startsWith(HALVED)).map((trait) => trait.slice(HALVED.length));

export function resistsText(monster: Monster, { tables }: Game): string {
  const [whole, halved] = [monster.resists?.join(", "), halvedBy(monster).join(", ")];
  const immune = whole && tables.about().resistsMeansImmune ? `immune to ${whole}` : whole;
  return present([immune, halved && `half damage from ${halved}`]).join("; ") || "nothing";
}

/** With no yes or no, which would be the wrong way round for "does fire hurt it". */
export function answerResists(word: Element, monster: Monster, game: Game): Pick<Card, "lead" | "assuming"> {
  requireKnown(word, game);
  const [who, what] = [capitalized(theOrA(monster)), elementName(word)];
  const verb = game.tables.about().resistsMeansImmune ? "is immune to" : "resists";
  if (resists(monster, word, game)) return { lead: `${who} ${verb} ${what}.` };
  if (halvedBy(monster).includes(word)) return { lead: `${who} takes half damage from ${what}.` };
  const saves = monster.mr > 0 && (word === "magic" || word === "sleep");
  return {
    lead: `${who} does not resist ${what}.`,
    assuming: `Unless its gear protects it.${saves ? ` Its MR of ${monster.mr} still gives it a saving throw.` : ""}`,
  };
}

export const heardElement: Listener = oneOf({
  death: /death rays?|(wand|finger) of death/,
  magic: /magic missiles?/,
  fire: /\bfire\b/,
  cold: /\b(cold|frost)\b/,
  sleep: /\bsleep\b/,
  shock: /\b(shock|lightning|electricity)\b/,
  poison: /\bpoison(ed)?\b/,
  disintegration: /\bdisintegrat/,
  acid: /\bacid\b/,
  petrification: /\b(stoning|stoned|petrif\w*|(i|you) stone)\b/,
  drain: /\b(level drain|drain life|draining)\b/,
});
