import { RANDOM } from "../random/games.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { barredTo, questTouch, twoInOneMore } from "./artifact.ts";
import { usualCount } from "./count.ts";
import type { WishRules } from "./rules.ts";
import { dnethack } from "./variants/dnethack.ts";
import { evilhack } from "./variants/evilhack.ts";
import { hackem } from "./variants/hackem.ts";
import { unnethack } from "./variants/unnethack.ts";
import { xnethack } from "./variants/xnethack.ts";
import { plainRing, richRing, WISH_MESSAGES } from "./wish.ts";

const v343: WishRules = {
  random: RANDOM["3.4.3"],
  artifactOdds: twoInOneMore("artifacts"),
  failure: "vanishes",
  copy: "stack",
  touch: questTouch,
  count: usualCount,
  ringPlus: plainRing,
  emptyWands: ["wand of wishing"],
  wereFigurines: false,
};
const v367: WishRules = { ...v343, random: RANDOM["3.6.7"], copy: "single" };
const v500: WishRules = { ...v367, random: RANDOM["5.0.0"], wereFigurines: true };
const slashem: WishRules = { ...v343, random: RANDOM.slashem, ringPlus: richRing };

const artifactOdds = twoInOneMore("wishes");
const barred = barredTo({ pirate: ["Reaver"] });

export const wishing = byGame(
  { topic: "wishing", messages: { Wish: Object.values(WISH_MESSAGES) } },
  allMarked<WishRules>("checked", {
    "3.4.3": v343,
    "3.6.7": v367,
    "5.0.0": v500,
    slashem,
    slashthem: {
      ...slashem,
      random: RANDOM.slashthem,
      barred,
      drawnBases: ["The Mantle of Heaven", "The Vestment of Hell"],
      emptyWands: [...slashem.emptyWands, "wand of acquirement"],
    },
    xnethack: { ...v500, random: RANDOM.xnethack, ...xnethack },
    evilhack: { ...v367, random: RANDOM.evilhack, artifactOdds, ...evilhack },
    hackem: { ...v367, random: RANDOM.hackem, artifactOdds, ...hackem },
    splicehack: {
      ...v500,
      random: RANDOM.splicehack,
      artifactOdds,
      barred,
      drawnBases: ["Fire Brand", "Frost Brand", "Acidfall", "Sunsword", "War's Sword", "Carnwennan", "Shamblestick"],
    },
    unnethack: { ...v367, random: RANDOM.unnethack, ...unnethack },
    dnethack: { ...v343, random: RANDOM.dnethack, ...dnethack },
    notdnethack: { ...v343, random: RANDOM.notdnethack, ...dnethack },
    notnotdnethack: { ...v343, random: RANDOM.notnotdnethack, ...dnethack },
    brass: {
      ...v343,
      random: RANDOM.brass,
      artifactOdds,
      failure: "crashes",
      assumes: ({ artifact }) => (artifact?.quest ? "you wear no mithril gauntlets, which let you hold it" : undefined),
    },
  }),
);
