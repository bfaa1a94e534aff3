import { fizzleByLevel } from "../mechanics/angel/missile.ts";
import type { Arms } from "../mechanics/angel/rules.ts";
import { chargeToSeven, chargeToSix } from "../mechanics/crystal-ball/charge.ts";
import { focusOn } from "../mechanics/crystal-ball/gaze.ts";
import { BALL_MESSAGES } from "../mechanics/crystal-ball/messages.ts";
import { evenBites } from "../mechanics/eating/eat.ts";
import { disenchanter, displacerBeast, NOTHING_SPECIAL, SPECIALTIES } from "../mechanics/eating/specialties.ts";
import { changeByMaterial, usualChange } from "../mechanics/enchant.ts";
import { alignedFirst, alignedIfAny, bySkill } from "../mechanics/gods/gifts.ts";
import { showsItself } from "../mechanics/hallucination/quaff.ts";
import { roundedBend, truncatedBend } from "../mechanics/random.ts";
import { SACRIFICE_MESSAGES } from "../mechanics/sacrifice/messages.ts";
import { recordShiftedByOldGod } from "../mechanics/sacrifice/rival-altar.ts";
import { fullLuckGain, luckGainUpToValue } from "../mechanics/sacrifice/value.ts";
import { offerInSteps, offerRoundedOnce, roundingEachStep, roundingOnce } from "../mechanics/shop/price.ts";
import { plainOddRing } from "../mechanics/wish.ts";
import { between, d } from "../odds/amount.ts";
import { Chance } from "../odds/chance.ts";
import { hasTrait } from "../tables/rows.ts";
import { defineGame, type Mechanic, variantOf } from "./game.ts";

/** Recorded in every game that could be run. */
export const RECORDED: readonly Mechanic[] = ["gaze", "ballCharges", "quaff"];
/** Recorded in all four core games. */
export const CORE: readonly Mechanic[] = [
  ...RECORDED,
  "dice",
  "sacrifice",
  "hints",
  "mix",
  "angel",
  "guardian",
  "missile",
  "price",
  "prayer",
  "camp",
  "eating",
  "wish",
  "enchant",
  "fountain",
];
export const LORE: readonly Mechanic[] = ["ballLore", "potionLore", "angelLore"];
export const NO_LIGHTSABERS: readonly Mechanic[] = ["lightsaber", "saberLore"];

export const CORE_TABLES: readonly Mechanic[] = ["tables", "elbereth"];

const MARKS = { checked: CORE, measured: CORE_TABLES, read: LORE, absent: NO_LIGHTSABERS };

export const LANDMARKS: readonly string[] = ["Delphi", "Medusa's lair", "a castle", "the Wizard of Yendor's tower"];

const SWORD: Arms = { weapon: "long sword", enchantment: between(0, 3), artifacts: ["Sunsword"] };
const MACE: Arms = { weapon: "silver mace", enchantment: between(3, 6), artifacts: ["Demonbane"] };

export const nethack343 = defineGame(
  { id: "3.4.3", title: "NetHack 3.4.3", aliases: [], ...MARKS },
  {
    random: { luckBend: truncatedBend },
    gifts: { baseOneIn: 10, draw: alignedFirst },
    ball: {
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
      wording: { prompt: BALL_MESSAGES.lookFor, empty: BALL_MESSAGES.unclear, notFound: BALL_MESSAGES.unclear },
      recharge: chargeToSix,
      newCharges: between(1, 5),
    },
    quaff: {
      resistanceBlocks: false,
      enlightens: false,
      dilutionShortens: false,
      cursedHarmsMind: false,
      identifies: showsItself,
    },
    shop: { scale: roundingEachStep, offer: offerInSteps, roleMarkups: {}, hasBlackMarket: false },
    elbereth: { limits: "Elbereth never works on a blinded or peaceful monster." },
    prayer: { lateness: () => 0, demonsMayPrayTo: "chaotic" },
    eating: {
      neverRots: ({ name }) => name === "lizard" || name === "lichen",
      specialties: SPECIALTIES,
      frailty: 6,
      castersGiveEnergy: false,
      giantStrength: 1,
      nutrition: evenBites,
    },
    wish: { copiesStack: true, wereFigurines: false, oddRing: plainOddRing },
    enchant: {
      armorChange: (reading, _special, dice) => usualChange(reading, dice),
      roleArmor: { cornuthaum: "wizard" },
    },
    fountain: { ladyOneIn: () => 6, rustsOneIn: 2, monsterFaces: 1, wishPercent: (depth) => 20 - depth },
    mix: { blast: between(1, 10), healingCancels: true },
    angel: {
      arms: [{ ...SWORD, artifacts: ["Sunsword", "Demonbane"] }],
      mayServeAGod: false,
      onlyLawfulBearArtifacts: false,
      hostilesForConflict: between(1, 4),
      petlessGuardianIsPeaceful: false,
      guardianMindsAlignment: false,
      fizzle: fizzleByLevel,
      extraMissileDice: 1,
      halfSpellHelps: false,
    },
    wrath: {
      wisdomDrained: 1,
      keepsLongerTimeout: false,
      curseMayTakeIntrinsic: false,
      minionsAfterSmiting: { atHighAltar: 3, elsewhere: 0 },
    },
    sacrifice: {
      needsClearHead: false,
      staleValue: () => 0,
      staleStillCounts: true,
      undeadPleases: ({ alignment }) => alignment !== "chaotic",
      luckGain: fullLuckGain,
      recordAfterConverting: recordShiftedByOldGod,
      kinDesecrates: false,
      ownTemplePenalty: { record: 0, anger: 0 },
      racesThatRelishKin: [],
      molochsPriestsAreHostile: false,
      hornRestoresWisdom: true,
      timeoutAfterWinningAltar: (timeout) => timeout,
      avengers: 0,
      lesserFavors: false,
      wording: {
        neutralConsumed: SACRIFICE_MESSAGES.flame,
        bloodCovers: SACRIFICE_MESSAGES.covers,
        namesGift: false,
        demonTerrifies: true,
        unseenDemon: "it",
        thy: "thy",
      },
    },
  },
);

export const nethack367 = variantOf(
  nethack343,
  { id: "3.6.7", title: "NetHack 3.6.7", aliases: [], ...MARKS },
  {
    random: { luckBend: roundedBend },
    gifts: { draw: alignedIfAny },
    ball: { halfPhysicalHelps: true },
    mix: { blast: between(2, 10) },
    eating: {
      neverRots: (corpse) => nethack343.rules.eating.neverRots(corpse) || hasTrait(corpse, "rider"),
      specialties: { ...SPECIALTIES, nurse: NOTHING_SPECIAL, disenchanter },
      giantStrength: "drawn",
    },
    wish: { copiesStack: false },
    fountain: { rustsOneIn: 1 },
    elbereth: { limits: "Elbereth fails in Gehennom, on the Planes, and on a blinded or peaceful monster." },
    shop: { scale: roundingOnce, offer: offerRoundedOnce },
    angel: { mayServeAGod: true, hostilesForConflict: between(2, 4), guardianMindsAlignment: true },
    sacrifice: {
      recordAfterConverting: () => 0,
      kinDesecrates: true,
      wording: { ...nethack343.rules.sacrifice.wording, unseenDemon: "something dreadful", thy: "thine" },
    },
  },
);

export const nethack500 = variantOf(
  nethack367,
  { id: "5.0.0", title: "NetHack 5.0.0", aliases: ["vanilla", "nethack"], ...MARKS },
  {
    gifts: { baseOneIn: 6, draw: bySkill },
    ball: {
      focus: focusOn(({ artifact, buc }) => (artifact === "own" ? 8 : buc === "blessed" ? 16 : 20)),
      brittleness: ({ artifact, buc }) => Chance.when(artifact === "none" && buc !== "blessed"),
      impairment: (int) => d(1, 100 - 3 * int),
      trance: ({ charges }) => d(1, charges > 0 ? 10 : 2),
      trippingTrance: ({ charges }) => d(1, charges > 0 ? 4 : 2),
      whenCancelled: "implodes",
      showsFeatures: true,
      wording: { ...nethack367.rules.ball.wording, prompt: BALL_MESSAGES.lookForMore },
      recharge: chargeToSeven,
      newCharges: between(3, 7),
    },
    quaff: { resistanceBlocks: true, enlightens: true },
    prayer: { lateness: (turn) => Math.max(0, Math.floor((turn - 100_000) / 100)), demonsMayPrayTo: "neutral" },
    eating: {
      neverRots: (corpse) => nethack367.rules.eating.neverRots(corpse) || corpse.name === "acid blob",
      specialties: {
        ...nethack367.rules.eating.specialties,
        lizard: NOTHING_SPECIAL,
        "displacer beast": displacerBeast,
      },
      frailty: between(3, 6),
      castersGiveEnergy: true,
    },
    wish: { wereFigurines: true },
    enchant: { armorChange: changeByMaterial },
    fountain: { ladyOneIn: (role) => (role === "knight" ? 6 : 30) },
    angel: { arms: [SWORD, SWORD, MACE], onlyLawfulBearArtifacts: true, petlessGuardianIsPeaceful: true },
    wrath: { keepsLongerTimeout: true, curseMayTakeIntrinsic: true },
    sacrifice: {
      needsClearHead: true,
      hornRestoresWisdom: false,
      staleStillCounts: false,
      undeadPleases: ({ alignment, corpse, status }) =>
        alignment !== "chaotic" || (corpse.name === "wraith" && !status.has("vegetarian")),
      luckGain: luckGainUpToValue,
      ownTemplePenalty: { record: -20, anger: 5 },
      wording: { ...nethack367.rules.sacrifice.wording, neutralConsumed: SACRIFICE_MESSAGES.smoke, namesGift: true },
    },
  },
);
