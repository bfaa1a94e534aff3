import type { Asked } from "../../src/ask/listen.ts";
import { either, examplesOf, not, when } from "../../src/ask/listen.ts";
import { nameFrom } from "../../src/command/options/heard-name.ts";
import { FEATURES } from "../monster/features.ts";
import { heardElement } from "../monster/resistances.ts";
import { BENEFITS } from "./benefits.ts";

const GIVING = /\b(gives?|grants?|confers?|conveys?|provides?|sources?|eat for|eat to get)\b/;
const hears = {
  gives: when(GIVING, nameFrom(BENEFITS)),
  resists: when(not(GIVING), when(/\b(resists?|resistant|immune)\b/, heardElement)),
  has: when(not(either(GIVING, /\b(resists?|resistant|immune)\b/)), nameFrom(FEATURES)),
};

export const asked: Asked = {
  examples: examplesOf(`
    which monsters resist fire
    what monsters are immune to cold
    list the monsters resistant to sleep
    what is immune to shock
    who resists poison
    what resists cold
    which monsters resist disintegration
    which monsters steal
    which monsters can fly
    what monsters can swim
    which monsters see invisible
    list all covetous monsters
    what monsters hate silver
    which monsters can paralyze
    what monsters drain levels
    which corpses give fire resistance
    what can I eat to get cold resistance
    which corpse has the best chance to give poison resistance
    which artifacts give warning
  `),
  needs: [
    /\b(which|what|who|list)\b/,
    not(/<monster>|<item>|<artifact>/),
    // It can list only those that have a thing.
    not(/\b(can'?t|cannot|won'?t|never|unable)\b/),
    either(/monster|corpse|artifact|\beat\b/, /\b(what|what is|who) (immune|resist)/),
    either(...Object.values(hears)),
  ],
  hears,
};
