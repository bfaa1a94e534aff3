import { heroOwner } from "../../src/command/asker.ts";
import { defineCommand, defineFamily, memoryOf } from "../../src/command/define.ts";
import { text } from "../../src/command/kinds.ts";
import { formatLine } from "../../src/command/line.ts";
import type { Options } from "../../src/command/option.ts";
import { HERO } from "../../src/command/options/hero.ts";
import type { Game } from "../../src/games/games.ts";
import { checkPair } from "../../src/hero/character.ts";
import { parseStatusLine } from "../../src/hero/status-line.ts";
import { present } from "../../src/lists.ts";
import { Refusal } from "../../src/refusal.ts";
import type { Scalar } from "../../src/reply/card.ts";
import type { Saved } from "../../src/store/backend.ts";
import { withArticle } from "../../src/words.ts";
import { heroCard, withPrivateDefault } from "./card.ts";
import { wholeHero } from "./forget.ts";
import { heroImport } from "./import.ts";
import { asked } from "./questions.ts";

const { anger, record, timeout, prayed, ...savedOptions } = HERO;
const SAVED: Options = savedOptions;

/** What a status line holds, checked as typed values are. */
function fromStatusLine(line: string, game: Game): Record<string, Scalar> {
  const found = parseStatusLine(line, game.tables);
  const canonical = Object.entries(found).map(([option, value]) => [
    option,
    SAVED[option]?.spec.show(SAVED[option].read(value, { option, game, note: () => {} })),
  ]);
  return Object.fromEntries(canonical);
}

/** The saved values that a change makes impossible, each with the reason. */
function outdated(saved: Saved, changes: Saved, { tables }: Game): [name: string, why: string][] {
  const { role, race, hp, "max-hp": most } = { ...saved, ...changes };
  const races = tables.roles().find(({ name }) => name === role)?.races;
  const older = "role" in changes ? "race" : "role";
  const clash = races && race !== undefined && !races[String(race)] && ("role" in changes || "race" in changes);
  return present<[string, string]>([
    Number(changes.turn) < Number(saved.prayed) && [
      "prayed",
      "The turn is before your saved prayer, so that prayer was forgotten. For a new character, /hero clear forgets the rest.",
    ],
    Number(hp) > Number(most) && [
      "hp" in changes ? "max-hp" : "hp",
      `HP ${hp} is over a maximum of ${most}, so the one saved earlier was forgotten.`,
    ],
    clash && [older, `No ${race} can be ${withArticle(String(role))}, so your saved ${older} was forgotten.`],
  ]);
}

const personal = { personal: true, alwaysPrivate: true } as const;

const FAMILY = {
  group: "Dice and setup",
  summary: "Your saved character, which Pythia fills into every command",
} as const;

export const hero = defineFamily(FAMILY, [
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
      const changes: Saved = { ...pasted, ...Object.fromEntries(typed) };
      if (!Object.keys(changes).length)
        throw new Refusal("Say what to remember, as in role:Wizard level:7, or paste your status-line.");
      for (const [name, value] of Object.entries(pasted))
        if (changes[name] !== value) caveat(`Used ${name}:${changes[name]}, not the status line's ${value}.`);
      const role = game.tables.roles().find(({ name }) => name === changes.role);
      checkPair(game, role, values.race);
      if (Number(changes.hp) > Number(changes["max-hp"]))
        throw new Refusal(`hp (${changes.hp}) cannot be over max-hp (${changes["max-hp"]}).`);
      const lost = outdated(memory.hero, changes, game);
      const forget = lost.map(([name]) => name);
      await memory.store.change(heroOwner(memory), { forget, save: changes });
      for (const [, why] of lost) caveat(why);
      const kept = Object.entries(memory.hero).filter(([name]) => !forget.includes(name));
      return heroCard(context.game, { ...Object.fromEntries(kept), ...changes }, "Saved. Commands now use this.");
    },
  }),

  heroImport,

  defineCommand({
    name: "hero show",
    summary: "All that Pythia remembers about you",
    ...personal,
    mechanic: "any",
    options: { "status-line": text("Show what a pasted status line holds, without saving it", 500) },
    asked,
    examples: [""],
    run({ "status-line": line }, context) {
      const { game } = context;
      if (line) {
        const save = formatLine("hero set", {
          "status-line": line,
          ...(context.origin("game") === "typed" && { game: game.id }),
        });
        const card = heroCard(game, fromStatusLine(line, game), "Read from the status line, and not saved.");
        return { ...card, followUps: [{ label: "Save as my hero", line: save }] };
      }
      const { hero, asker, prefersPrivate } = memoryOf(context);
      if (asker.hero === false) throw new Refusal(asker.barred ?? "No hero is kept here.");
      const whose = asker.hero ? "This is the channel's hero." : "This is all that is stored about you.";
      const none = `${prefersPrivate ? "No hero" : "Nothing"} is saved. /hero set remembers a character, and /hero import reads one.`;
      const card = heroCard(context.game, hero, Object.keys(hero).length ? whose : none);
      return prefersPrivate ? withPrivateDefault(card) : card;
    },
  }),

  defineCommand({
    name: "hero prayed",
    summary: "Note the turn of a prayer, for /pray safe",
    ...personal,
    bare: "turn",
    options: { turn: prayed.required() },
    examples: ["turn:4600"],
    async run({ turn }, context) {
      const memory = memoryOf(context);
      await memory.store.save(heroOwner(memory), { prayed: turn });
      return heroCard(
        context.game,
        { ...memory.hero, prayed: turn },
        "Noted. Later, /pray safe needs only now, the present turn.",
      );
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
      const { asker, store, prefersPrivate } = memory;
      await store.change(heroOwner(memory), { forget: asker.hero ? wholeHero(memory) : "all" });
      if (asker.hero) return heroCard(context.game, {}, "Deleted. The channel has no hero now.");
      const also = prefersPrivate ? " Your replies are no longer private by default." : "";
      return heroCard(context.game, {}, `Deleted. Nothing is stored about you.${also}`);
    },
  }),
]);
