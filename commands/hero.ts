import { type Hero, type Memory, ownersOf } from "../src/command/asker.ts";
import { defineCommand, memoryOf } from "../src/command/define.ts";
import { text } from "../src/command/kinds.ts";
import type { Options } from "../src/command/option.ts";
import type { Game } from "../src/games/game.ts";
import { gameById } from "../src/games/games.ts";
import { present } from "../src/lists.ts";
import { checkPair } from "../src/options/character.ts";
import * as shared from "../src/options/hero.ts";
import { race, role } from "../src/options/names.ts";
import { parseStatusLine } from "../src/options/status-line.ts";
import { Refusal } from "../src/refusal.ts";
import type { Card, Scalar } from "../src/reply/card.ts";
import { capitalized, grouped, withArticle } from "../src/words.ts";

const { alignment, level, int, charisma, baseLuck: luck, luckstone, turn, gifts, artifacts } = shared;
const savedOptions = { role, race, alignment, level, int, charisma, luck, luckstone, turn, gifts, artifacts };
const SAVED: Options = savedOptions;

const userOf = ({ asker }: Memory): ReturnType<typeof ownersOf>[0] => ownersOf(asker)[0];

function heroCard(hero: Hero, lead: string): Card {
  const phrases = Object.entries(SAVED).map(([name, { spec }]) => {
    const value = hero[name];
    return value !== undefined && (spec.phrase?.(value) ?? `${name} ${value}`);
  });
  const all = present([gameById(hero.game)?.title, ...phrases]).join(", ");
  return {
    title: "Your hero",
    lead,
    lines: present([
      all && `${capitalized(all)}.`,
      hero.prayed !== undefined && `Last prayed on turn ${grouped(Number(hero.prayed))}.`,
    ]),
    facts: hero,
    inputs: {},
  };
}

/** What a status line holds, checked as typed values are. */
function fromStatusLine(line: string, game: Game): Record<string, Scalar> {
  const found = parseStatusLine(line, game.tables);
  for (const [option, value] of Object.entries(found)) SAVED[option]?.read(value, { option, game, note: () => {} });
  return found;
}

/** The saved values that a change makes impossible, each with the reason. */
function outdated(saved: Hero, changes: Hero, { tables }: Game): [name: string, why: string][] {
  const { role, race } = { ...saved, ...changes };
  const races = tables.roles().find(({ name }) => name === role)?.races;
  const older = "role" in changes ? "race" : "role";
  const clash = races && race !== undefined && !races[String(race)] && ("role" in changes || "race" in changes);
  return present<[string, string]>([
    Number(changes.turn) < Number(saved.prayed) && [
      "prayed",
      "The turn is before your saved prayer, so that prayer was forgotten. For a new character, /hero clear forgets the rest.",
    ],
    clash && [older, `No ${race} can be ${withArticle(String(role))}, so your saved ${older} was forgotten.`],
  ]);
}

const personal = { personal: true, alwaysPrivate: true } as const;

export const hero = [
  defineCommand({
    name: "hero set",
    summary: "Remember your character, and fill it into every command",
    ...personal,
    mechanic: "any",
    bare: "status-line",
    options: { "status-line": text("The game's status lines, pasted", 500), ...savedOptions },
    examples: ["role:Wizard level:7 int:15", 'status-line:"Dlvl:5 $:12 HP:33(33) Pw:12(12) AC:7 Xp:4 T:2750"'],
    async run(values, context) {
      const { game, shown, caveat } = context;
      const memory = memoryOf(context);
      const line = values["status-line"];
      const typed = Object.entries(shown).filter(([name]) => name in SAVED || name === "game");
      const pasted = line ? fromStatusLine(line, game) : {};
      const changes: Hero = { ...pasted, ...Object.fromEntries(typed) };
      if (!Object.keys(changes).length)
        throw new Refusal("Say what to remember, as in role:Wizard level:7, or paste your status-line.");
      for (const [name, value] of Object.entries(pasted))
        if (changes[name] !== value) caveat(`Used ${name}:${changes[name]}, not the status line's ${value}.`);
      const role = game.tables.roles().find(({ name }) => name === changes.role);
      checkPair(game, role, values.race);
      const lost = outdated(memory.hero, changes, game);
      const forget = lost.map(([name]) => name);
      await memory.store.change(userOf(memory), { forget, save: changes });
      for (const [, why] of lost) caveat(why);
      const kept = Object.entries(memory.hero).filter(([name]) => !forget.includes(name));
      return heroCard(
        { ...Object.fromEntries(kept), ...changes },
        "Saved. Commands now use this, unless you type otherwise.",
      );
    },
  }),

  defineCommand({
    name: "hero show",
    summary: "All that Pythia remembers about you",
    ...personal,
    options: {},
    examples: [""],
    run(_, context) {
      const { hero } = memoryOf(context);
      return heroCard(
        hero,
        Object.keys(hero).length
          ? "This is all that is stored about you."
          : "Nothing is saved. /hero set remembers a character.",
      );
    },
  }),

  defineCommand({
    name: "hero prayed",
    summary: "Note the turn of a prayer, for /pray safe",
    ...personal,
    bare: "turn",
    options: { turn: turn.describe("The turn on which you prayed").required() },
    examples: ["turn:4600"],
    async run({ turn: prayed }, context) {
      const memory = memoryOf(context);
      await memory.store.save(userOf(memory), { prayed });
      return heroCard({ ...memory.hero, prayed }, "Noted. Later, /pray safe needs only now, the present turn.");
    },
  }),

  defineCommand({
    name: "hero clear",
    summary: "Delete all that is stored about you",
    ...personal,
    options: {},
    examples: [""],
    async run(_, context) {
      const memory = memoryOf(context);
      await memory.store.forget(userOf(memory));
      return heroCard({}, "Deleted. Nothing is stored about you.");
    },
  }),
];
