import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { canHurtIt, canHurtYou, type Duel, type FightRules } from "../../src/mechanics/fight/duel.ts";
import { obstaclesOf } from "../../src/mechanics/fight/obstacles.ts";
import { type Outcome, outcomeOf } from "../../src/mechanics/fight/outcome.ts";
import { monsterName } from "../../src/names/things.ts";
import type { Card } from "../../src/reply/card.ts";
import { longTail, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { grouped } from "../../src/words.ts";
import { type Threat, threatOf } from "../monster/dangers.ts";
import { apartCard, obstacleText } from "./apart.ts";
import { assumingOf, inputsOf, uncounted } from "./assumptions.ts";
import { chanceToWin, costAt, figuresOf, hpChart } from "./figures.ts";
import { followUpsOf } from "./follow-ups.ts";
import { rolledCard } from "./roll.ts";
import { itsHp, itsSide, roundDamage, yourSide } from "./sides.ts";

const ROOM = 16;
/** Below this, what a win would cost is beside the point. */
const FORLORN = 0.01;

function costText(outcome: Outcome): string {
  const [low, middle, high] = [costAt(outcome, 5), costAt(outcome, 50), costAt(outcome, 95)];
  if (outcome.won < FORLORN) return "";
  if (!high) return outcome.damage.some((chance, hp) => hp && chance) ? ", nearly always unhurt" : ", unhurt";
  if (!middle) return `, mostly unhurt (95%: ${grouped(high)} HP at most)`;
  if (low === high) return `, losing about ${grouped(middle)} HP`;
  return `, losing ${longTail((share) => costAt(outcome, share)).replace(" (", " HP (")}`;
}

function leadOf(duel: Duel, outcome: Outcome): string {
  if (!canHurtIt(duel)) return "Deadly: you cannot hurt it, and it can hurt you.";
  if (!canHurtYou(duel)) return "You win: its blows cannot hurt you.";
  const win = chanceToWin(outcome);
  const death = win.possible && !win.certain ? `${percent(win.opposite)} to die; ` : "";
  return `${verdictOn(win.opposite, true)}: ${death}you win ${percent(win)}${costText(outcome)}.`;
}

function oddsCard(duel: Duel, outcome: Outcome | "stalemate", threat: Threat): Omit<Card, "title"> {
  const shared = {
    warnings: present([uncounted(duel)]),
    lines: present([
      yourSide(duel),
      itsSide(duel, roundDamage(duel)),
      "No way out, and no healing.",
      itsHp(duel),
      threat.danger && `${threat.danger} ${threat.lead}`,
      ...threat.others,
    ]),
    room: ROOM,
    notes: present([
      "You strike first. It is awake, wears no armor and uses no item. You have no Elbereth, displacement or life saving. Stunning, lost attributes and damaged gear are not followed.",
      "Damage a move is an average, misses included.",
      duel.pace.its.values.length > 1 &&
        "Its speed is rounded to whole moves at random each turn, so they can come in runs.",
    ]),
  };
  if (outcome === "stalemate") return { ...shared, lead: "Nobody wins: neither of you can hurt the other in melee." };
  return {
    ...shared,
    tone: chanceToWin(outcome).certain ? (shared.warnings.length ? "risky" : "good") : "deadly",
    lead: leadOf(duel, outcome),
    figures: () => figuresOf(outcome),
    chart: canHurtIt(duel) && canHurtYou(duel) ? () => hpChart(duel, outcome) : undefined,
  };
}

function bodyOf(duel: Duel, { game, seed, caveat }: Context<FightRules>): Omit<Card, "title"> {
  const threat = threatOf(duel.it.monster, game);
  const obstacles = obstaclesOf(duel.it.monster);
  const outcome = obstacles.length ? "obstructed" : outcomeOf(duel);
  if (seed !== undefined && typeof outcome === "string") caveat("Nothing was rolled, as there is no end to play to.");
  if (outcome === "obstructed") return apartCard(duel, obstacleText(obstacles), threat);
  if (outcome === "too long") return apartCard(duel, "the fight is too long to work out", threat);
  const card = oddsCard(duel, outcome, threat);
  return seed === undefined || outcome === "stalemate" ? card : { ...card, ...rolledCard(duel, seed) };
}

export function fightCard(duel: Duel, context: Context<FightRules>): Card {
  const { monster } = duel.it;
  const name = monsterName(monster);
  const needs = monster.enchantmentToHit && !canHurtIt(duel) && `It takes a +${monster.enchantmentToHit} weapon.`;
  return {
    title: `Fight: ${name}`,
    wiki: monster.name,
    assuming: present([needs, assumingOf(duel, context)]).join(" ") || undefined,
    inputs: inputsOf(duel, context),
    followUps: followUpsOf(duel, context),
    ...bodyOf(duel, context),
  };
}
