import { between, d } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { ABSENT, allMarked, byGame, read } from "../shared/by-game.ts";
import { CHARGING_MESSAGES } from "../shared/charging.ts";
import { chargeToFifty, chargeToSeven, chargeToSix } from "./charge.ts";
import { focusOn } from "./gaze.ts";
import { BALL_MESSAGES as SAYS } from "./messages.ts";
import type { BallRules } from "./rules.ts";

const LANDMARKS: readonly string[] = ["Delphi", "Medusa's lair", "a castle", "the Wizard of Yendor's tower"];

const v343: BallRules = {
  focus: focusOn(() => 20),
  brittleness: ({ artifact }) => Chance.when(artifact === "none"),
  impairment: () => d(1, 100),
  halfPhysicalHelps: false,
  trance: () => d(1, 10),
  trippingTrance: () => 0,
  whenCancelled: "uncharged",
  showsFeatures: false,
  landmarks: LANDMARKS,
  wizardOneIn: 100,
  wording: { prompt: SAYS.lookFor, empty: SAYS.unclear, notFound: SAYS.unclear },
  recharge: chargeToSix,
  newCharges: between(1, 5),
};

const v367: BallRules = { ...v343, halfPhysicalHelps: true };

const v500: BallRules = {
  ...v367,
  focus: focusOn(({ artifact, buc }) => (artifact === "own" ? 8 : buc === "blessed" ? 16 : 20)),
  brittleness: ({ artifact, buc }) => Chance.when(artifact === "none" && buc !== "blessed"),
  impairment: (int) => d(1, 100 - 3 * int),
  trance: ({ charges }) => d(1, charges > 0 ? 10 : 2),
  trippingTrance: ({ charges }) => d(1, charges > 0 ? 4 : 2),
  whenCancelled: "implodes",
  showsFeatures: true,
  wording: { ...v367.wording, prompt: SAYS.lookForMore },
  recharge: chargeToSeven,
  newCharges: between(3, 7),
};

const slashem: BallRules = { ...v343, newCharges: between(3, 12) };
const slashthem: BallRules = { ...slashem, impairment: () => d(1, 50) };
const slex: BallRules = { ...slashthem, brittleness: ({ artifact }) => Chance.of(1, artifact === "none" ? 1 : 100) };

const xnethack: BallRules = {
  ...v500,
  focus: ({ int, buc }) => Chance.of(int + { blessed: 5, uncursed: 0, cursed: -5 }[buc], 20),
  brittleness: ({ buc }) => Chance.when(buc === "cursed"),
  trance: () => 0,
  gazingTime: between(6, 10),
  whenCancelled: "inert",
  landmarks: [],
  wizardOneIn: 50,
  wording: { prompt: SAYS.lookForMore, empty: SAYS.fog, notFound: SAYS.noneHere },
  recharge: chargeToFifty,
  newCharges: between(1, 25),
};

const dnethack: BallRules = {
  ...v343,
  focus: focusOn(({ buc }) => (buc === "blessed" ? 16 : 20)),
  trance: ({ buc }) => d(1, buc === "blessed" ? 6 : 10),
  landmarks: LANDMARKS.with(1, "a worthy opponent"),
};

const RECORDED = {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": v500,
  slashem,
  slashthem,
  xnethack,
  splicehack: v500,
  evilhack: { ...v367, landmarks: [...LANDMARKS, "Aphrodite's garden", "the Desolate Forest"] },
  hackem: { ...v367, trance: ({ status }) => d(1, status.has("free-action") ? 2 : 10), newCharges: between(3, 7) },
  unnethack: { ...v343, focus: focusOn(({ buc }) => (buc === "blessed" ? 13 : 20)), halfPhysicalHelps: true },
  brass: {
    ...v343,
    focus: ({ int, buc, status }) =>
      buc === "cursed" ? Chance.NEVER : Chance.of(1, status.has("wizard") ? 2 * int : int).opposite,
  },
  dnethack,
  notdnethack: dnethack,
  notnotdnethack: dnethack,
} satisfies Record<string, BallRules>;

export const gazing = byGame<BallRules>(
  { topic: "crystal ball gazing", messages: { "Crystal ball": Object.values(SAYS) } },
  { ...allMarked<BallRules>("checked", RECORDED), slex: read(slex) },
);

export const ballCharges = byGame<BallRules>(
  { topic: "crystal ball charges", messages: { Charging: Object.values(CHARGING_MESSAGES) } },
  allMarked<BallRules>("checked", RECORDED),
);

export const hints = byGame(
  { topic: "crystal ball hints", instead: { xnethack: "it asks again when it does not know the symbol" } },
  { ...allMarked<unknown>("checked", RECORDED), xnethack: ABSENT },
);

export const ballInfo = byGame({ topic: "crystal ball facts" }, allMarked<BallRules>("read", { ...RECORDED, slex }));
