// SlashTHEM's die of wrath has no upper limit, and seldom smites: pray.c angrygods and god_summons_minions.
import { totalLuck } from "../../../hero/derive.ts";
import { range } from "../../../lists.ts";
import { Odds } from "../../../odds/odds.ts";
import { message } from "../../shared/message.ts";
import { AFTERMATH, WRATH_MESSAGES } from "../messages.ts";
import { type God, godOf, hasHighAltar } from "../standing.ts";
import { facesOf, MILD_FACES, type Offense, type Punishment, severity, spoken, type WrathRules } from "../wrath.ts";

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

function guilt(offense: Offense, god: God): number {
  if (god === godOf(offense.alignment)) return severity(offense, god);
  const { record } = offense;
  const luck = totalLuck(offense);
  return (record > 0 ? Math.floor(record / 2) : -record) - (luck > 0 ? Math.floor(luck / 3) : luck);
}

/** Each face beyond the listed ones is a smiting 1 time in 5, and else a horde. */
function dieWith(faces: number): Odds<Punishment> {
  const beyond = Math.max(0, faces - FACES.length);
  const listed = FACES.slice(0, faces).map((face) => [face, 5] as const);
  return Odds.weighted<Punishment>([...listed, ["smite", beyond], ["horde", 4 * beyond]]);
}

/** Half the time, a good record takes a roll of 1 to a fifth of itself off the die. */
function die(offense: Offense, god: God): Odds<Punishment> {
  const most = Math.floor(offense.record / 5);
  const mercy = most < 1 ? Odds.certain(0) : Odds.weighted(range(0, most).map((n) => [n, n ? 1 : most]));
  const faces = guilt(offense, god);
  return mercy.map((n) => Math.max(1, faces - n)).flatMap(dieWith);
}

const { angered } = WRATH_MESSAGES;

export const wrathInSlashthem = (parent: WrathRules): WrathRules => ({
  ...parent,
  die,
  callsKops: true,
  others: {
    penance: spoken(SENTENCES.penance),
    horde: (offense, god, dice) => ({
      ...spoken(angered, SENTENCES.horde)(offense, god, dice),
      minions: hasHighAltar(offense.place) ? 8 : 4,
    }),
    flood: spoken(SENTENCES.flood),
    withering: spoken(angered, SENTENCES.withering),
    intrinsics: spoken(angered, SENTENCES.intrinsics),
  },
});
