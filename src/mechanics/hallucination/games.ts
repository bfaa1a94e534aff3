import { DNETHACKS } from "../../games/games.ts";
import { between } from "../../odds/amount.ts";
import { allMarked, byGame, each, read } from "../shared/by-game.ts";
import { POTION_MESSAGES } from "./messages.ts";
import { boozeRecipe, healingRecipe, type MixRules } from "./mix.ts";
import { type QuaffRules, showsItself } from "./quaff.ts";

const v343: QuaffRules = {
  resistanceBlocks: false,
  enlightens: false,
  dilutionShortens: false,
  cursedHarmsMind: false,
  identifies: showsItself,
};
const v500: QuaffRules = { ...v343, resistanceBlocks: true, enlightens: true };
const dnethack: QuaffRules = { ...v343, cursedHarmsMind: true };
const slex: QuaffRules = { ...v343, identifies: () => true };

const RECORDED = {
  "3.4.3": v343,
  "3.6.7": v343,
  "5.0.0": v500,
  slashem: v343,
  slashthem: { ...v343, identifies: (status) => status.has("resistant") || showsItself(status) },
  xnethack: v500,
  splicehack: v500,
  evilhack: { ...v343, dilutionShortens: true },
  hackem: { ...v500, dilutionShortens: true },
  unnethack: v343,
  brass: v343,
  dnethack,
  notdnethack: dnethack,
  notnotdnethack: dnethack,
} satisfies Record<string, QuaffRules>;

export const quaffing = byGame<QuaffRules>(
  { topic: "quaffing hallucination", messages: { "Potion of hallucination": Object.values(POTION_MESSAGES) } },
  { ...allMarked<QuaffRules>("checked", RECORDED), slex: read(slex) },
);

const mix343: MixRules = {
  explodesOneIn: 10,
  blast: between(1, 10),
  recipes: [boozeRecipe, healingRecipe],
  horn: { result: "water", shows: POTION_MESSAGES.clears },
};
const mix367: MixRules = { ...mix343, blast: between(2, 10) };
const doubleBlast: MixRules = { ...mix367, blast: mix367.blast.times(2), assumes: "no acid resistance" };

export const alchemy = byGame(
  { topic: "hallucination alchemy" },
  allMarked<MixRules>("checked", {
    ...each(["3.4.3", "brass"], mix343),
    ...each(["3.6.7", "5.0.0", "evilhack", "splicehack"], mix367),
    slashem: { ...mix343, recipes: [boozeRecipe] },
    slashthem: {
      ...mix343,
      explodesOneIn: 3,
      recipes: [],
      assumes: "no acid resistance, and no lab coat, which every recipe needs",
    },
    xnethack: { ...doubleBlast, assumes: "no acid resistance or alchemy smock" },
    hackem: { ...doubleBlast, recipes: [boozeRecipe] },
    unnethack: { ...mix343, unknowable: "mixes potions by their colors, which are shuffled for each game" },
    ...each<MixRules>(DNETHACKS, {
      ...mix343,
      assumes: "no acid resistance",
      horn: { result: "coating", shows: POTION_MESSAGES.coats },
    }),
  }),
);

export const potionInfo = byGame(
  { topic: "hallucination facts" },
  allMarked<QuaffRules>("read", { ...RECORDED, slex }),
);
