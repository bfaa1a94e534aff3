// All that gives a property: corpses, worn items, artifacts, roles and races.
import { formatLine } from "../../src/command/line.ts";
import { requireSupport } from "../../src/command/read.ts";
import type { Game } from "../../src/games/games.ts";
import { GEAR_RULES } from "../../src/hero/games.ts";
import { present, range } from "../../src/lists.ts";
import { eating } from "../../src/mechanics/eat/games.ts";
import { byGame } from "../../src/mechanics/shared/by-game.ts";
import { monsterName } from "../../src/names/things.ts";
import type { Card } from "../../src/reply/card.ts";
import { fieldsOf } from "../../src/reply/fields.ts";
import { percent } from "../../src/reply/numbers.ts";
import { capitalized, firstFew } from "../../src/words.ts";
import { isBrief } from "../eat/card.ts";
import type { Benefit } from "./benefits.ts";
import { type Corpse, corpsesGiving, USUAL_STRENGTH } from "./corpses.ts";

/** The list needs a game's gear as well as its corpses. */
const sources = byGame(
  { topic: "what gives a property" },
  Object.fromEntries(eating.games.filter(({ id }) => GEAR_RULES[id]).map((game) => [game.id, eating.entry(game)])),
);

/** What the one line has left beside the game's name. */
const LEAD_LENGTH = 290;
const MOST_IN_LEAD = 6;

function wornGiving({ properties }: Benefit, { tables }: Game): string[] {
  const names = Object.entries(tables.properties().worn).flatMap(([name, given]) =>
    properties.some((property) => given.includes(property)) ? [name] : [],
  );
  const hasScales = (name: string): boolean =>
    name.endsWith("scale mail") && names.includes(name.replace(/ mail$/, "s"));
  return names
    .filter((name) => !names.includes(name.replace(/scales$/, "scale mail")) || !name.endsWith("scales"))
    .map((name) => (hasScales(name) ? `${name} or scales` : name));
}

const artifactsGiving = ({ name: power }: Benefit, { tables }: Game): string[] =>
  tables.artifacts().flatMap(({ name, wielded, carried }) => {
    if (carried?.includes(power)) return [`${name} (carried)`];
    return wielded?.includes(power) ? [name] : [];
  });

const bornWith = ({ properties }: Benefit, { tables }: Game): string[] =>
  Object.entries(tables.properties().innate)
    .flatMap(([name, levels]) =>
      present(properties.map((property) => levels[property])).map((level) => ({ name, level })),
    )
    .sort((a, b) => a.level - b.level)
    .map(({ name, level }) => (level > 1 ? `${name} at level ${level}` : name));

const corpseText = ({ monster, chance, harms }: Corpse): string =>
  `${monsterName(monster)} ${percent(chance)}${harms.length ? ` (${harms.join(", ")})` : ""}`;

type Group = readonly [label: string, names: readonly string[]];

/** As many of each group as fit. */
function leadOf(groups: readonly Group[]): string {
  const leads = range(1, MOST_IN_LEAD).map((most) =>
    groups
      .map(([label, names]) => `${label}: ${firstFew(names, label.startsWith("Corpses") ? most + 1 : most)}.`)
      .join(" "),
  );
  return leads.findLast((lead) => lead.length <= LEAD_LENGTH) ?? leads[0] ?? "";
}

export function sourcesCard(benefit: Benefit, game: Game): Card {
  requireSupport(game, sources);
  const corpses = corpsesGiving(benefit, game);
  const [worn, artifacts, innate] = [
    wornGiving(benefit, game),
    artifactsGiving(benefit, game),
    bornWith(benefit, game),
  ];
  const fades = benefit.properties.some((property) => isBrief(property) || property === "invisible");
  const all: Group[] = [
    [fades ? "Corpses, briefly" : "Corpses", corpses.map(corpseText)],
    ["Worn", worn],
    ["Artifacts", artifacts],
    ["Innate", innate],
  ];
  const groups = all.filter(([, names]) => names.length);
  const lead = leadOf(groups);
  const fields = fieldsOf(Object.fromEntries(groups.map(([label, names]) => [label, names.join(", ")])));
  const [best] = corpses;
  const unlisted = "Potions, scrolls, spells, wands, gems, prayer and items that add to an attribute are not listed.";
  return {
    title: `What gives ${benefit.name}`,
    wiki: capitalized(benefit.name),
    lead: lead || `No corpse, worn item, artifact, role or race gives ${benefit.name}.`,
    assuming: lead ? undefined : unlisted,
    sections: fields
      .filter(({ text }) => !lead.includes(text))
      .map(({ label, text }) => ({ title: label, lines: [text] })),
    notes: present([
      best &&
        `Each chance is for one fresh corpse, eaten by a human with Strength ${USUAL_STRENGTH} and no resistances. Harmless ones come first, and unique or rare ones last.`,
      artifacts.length > 0 && "An artifact must be wielded or worn, unless it says carried.",
      lead && unlisted,
    ]),
    fields: fieldsOf(Object.fromEntries(groups.map(([label, names]) => [label, firstFew(names, MOST_IN_LEAD)]))),
    followUps: best
      ? [{ label: "Eat the first", line: formatLine("eat", { monster: monsterName(best.monster), game: game.id }) }]
      : [],
    facts: {
      corpses: corpses.map(({ monster, chance, harms }) => ({ name: monster.name, chance: String(chance), harms })),
      ...{ worn, artifacts, innate },
    },
  };
}
