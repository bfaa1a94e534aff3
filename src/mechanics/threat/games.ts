import { between, d } from "../../odds/amount.ts";
import { Chance } from "../../odds/chance.ts";
import { Odds } from "../../odds/odds.ts";
import { allMarked, byGame } from "../shared/by-game.ts";
import { armorDie } from "./damage.ts";
import { timerByArmor, timerByLevel } from "./engulf.ts";
import { GAZES } from "./gaze.ts";
import { cancelledWeapon, resistedChill } from "./round.ts";
import type { ThreatRules } from "./scene.ts";
import { ACTION, roundedAtRandom } from "./speed.ts";
import { slashem } from "./variants/slashem.ts";

const v343: ThreatRules = {
  pastMc: (mc) => Chance.of(150 - 49 * mc, 150),
  armorCut: armorDie,
  substitutes: [],
  blows: {},
  gazes: GAZES,
  deadlyPoison: "fatal",
  deathTouch: "fatal",
  alsoHalved: ["poison", "blast", "engulfing"],
  afterBrain: "again",
  teleportSpares: false,
  digestTimer: timerByArmor,
  engulfTimer: timerByArmor,
  armorInside: false,
  ducksBlast: true,
  slowed: (speed) => Math.floor((2 * speed + 1) / 3),
  pointsAt: Odds.certain,
};

const v367: ThreatRules = {
  ...v343,
  pastMc: (mc) => Chance.of(10 - 3 * mc, 10),
  substitutes: [cancelledWeapon],
  alsoHalved: [],
  afterBrain: Chance.NEVER,
  teleportSpares: true,
  digestTimer: (scene) => timerByArmor(scene).plus(Math.floor(scene.you.constitution / 3) - 1),
  engulfTimer: timerByLevel,
  pointsAt: roundedAtRandom,
};

const v500: ThreatRules = {
  ...v367,
  substitutes: [cancelledWeapon, resistedChill],
  deadlyPoison: d(4, 6).plus(6),
  deathTouch: d(8, 6).plus(50),
  afterBrain: Chance.of(9, 25),
  digestTimer: ({ foe: { level }, you }) =>
    between(0, 19)
      .plus(you.constitution + 10 - you.ac)
      .atLeast(0)
      .map(`over${level}`, (n) => Math.floor(n / Math.max(1, level)))
      .plus(3),
  armorInside: true,
  ducksBlast: false,
  slowed: (speed) => (speed < ACTION ? v343.slowed(speed) : 4 + Math.floor(speed / 3)),
};

export const threats = byGame<ThreatRules>(
  { topic: "monsters' attacks" },
  allMarked<ThreatRules>("checked", { "3.4.3": v343, "3.6.7": v367, "5.0.0": v500, slashem: { ...v343, ...slashem } }),
);
