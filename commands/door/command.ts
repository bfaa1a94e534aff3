import { defineCommand, defineFamily } from "../../src/command/define.ts";
import { choice, integer, statusOf } from "../../src/command/kinds.ts";
import * as hero from "../../src/command/options/hero.ts";
import { beatitude } from "../../src/command/options/items.ts";
import { role } from "../../src/command/options/names.ts";
import { gearOf } from "../../src/hero/gear.ts";
import { locks } from "../../src/mechanics/door/games.ts";
import { LOCKS, PATIENCE } from "../../src/mechanics/door/rules.ts";
import { KICK_STATUS } from "../../src/mechanics/door/shove.ts";
import { UNLOCK_STATUS, UNLOCKERS } from "../../src/mechanics/door/unlock.ts";
import { forceCard, kickCard, openCard, unlockCard } from "./card.ts";
import { forceAsked, kickAsked, openAsked, unlockAsked } from "./questions.ts";
import { refuseUnfit, weaponOptions, weaponTakes } from "./weapon.ts";

const dexterity = hero.HERO.dexterity.default(16);

const might = {
  strength: hero.strength.default("16"),
  dexterity,
  constitution: hero.HERO.constitution.default(16),
  luck: hero.baseLuck.default(0),
  luckstone: hero.luckstone.default("none"),
  tries: integer("The most tries that you will make", 1, 50)
    .phrase(() => "")
    .default(1),
};

const lock = choice("A door, or a box or chest", LOCKS, { box: ["chest", "large box"] }).phrase((kind) => `a ${kind}`);

const turns = integer("The most turns that you will spend; the game gives up after 50", 1, PATIENCE)
  .phrase((n) => `up to ${n} turns`)
  .default(PATIENCE);

const TOOL_ITEMS: Readonly<Record<string, string>> = {
  "skeleton key": "key",
  "lock pick": "lock pick",
  "credit card": "credit card",
};

export const door = defineFamily({ group: "In the dungeon", summary: "Getting through doors, and into locked boxes" }, [
  defineCommand({
    name: "door kick",
    summary: "The chance of kicking a door open",
    mechanic: locks,
    random: "on request",
    options: {
      ...might,
      role: role.default("Valkyrie"),
      status: statusOf(KICK_STATUS).withHeroWords(({ wearing }) => [
        wearing?.some(({ item }) => item.name === "kicking boots") && "kicking-boots",
      ]),
    },
    asked: kickAsked,
    concerns: ({ item }) =>
      item?.name === "kicking boots" ? { label: "Kick a door", given: { status: "kicking-boots" } } : undefined,
    examples: ["strength:18/50 dexterity:12 constitution:17", "role:Monk tries:3"],
    run: kickCard,
  }),

  defineCommand({
    name: "door open",
    summary: "The chance that a closed, unlocked door opens",
    mechanic: locks,
    random: "on request",
    options: might,
    asked: openAsked,
    examples: ["strength:8 dexterity:9 constitution:10"],
    run: openCard,
  }),

  defineCommand({
    name: "door unlock",
    summary: "Unlocking a door or box with a key, lock pick or credit card",
    mechanic: locks,
    random: "on request",
    options: {
      tool: choice("What you unlock it with", UNLOCKERS, {
        key: ["skeleton key"],
        "lock pick": ["pick", "osaku"],
        "credit card": ["card"],
      })
        .phrase((tool) => `a ${tool}`)
        .default("key"),
      lock: lock.default("door"),
      dexterity,
      role: role.default("Valkyrie"),
      turns,
      buc: beatitude("tool"),
      status: statusOf(UNLOCK_STATUS, { "cursed-box": ["cursed chest"] }),
    },
    asked: unlockAsked,
    concerns: ({ item }) => {
      const tool = item && TOOL_ITEMS[item.name];
      return tool ? { label: "Unlock a door", given: { tool } } : undefined;
    },
    examples: ['tool:"credit card" lock:box dexterity:11 turns:10'],
    run(picker, context) {
      if (picker.lock === "door" && picker.status.size)
        context.caveat("A door cannot be cursed: for a box, add lock:box.");
      return unlockCard(picker, context);
    },
  }),

  defineCommand({
    name: "door force",
    summary: "Forcing a lock with a weapon, and what may break",
    mechanic: locks,
    random: "on request",
    options: { ...weaponOptions, lock: lock.default("box"), turns },
    takes: weaponTakes,
    asked: forceAsked,
    concerns: ({ item }) =>
      item?.name === "chest" || item?.name === "large box" ? { label: "Force its lock", given: {} } : undefined,
    examples: ["item:dagger", "item:mace turns:20"],
    run({ item, ...rest }, context) {
      const forcer = { ...rest, weapon: gearOf(item, context.game.tables) };
      refuseUnfit(forcer, context);
      return forceCard(forcer, context);
    },
  }),
]);
