// The variants that descend from vanilla without passing through SLASH'EM.
import { chargeToFifty } from "../mechanics/crystal-ball/charge.ts";
import { focusOn } from "../mechanics/crystal-ball/gaze.ts";
import { BALL_MESSAGES } from "../mechanics/crystal-ball/messages.ts";
import { between, d } from "../odds/amount.ts";
import { Chance } from "../odds/chance.ts";
import { type Mechanic, variantOf } from "./game.ts";
import { LANDMARKS, LORE, NO_LIGHTSABERS, nethack343, nethack367, nethack500, RECORDED } from "./vanilla.ts";

type Marks = Record<"checked" | "measured" | "read" | "absent", readonly Mechanic[]>;

const WITHOUT_SABERS: Marks = { checked: RECORDED, measured: ["tables"], read: LORE, absent: NO_LIGHTSABERS };
const WITH_SABERS: Marks = { checked: RECORDED, measured: ["tables"], read: [...LORE, "saberLore"], absent: [] };

export const xnethack = variantOf(
  nethack500,
  {
    id: "xnethack",
    title: "xNetHack",
    aliases: ["xnh", "xnet"],
    ...WITHOUT_SABERS,
    absent: [...NO_LIGHTSABERS, "hints"],
  },
  {
    ball: {
      focus: ({ int, buc }) => Chance.of(int + { blessed: 5, uncursed: 0, cursed: -5 }[buc], 20),
      brittleness: ({ buc }) => Chance.when(buc === "cursed"),
      trance: () => 0,
      gazingTime: between(6, 10),
      whenCancelled: "inert",
      landmarks: [],
      wizardOneIn: 50,
      wording: { prompt: BALL_MESSAGES.lookForMore, empty: BALL_MESSAGES.fog, notFound: BALL_MESSAGES.noneHere },
      recharge: chargeToFifty,
      newCharges: between(1, 25),
    },
  },
);

export const splicehack = variantOf(nethack500, {
  id: "splicehack",
  title: "SpliceHack",
  aliases: ["splice", "spl"],
  ...WITHOUT_SABERS,
});

export const evilhack = variantOf(
  nethack367,
  { id: "evilhack", title: "EvilHack", aliases: ["evil", "eh"], ...WITHOUT_SABERS },
  {
    ball: { landmarks: [...LANDMARKS, "Aphrodite's garden", "the Desolate Forest"] },
    quaff: { dilutionShortens: true },
  },
);

export const hackem = variantOf(
  evilhack,
  { id: "hackem", title: "Hack'EM", aliases: ["hackm", "hem"], ...WITH_SABERS },
  {
    ball: {
      landmarks: LANDMARKS,
      trance: ({ status }) => d(1, status.has("free-action") ? 2 : 10),
      newCharges: between(3, 7),
    },
    quaff: { resistanceBlocks: true, enlightens: true },
  },
);

export const unnethack = variantOf(
  nethack343,
  {
    id: "unnethack",
    title: "UnNetHack",
    aliases: ["unh", "un", "unnh"],
    ...WITHOUT_SABERS,
    checked: [...RECORDED, "angel"],
  },
  {
    ball: { focus: focusOn(({ buc }) => (buc === "blessed" ? 13 : 20)), halfPhysicalHelps: true },
    angel: { mayServeAGod: true },
  },
);

export const brass = variantOf(
  nethack343,
  { id: "brass", title: "NetHack brass", aliases: ["nh brass"], ...WITHOUT_SABERS },
  {
    ball: {
      focus: ({ int, buc, status }) =>
        buc === "cursed" ? Chance.NEVER : Chance.of(1, status.has("wizard") ? 2 * int : int).opposite,
    },
  },
);

export const dnethack = variantOf(
  nethack343,
  { id: "dnethack", title: "dNetHack", aliases: ["dnh", "dnao"], ...WITH_SABERS },
  {
    ball: {
      focus: focusOn(({ buc }) => (buc === "blessed" ? 16 : 20)),
      trance: ({ buc }) => d(1, buc === "blessed" ? 6 : 10),
      landmarks: LANDMARKS.with(1, "a worthy opponent"),
    },
    quaff: { cursedHarmsMind: true },
  },
);

export const notdnethack = variantOf(dnethack, {
  id: "notdnethack",
  title: "notdNetHack",
  aliases: ["ndnh", "notdnh"],
  ...WITH_SABERS,
});

export const notnotdnethack = variantOf(notdnethack, {
  id: "notnotdnethack",
  title: "notnotdNetHack",
  aliases: ["nndnh", "notnotdnh"],
  ...WITH_SABERS,
});
