import { FATAL } from "../../src/mechanics/attack/wound.ts";
import type { Duel } from "../../src/mechanics/fight/duel.ts";
import { type Move, play } from "../../src/mechanics/fight/play.ts";
import { yesNo } from "../../src/odds/outcome.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import type { Card } from "../../src/reply/card.ts";
import { ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { counted, grouped } from "../../src/words.ts";

const LAST_MOVES = 10;

function moveText({ by, damage, left }: Move): string {
  const [yours, hp] = [by === "you", grouped(left)];
  if (damage === FATAL) return yours ? "You kill it outright." : "It kills you outright.";
  if (!damage) return yours ? "You do no damage." : "It does no damage.";
  return yours
    ? `You deal ${damage}: it ${left ? `has ${hp}` : "dies"}.`
    : `It deals ${damage}: you ${left ? `have ${hp}` : "die"}.`;
}

export function rolledCard(duel: Duel, seed: string): Omit<Card, "title"> {
  const { foeHp, moves, hp, attacks, end } = play(duel, new SeededDice(seed));
  const [swings, start] = [counted(attacks, "swing"), duel.you.hp];
  const left = moves.findLast(({ by }) => by === "you")?.left ?? foeHp;
  const leads = {
    won: `You win in ${swings}, with ${grouped(hp)} of ${grouped(start)} HP left.`,
    lost: `You die after ${swings}. It has ${grouped(left)} of ${grouped(foeHp)} HP left.`,
    unfinished: `Both still stand after ${swings}.`,
  };
  const earlier = moves.length - LAST_MOVES;
  return {
    tone: end === "won" ? "good" : end === "lost" ? "deadly" : "plain",
    lead: leads[end],
    lines: [
      earlier > 0 ? `It had ${grouped(foeHp)} HP. After ${counted(earlier, "move")}:` : `It has ${grouped(foeHp)} HP.`,
      ...moves.slice(-LAST_MOVES).map(moveText),
    ],
    room: ROOM_FOR_A_ROLL + 4,
    roll: { seed, values: { won: yesNo(end === "won"), damage: hp ? start - hp : "fatal" }, messages: [] },
  };
}
