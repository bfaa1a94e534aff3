// SlashTHEM's die of wrath has no upper limit, and seldom smites: pray.c angrygods and god_summons_minions.
import { totalLuck } from "../../../hero/derive.ts";
import { at, range } from "../../../lists.ts";
import { lcm } from "../../../odds/chance.ts";
import { Odds } from "../../../odds/odds.ts";
import { Refusal } from "../../../refusal.ts";
import { grouped } from "../../../words.ts";
import { message } from "../../shared/message.ts";
import { AFTERMATH, WRATH_MESSAGES } from "../messages.ts";
import { type God, godOf, hasHighAltar } from "../standing.ts";
import { facesOf, type Guilt, MILD_FACES, type Punishment, severity, spoken, type WrathRules } from "../wrath.ts";

export const SENTENCES = {
  penance: message('"Thou dost need penance!"', `SlashTHEM: a ball and chain, made heavier. ${AFTERMATH}`),
  horde: message(
    '"Go forth, my minions, slay this mortal scum for me!"',
    `SlashTHEM: 4 hostile minions, or 8 at a high altar. ${AFTERMATH}`,
  ),
  flood: message('"Apres moi, le deluge!"', `SlashTHEM: an angry god soaks your pack. ${AFTERMATH}`),
  withering: message('"Sayeth goodbye to thine belongings!"', `SlashTHEM: your pack withers. ${AFTERMATH}`),
  intrinsics: message('"I curse thee for thine offense!"', `SlashTHEM: ten tries at taking an intrinsic. ${AFTERMATH}`),
} as const;

const FACES = [...MILD_FACES, ...facesOf({ penance: 2, horde: 2, flood: 1, withering: 1, intrinsics: 1 })];

function guilt(offense: Guilt, god: God): number {
  if (god === godOf(offense.alignment)) return severity(offense, god);
  const { record } = offense;
  const luck = totalLuck(offense);
  return (record > 0 ? Math.floor(record / 2) : -record) - (luck > 0 ? Math.floor(luck / 3) : luck);
}

/** Above this the exact fractions grow too long. It takes about 400,000 turns to reach. */
const HIGHEST_RECORD = 2000;

/** Half the time, a good record takes a roll of 1 to a fifth of itself off the die. */
function sizesOfDie(offense: Guilt, god: God): Odds<number> {
  if (offense.record > HIGHEST_RECORD) {
    const problem = `Pythia works out a god's wrath in SlashTHEM only up to a record of ${grouped(HIGHEST_RECORD)}.`;
    throw new Refusal(problem, { options: ["record"] });
  }
  const most = Math.floor(offense.record / 5);
  const mercy = most < 1 ? Odds.certain(0) : Odds.weighted(range(0, most).map((n) => [n, n ? 1 : most]));
  const faces = guilt(offense, god);
  return mercy.map((n) => Math.max(1, faces - n));
}

/** Each face beyond the listed ones is a smiting 1 time in 5, and else a horde. */
function die(offense: Guilt, god: God): Odds<Punishment> {
  const sizes = sizesOfDie(offense, god);
  const common = sizes.values.reduce((multiple, size) => lcm(multiple, BigInt(size)), 1n);
  const dice = sizes.values.map((size, i) => ({ size, perFace: (at(sizes.weights, i) * common) / BigInt(size) }));
  const listed = FACES.map((_, i) => dice.reduce((sum, { size, perFace }) => (size > i ? sum + perFace : sum), 0n));
  const beyond = listed.reduce((rest, ways) => rest - ways, common * sizes.total);
  return Odds.weighted<Punishment>([
    ...FACES.map((face, i) => [face, 5n * at(listed, i)] as const),
    ["smite", beyond],
    ["horde", 4n * beyond],
  ]);
}

const { angered } = WRATH_MESSAGES;

export const wrathInSlashthem = (parent: WrathRules): WrathRules => ({
  ...parent,
  die,
  callsKops: true,
  others: {
    penance: spoken(SENTENCES.penance),
    horde: (offense, god, dice) => ({
      minions: hasHighAltar(offense.place) ? 8 : 4,
      says: spoken(angered, SENTENCES.horde)(offense, god, dice).says,
    }),
    flood: spoken(SENTENCES.flood),
    withering: spoken(angered, SENTENCES.withering),
    intrinsics: spoken(angered, SENTENCES.intrinsics),
  },
});
