import { RANDOM } from "../random/games.ts";
import { alignedFirst, alignedIfAny, byArtifacts, byGifts, byGiftsSquared, bySkill, oneIn } from "./gifts.ts";
import type { GodRules } from "./rules.ts";
import { byWeight } from "./variants/brass.ts";
import { wrathInDnethack } from "./variants/dnethack.ts";
import { wrathInNotdnethack } from "./variants/notdnethack.ts";
import { wrathInSlashthem } from "./variants/slashthem.ts";
import { molochInGehennom, standardDie } from "./wrath.ts";

const v343: GodRules = {
  random: RANDOM["3.4.3"],
  gifts: { oneIn: oneIn(10), usualTimeout: byArtifacts, ownComesFirst: true, draw: alignedFirst },
  wrath: {
    avenger: molochInGehennom,
    die: standardDie,
    wisdomDrained: 1,
    keepsLongerTimeout: false,
    curseMayTakeIntrinsic: false,
    minionsAfterSmiting: { atHighAltar: 3, elsewhere: 0 },
  },
};

const v367: GodRules = { ...v343, random: RANDOM["3.6.7"], gifts: { ...v343.gifts, draw: alignedIfAny } };

const v500: GodRules = {
  random: RANDOM["5.0.0"],
  gifts: { ...v367.gifts, oneIn: oneIn(6), draw: bySkill },
  wrath: { ...v367.wrath, keepsLongerTimeout: true, curseMayTakeIntrinsic: true },
};

const slashem: GodRules = {
  ...v343,
  random: RANDOM.slashem,
  wrath: { ...v343.wrath, wisdomDrained: 3, minionsAfterSmiting: { atHighAltar: 8, elsewhere: 4 } },
};

const evilhack: GodRules = { ...v367, random: RANDOM.evilhack, gifts: { ...v367.gifts, usualTimeout: byGifts } };

/** For a hero who does not name their gifts: each, and the new one, is taken to be worth 4. */
const dnethack: GodRules = {
  ...v343,
  random: RANDOM.dnethack,
  gifts: { ...v343.gifts, usualTimeout: ({ artifacts }) => 340 + 40 * artifacts.count },
  wrath: wrathInDnethack(v343.wrath),
};

export const GODS = {
  "3.4.3": v343,
  "3.6.7": v367,
  "5.0.0": v500,
  slashem,
  slashthem: { ...slashem, random: RANDOM.slashthem, wrath: wrathInSlashthem(slashem.wrath) },
  xnethack: {
    ...v500,
    random: RANDOM.xnethack,
    gifts: { ...v500.gifts, oneIn: byGiftsSquared(6), usualTimeout: byGifts },
  },
  evilhack,
  hackem: { ...evilhack, random: RANDOM.hackem, gifts: { ...evilhack.gifts, oneIn: byGiftsSquared(10) } },
  splicehack: { ...v367, random: RANDOM.splicehack },
  unnethack: { ...v343, random: RANDOM.unnethack },
  dnethack,
  notdnethack: { ...dnethack, random: RANDOM.notdnethack, wrath: wrathInNotdnethack(dnethack.wrath) },
  notnotdnethack: { ...dnethack, random: RANDOM.notnotdnethack, wrath: wrathInNotdnethack(dnethack.wrath) },
  brass: {
    ...v343,
    random: RANDOM.brass,
    gifts: { ...v343.gifts, oneIn: byGiftsSquared(10), ownComesFirst: false, draw: byWeight },
  },
} as const satisfies Record<string, GodRules>;
