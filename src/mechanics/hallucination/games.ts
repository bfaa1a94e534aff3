import { between } from "../../odds/amount.ts";
import { allMarked, byGame, read } from "../shared/by-game.ts";
import { POTION_MESSAGES } from "./messages.ts";
import type { MixRules } from "./mix.ts";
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

export const alchemy = byGame(
  { topic: "hallucination alchemy" },
  allMarked<MixRules>("checked", {
    "3.4.3": { blast: between(1, 10), healingCancels: true },
    "3.6.7": { blast: between(2, 10), healingCancels: true },
    "5.0.0": { blast: between(2, 10), healingCancels: true },
    slashem: { blast: between(1, 10), healingCancels: false },
  }),
);

export const potionInfo = byGame(
  { topic: "hallucination facts" },
  allMarked<QuaffRules>("read", { ...RECORDED, slex }),
);
