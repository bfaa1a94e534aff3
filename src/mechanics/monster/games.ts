import { d } from "../../odds/amount.ts";
import { allMarked, byGame, each, read, SAME } from "../shared/by-game.ts";
import { classic, type ElberethRules, measuredFear, modern, weakened } from "./fear.ts";
import type { HitPointRules } from "./hit-points.ts";
import { dnethack } from "./variants/dnethack.ts";
import { dynahack } from "./variants/dynahack.ts";
import { evilhack } from "./variants/evilhack.ts";
import { fiqhack } from "./variants/fiqhack.ts";
import { fourk } from "./variants/fourk.ts";
import { gnollhack } from "./variants/gnollhack.ts";
import { grunthack } from "./variants/grunthack.ts";
import { hackem } from "./variants/hackem.ts";
import { nerfhack } from "./variants/nerfhack.ts";
import { slashthem } from "./variants/slashthem.ts";
import { splicehack } from "./variants/splicehack.ts";
import { sporkhack } from "./variants/sporkhack.ts";
import { unnethack } from "./variants/unnethack.ts";
import { xnethack } from "./variants/xnethack.ts";

export const elbereth = byGame<ElberethRules>(
  { topic: "Elbereth" },
  {
    ...allMarked("measured", {
      "3.4.3": { ...classic, fear: measuredFear },
      "3.6.7": { ...weakened, fear: measuredFear },
      "5.0.0": { ...modern, fear: measuredFear },
      slashem: { ...classic, fear: measuredFear },
    }),
    ...allMarked("read", {
      brass: classic,
      notdnethack: dnethack,
      notnotdnethack: dnethack,
      slashthem,
      unnethack,
      dynahack,
      fiqhack,
      evilhack,
      hackem,
      splicehack,
      xnethack,
      nerfhack,
      gnollhack,
      fourk,
      grunthack,
      sporkhack,
      dnethack,
    }),
  },
);

const v343: HitPointRules = {
  golems: {
    "straw golem": 20,
    "paper golem": 20,
    "rope golem": 30,
    "gold golem": 40,
    "leather golem": 40,
    "wood golem": 50,
    "flesh golem": 40,
    "clay golem": 50,
    "stone golem": 60,
    "glass golem": 60,
    "iron golem": 80,
  },
  riderBonus: 0,
  bonus: () => 0,
  raisesLowest: false,
  rollsPlayerLevels: false,
};

export const hitPoints = byGame(
  { topic: "monsters' hit points" },
  allMarked<HitPointRules>("read", {
    "3.4.3": v343,
    "3.6.7": v343,
    "5.0.0": {
      ...v343,
      golems: {
        ...v343.golems,
        "gold golem": 60,
        "clay golem": 70,
        "stone golem": 100,
        "glass golem": 80,
        "iron golem": 120,
      },
      raisesLowest: true,
    },
    slashem: {
      ...v343,
      golems: {
        "straw golem": 40,
        "paper golem": 36,
        "wax golem": 40,
        "plastic golem": 60,
        "rope golem": 60,
        "gold golem": 80,
        "leather golem": 80,
        "wood golem": 100,
        "flesh golem": 120,
        "clay golem": 150,
        "stone golem": 180,
        "glass golem": 140,
        "iron golem": 240,
        "Frankenstein's Monster": 400,
        "ruby golem": 250,
        "diamond golem": 270,
        "sapphire golem": 280,
        "steel golem": 290,
        "crystal golem": 300,
      },
      riderBonus: 20,
      bonus: (level) => d(1, 2).times(level),
      rollsPlayerLevels: true,
    },
  }),
);

export const deathRays = byGame(
  { topic: "who resists death rays" },
  each(["3.4.3", "3.6.7", "5.0.0", "slashem"], read(SAME)),
);
