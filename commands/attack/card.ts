import { RANKS } from "../../src/hero/skills.ts";
import { present, unique } from "../../src/lists.ts";
import { averageActions, MOST_ACTIONS } from "../../src/mechanics/attack/lasting.ts";
import { outlivesIt, passiveOf } from "../../src/mechanics/attack/passive.ts";
import type { Played, PlayedSwing } from "../../src/mechanics/attack/play.ts";
import type { Prospect } from "../../src/mechanics/attack/prospect.ts";
import { fatalIn } from "../../src/mechanics/attack/totals.ts";
import { FATAL } from "../../src/mechanics/attack/wound.ts";
import type { Foe } from "../../src/mechanics/combat/foe.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { yesNo } from "../../src/odds/outcome.ts";
import type { Card, Line } from "../../src/reply/card.ts";
import type { Chart } from "../../src/reply/chart.ts";
import { ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { decimal, percent } from "../../src/reply/numbers.ts";
import { capitalized, counted, firstFew, listed } from "../../src/words.ts";
import { lastingChart } from "./chart.ts";
import { figuresOf, shownDamage } from "./figures.ts";
import { hazardsOf, unfollowed } from "./hazards.ts";
import { aimText, answerOf, averageDamage, foeText, heldText, whyUnharmed } from "./wording.ts";

/** What the three kinds of card differ in. */
export type Body = Pick<
  Card,
  "tone" | "warnings" | "lead" | "lines" | "room" | "sections" | "roll" | "figures" | "chart"
>;

const armsOf = ({ melee: { fighter } }: Prospect): string =>
  present([fighter.main, fighter.off]).map(heldText).join(" and ");

/** With the rank, where that is all that tells it from another. */
function nameOf(prospect: Prospect, among: readonly Prospect[]): string {
  const isTwin = among.some((other) => other !== prospect && armsOf(other) === armsOf(prospect));
  return isTwin ? `${armsOf(prospect)} at ${RANKS[prospect.melee.fighter.main.rank]}` : armsOf(prospect);
}

const chartOf = (prospects: readonly Prospect[], own?: number): Chart =>
  lastingChart(
    prospects.map((each) => ({ name: nameOf(each, prospects), lasting: each.lasting })),
    "swing",
    own,
  );

function sums({ melee }: Prospect): Line[] {
  const { main, off } = melee.fighter;
  return present([
    { label: "To hit", text: aimText(melee.aim(main)) },
    off && { label: "Offhand", text: melee.rules.sharesRoll ? "hits on the same roll" : aimText(melee.aim(off)) },
  ]);
}

const leftOut = (facts: readonly string[]): Line | undefined =>
  facts.length ? { label: "Not counted", text: listed(facts) } : undefined;

export function oddsCard(prospect: Prospect, foes: Odds<Foe>): Body {
  const { damage, killed, swings } = prospect;
  const isFutile = whyUnharmed(prospect) !== undefined;
  const outright = fatalIn(damage);
  const both = swings.chance(({ hits }) => hits > 1);
  const swing = present([
    !outright.certain && `${decimal(averageDamage(prospect))} damage on average`,
    both.possible && `${percent(both)} two hits`,
    killed.possible && `${percent(killed)} to kill`,
    outright.possible && `${percent(outright)} whatever its HP`,
  ]);
  const { warnings, tone } = hazardsOf(prospect);
  return {
    warnings,
    tone: isFutile && tone === "plain" ? "risky" : tone,
    lead: answerOf(prospect),
    lines: present([
      !isFutile && leftOut(unfollowed(prospect.melee)),
      !isFutile && { label: "One swing", text: swing.join(", ") },
      ...sums(prospect),
      { label: "It has", text: foeText(foes) },
    ]),
    room: 14,
    figures: () => figuresOf(prospect),
    chart: isFutile ? undefined : () => chartOf([prospect]),
  };
}

/** Closer than this share of the swings, neither is called better. */
const TIE = 0.005;

function verdict(own: Prospect, rival: Prospect): string {
  const pace = ({ lasting }: Prospect): number => averageActions(lasting);
  const isCounted = [own, rival].every(({ lasting }) => lasting.more < 0.01);
  const gap = (pace(rival) - pace(own)) / Math.min(pace(own), pace(rival));
  const isLevel = Math.abs(gap) < TIE;
  if (isLevel && isCounted) return `No real difference here: either takes ${decimal(pace(own))} swings on average.`;
  const edge = isLevel ? averageDamage(own) - averageDamage(rival) : gap;
  if (edge === 0) return `Neither kills it within ${MOST_ACTIONS} swings.`;
  const [better, worse] = edge > 0 ? [own, rival] : [rival, own];
  const digits = decimal(pace(better)) === decimal(pace(worse)) ? 2 : 1;
  const margin = `, dead in ${pace(better).toFixed(digits)} swings on average, against ${pace(worse).toFixed(digits)}`;
  return `Better here: ${nameOf(better, [own, rival])}${isCounted ? margin : ""}.`;
}

export function versusCard(own: Prospect, rival: Prospect, foes: Odds<Foe>): Body {
  const both = [own, rival];
  const [mine, its] = [hazardsOf(own), hazardsOf(rival)];
  const only = (prospect: Prospect, these: Body["warnings"] = [], those: Body["warnings"] = []): string[] =>
    these.filter((text) => !those.includes(text)).map((text) => `${capitalized(nameOf(prospect, both))}: ${text}`);
  const tones = [mine.tone, its.tone];
  return {
    tone: tones.includes("deadly") ? "deadly" : tones.includes("risky") ? "risky" : "plain",
    warnings: [
      ...(mine.warnings ?? []).filter((text) => its.warnings?.includes(text)),
      ...only(own, mine.warnings, its.warnings),
      ...only(rival, its.warnings, mine.warnings),
    ],
    lead: verdict(own, rival),
    lines: present([
      ...both.map((each) => ({ label: capitalized(nameOf(each, both)), text: answerOf(each) })),
      leftOut(unique(both.flatMap(({ melee }) => unfollowed(melee)))),
      { label: "Damage a swing", text: both.map((each) => decimal(averageDamage(each))).join(" against ") },
      { label: "It has", text: foeText(foes) },
    ]),
    room: 18,
    sections: both.map((each) => ({ title: capitalized(nameOf(each, both)), lines: sums(each) })),
    figures: () => {
      const theirs = Object.entries(figuresOf(rival).odds).map(([name, odds]) => [`versus-${name}`, odds]);
      return { odds: { ...figuresOf(own).odds, ...Object.fromEntries(theirs) }, messages: [] };
    },
    chart: () => chartOf(both),
  };
}

const MOST_LISTED = 20;

const blowText = ({ hits, damage }: PlayedSwing): string => (hits ? String(shownDamage(damage)) : "miss");

/** Only the first swing's backlash is told: the rest count swings, as the odds do. */
export function rollCard({ hp, swings, died }: Played, seed: string, prospect: Prospect): Body {
  const [first = { hits: 0, damage: 0, hurt: 0 }] = swings;
  const { hits, damage, hurt, effect } = first;
  const killed = died && swings.length === 1;
  const passive = passiveOf(prospect.melee.target.monster);
  const cost = effect ? `you are ${effect}` : hurt === "fatal" ? "you die" : hurt > 0 && `you lose ${hurt} HP`;
  const isMoot = killed && passive && !outlivesIt(passive);
  const dealt = damage === FATAL ? "and kill it outright" : `for ${damage}`;
  const end = died ? `dies on swing ${swings.length}` : `outlasts ${counted(MOST_ACTIONS, "swing")}`;
  return {
    tone: !cost || isMoot ? "plain" : hurt === "fatal" || effect === "paralyzed" ? "deadly" : "risky",
    warnings: present([cost && (isMoot ? `If it lives to answer, ${cost}.` : `${capitalized(cost)}.`)]),
    lead: `${hits ? `You hit${hits > 1 ? " twice" : ""} ${dealt}` : "You miss"}. It has ${hp} HP, and ${end}.`,
    lines: swings.length > 1 ? [{ label: "Swings", text: firstFew(swings.map(blowText), MOST_LISTED) }] : [],
    room: ROOM_FOR_A_ROLL,
    roll: {
      seed,
      values: {
        hits,
        damage: shownDamage(damage),
        hurt,
        effect: effect ?? "none",
        killed: yesNo(killed),
        swings: died ? swings.length : "more",
      },
      messages: [],
    },
    figures: () => figuresOf(prospect),
    chart: died ? () => chartOf([prospect], swings.length) : undefined,
  };
}
