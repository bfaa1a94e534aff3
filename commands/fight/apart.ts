// For a fight that cannot be followed to its end: the danger, then one attack of yours and one round of its own.
import { present, unique } from "../../src/lists.ts";
import { actionsFor, MOST_ACTIONS } from "../../src/mechanics/attack/lasting.ts";
import { type Prospect, prospectOf } from "../../src/mechanics/attack/prospect.ts";
import { canHurtIt, type Duel } from "../../src/mechanics/fight/duel.ts";
import type { Obstacle } from "../../src/mechanics/fight/obstacles.ts";
import { unmodeled } from "../../src/mechanics/threat/round.ts";
import { type Prospects, prospectsOf } from "../../src/mechanics/threat/threat.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import type { Card, Field, Figures } from "../../src/reply/card.ts";
import { percent } from "../../src/reply/numbers.ts";
import { counted, listed } from "../../src/words.ts";
import { figuresOf as attackFigures } from "../attack/figures.ts";
import type { Threat } from "../monster/dangers.ts";
import { figuresOf as threatFigures } from "../threat/figures.ts";
import { harmsIn } from "../threat/harms.ts";
import { uncounted } from "./assumptions.ts";
import { itsHp, itsSide, middleFoe, roundDamage, yourSide } from "./sides.ts";

const ROOM = 22;

const OBSTACLES: Readonly<Partial<Record<Obstacle, string>>> = {
  passive: "passive attack",
  engulf: "engulfing",
  explode: "explosion",
  "explode on death": "explosion",
  cast: "spells",
  multiply: "multiplying",
  tickle: "tickling",
  sleep: "sleep attack",
  "drain life": "level drain",
  "drain intelligence": "brain eating",
  petrification: "stoning",
  slime: "sliming",
  death: "touch of death",
  blind: "blinding",
  teleport: "teleporting",
  polymorph: "polymorphing",
  "steal item": "theft",
  "charm and steal": "theft",
  "steal gold": "theft",
};

export const obstacleText = (obstacles: readonly Obstacle[]): string =>
  `Pythia cannot follow its ${listed(unique(obstacles.map((each) => OBSTACLES[each] ?? each)), "or")} through a fight`;

const risks = (chances: readonly (readonly [Chance, string])[]): string =>
  chances.flatMap(([chance, what]) => (chance.possible ? `${percent(chance)} ${what}` : [])).join(", ");

function swingRisks({ swings }: Prospect, hp: number): Field | undefined {
  const hurt = oddsOfValue(swings, (swing) => swing.hurt);
  const most = Math.max(0, ...hurt.values.filter((n) => typeof n === "number"));
  const text = risks([
    [hurt.chance((n) => n === "fatal" || Number(n) >= hp), "to die"],
    [swings.chance(({ effect }) => effect === "paralyzed"), "to be paralyzed"],
    [swings.chance(({ effect }) => effect === "stunned"), "to be stunned"],
    [hurt.chance((n) => Number(n) > 0), `to lose up to ${most} HP`],
  ]);
  return text ? { label: "Each swing", text } : undefined;
}

function roundRisks({ endings }: Prospects, duel: Duel): Field | undefined {
  const text = risks([
    [endings.chance(({ died }) => died), "to die"],
    ...harmsIn(endings.values, duel.scene(middleFoe(duel))).map(
      ({ befell, to }) => [endings.chance(befell), `to ${to}`] as const,
    ),
  ]);
  return text ? { label: "Each round", text } : undefined;
}

function killText(duel: Duel, { lasting }: Prospect): string {
  if (!canHurtIt(duel)) return "You cannot hurt it.";
  const swings = actionsFor(lasting, 0.5);
  return `It dies in ${swings ? `about ${counted(swings, "swing")}` : `over ${MOST_ACTIONS} swings`}.`;
}

/** Both commands have `hits` and `damage`, so neither's is given. */
function figuresOf(attack: Prospect, round: Prospects | undefined): Figures {
  const {
    hits: _,
    damage: __,
    ...odds
  } = { ...attackFigures(attack).odds, ...(round && threatFigures(round, true).odds) };
  return { odds, messages: [] };
}

export function apartCard(duel: Duel, why: string, threat: Threat): Omit<Card, "title"> {
  const { melee, foes, you, it } = duel;
  const attack = prospectOf(melee, foes);
  const round = unmodeled(it.monster) ? undefined : prospectsOf(foes.map(duel.scene));
  const kills = round?.endings.chance(({ died }) => died).possible;
  return {
    tone: kills || threat.tone === "deadly" ? "deadly" : "risky",
    warnings: present([threat.danger]),
    lead: `No odds of winning: ${why}. ${killText(duel, attack)}`,
    lines: present([
      swingRisks(attack, you.hp),
      round && roundRisks(round, duel),
      uncounted(duel),
      yourSide(duel),
      round ? itsSide(duel, roundDamage(duel)) : { label: "It", text: "no odds for its attacks" },
      threat.danger && threat.lead,
      ...threat.others,
      itsHp(duel),
    ]),
    room: ROOM,
    unplayable: true,
    notes: threat.notes,
    figures: () => figuresOf(attack, round),
  };
}
