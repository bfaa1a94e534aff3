// What a monster's card says of Elbereth and scare monster.

import type { Game } from "../../src/games/games.ts";
import { oncePer, present } from "../../src/lists.ts";
import { fearOf } from "../../src/mechanics/monster/elbereth.ts";
import type { ElberethRules, Heed, Limit, Need, Proviso } from "../../src/mechanics/monster/fear.ts";
import { elbereth } from "../../src/mechanics/monster/games.ts";
import { theOrA } from "../../src/names/things.ts";
import type { Card } from "../../src/reply/card.ts";
import type { Monster } from "../../src/tables/rows.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { listed } from "../../src/words.ts";

const NEEDS: Record<Need, string> = {
  "not lawful": "unless it is lawful",
  "not at home": "unless it is in its own shop, temple or smithy",
  "not your nemesis": "unless it is your quest nemesis",
  "not human or elf": "unless its race is human or elf",
  "elven faith": "only if you are an elf or serve an elven god, Eilistraee or Pen'a",
  darkness: "only while it stands in the dark",
};

type Phrases = Partial<Record<Limit, string>>;

const PLACES: Phrases = {
  Gehennom: "in Gehennom",
  Planes: "on the Planes",
  future: "on the Anachrononaut quest",
  conflict: "under conflict",
  Stormbringer: "while you wield Stormbringer",
  "other text": "with other text beside it",
  "switched off": "if your options switch it off",
  residents: "on a resident in its own room",
};
const STATES: readonly Limit[] = ["blinded", "peaceful", "berserk", "rabid", "cornered"];
const COSTS: Phrases = {
  attacking: "Attacking from it erases it.",
  Moloch: "Each scare costs an Infidel 5 alignment.",
  "Moloch or vampire": "Each scare costs an Infidel or a vampire 5 alignment.",
};

function limitsText(subject: string, limits: readonly Limit[]): string {
  const among = (phrases: Phrases): string[] =>
    Object.entries(phrases).flatMap(([limit, text]) => (limits.includes(limit as Limit) ? [text] : []));
  const states = STATES.filter((state) => limits.includes(state));
  const cases = present([...among(PLACES), states.length > 0 && `on a ${listed(states, "or")} monster`]);
  return [`${subject} fails ${listed(cases)}.`, ...among(COSTS)].join(" ");
}

const limitsIn = oncePer(({ limitsOnBoth, limitsOnElbereth }: ElberethRules) => ({
  word: limitsText("Elbereth", [...limitsOnBoth, ...limitsOnElbereth]),
  scroll: limitsOnBoth.length > 0 && limitsText("Scare monster", limitsOnBoth),
}));

/** The limits on Elbereth or, for a monster that ignores it, on the scroll. */
export function fearLimits(monster: Monster, game: Game): string | undefined {
  const entry = elbereth.entry(game);
  if (!entry) return undefined;
  const heeds = entry.rules.fear(monster, game);
  const { word, scroll } = limitsIn(entry.rules);
  return (
    present([
      heeds.elbereth ? word : heeds.scareMonster && scroll,
      entry.mark === "read" && "Elbereth's rule was read in the source, not measured.",
    ]).join(" ") || undefined
  );
}

function chanceText([times, outOf]: readonly [number, number], level: number | undefined): string {
  if (level === undefined) return `${times} time${times > 1 ? "s" : ""} in ${outOf}`;
  const share = times === outOf ? "every time" : `${(100 * times) / outOf}% of the time`;
  return `${share} at level ${level}, and less often at higher levels`;
}

const provisoText = ({ needs, chance, atLevel }: Proviso): string =>
  present([chance && chanceText(chance, atLevel), ...needs.map((need) => NEEDS[need])]).join(", and ");

const worded = (verb: string, heed: true | Proviso): string => (heed === true ? verb : `${verb} ${provisoText(heed)}`);
const wordText = (heed: Heed): string => (heed ? worded("scares it", heed) : "is ignored");
const scrollText = (heed: Heed): string => `scare monster ${heed ? worded("works", heed) : "is ignored"}`;

export function elberethText(monster: Monster, game: Game): string {
  const fear = fearOf(monster, game);
  if (!fear) return "not read in this game's source";
  const { elbereth: word, scareMonster: scroll } = fear;
  if (word) return wordText(word) === wordText(scroll) ? wordText(word) : `${wordText(word)}; ${scrollText(scroll)}`;
  if (!scroll) return "ignored, and so is scare monster";
  return `ignored${scroll === true ? ", but" : ";"} ${scrollText(scroll)}`;
}

/** "minotaurs ignore", or where no plain s makes the plural, "a werewolf ignores". */
function saying(monster: Monster, verb: string): string {
  const isRegular = /^[a-z -]+(?<!ma|la|above)[bdgklmnprtw]$/.test(monster.name) && !hasTrait(monster, "unique");
  return isRegular && !monster.name.includes(" of ") ? `${monster.name}s ${verb}` : `${theOrA(monster)} ${verb}s`;
}

/** `asked` is the verb that a yes agrees with. */
export function onElbereth(monster: Monster, game: Game, asked: "fear" | "ignore"): Pick<Card, "lead" | "assuming"> {
  const heed = fearOf(monster, game)?.elbereth;
  if (heed === undefined) return { lead: `Pythia does not know Elbereth in ${game.title}: its source was not read.` };
  const twin = game.tables
    .bestiary()
    .named(monster.name)
    .find(({ form }) => form !== monster.form);
  const other = twin && fearOf(twin, game)?.elbereth;
  if (twin && other !== undefined && wordText(other) !== wordText(heed)) {
    const [heeds, ignores] = heed ? [monster, twin] : [twin, monster];
    const [yes, no] = asked === "fear" ? [heeds, ignores] : [ignores, heeds];
    const lead =
      typeof heed === "boolean" && typeof other === "boolean"
        ? `Yes in ${yes.form} form; no in ${no.form} form.`
        : `In ${monster.form} form Elbereth ${wordText(heed)}. In ${twin.form} form it ${wordText(other)}.`;
    return { lead, assuming: fearLimits(heeds, game) };
  }
  const assuming = fearLimits(monster, game);
  if (typeof heed === "object") return { lead: `Elbereth ${wordText(heed)}.`, assuming };
  const verb = heed ? "fear" : "ignore";
  return { lead: `${verb === asked ? "Yes" : "No"}, ${saying(monster, verb)} it.`, assuming };
}
