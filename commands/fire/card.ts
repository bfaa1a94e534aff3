import type { Context } from "../../src/command/define.ts";
import { at, lazy, present } from "../../src/lists.ts";
import { fatalIn, unlessFatal } from "../../src/mechanics/attack/totals.ts";
import { FATAL } from "../../src/mechanics/attack/wound.ts";
import type { Foe } from "../../src/mechanics/combat/foe.ts";
import { type Barrage, barrageOf, hitsOf } from "../../src/mechanics/fire/barrage.ts";
import { play } from "../../src/mechanics/fire/play.ts";
import type { FireRules } from "../../src/mechanics/fire/rules.ts";
import { isUnlaunched, launcherOf } from "../../src/mechanics/fire/shooter.ts";
import type { Volley } from "../../src/mechanics/fire/volley.ts";
import { monsterName } from "../../src/names/things.ts";
import { highest } from "../../src/odds/arithmetic.ts";
import { Odds } from "../../src/odds/odds.ts";
import { yesNo } from "../../src/odds/outcome.ts";
import { SeededDice } from "../../src/odds/seeded.ts";
import { mean } from "../../src/odds/spread.ts";
import type { Card, Figures, Line } from "../../src/reply/card.ts";
import { fractions, ROOM_FOR_A_ROLL } from "../../src/reply/forecast.ts";
import { averaged, decimal, ends, percent } from "../../src/reply/numbers.ts";
import { hasTrait } from "../../src/tables/rows.ts";
import { counted, signed } from "../../src/words.ts";
import { assumedHero, doubtsAbout } from "../attack/assumptions.ts";
import { lastingChart } from "../attack/chart.ts";
import { lastingFigures, shownDamage } from "../attack/figures.ts";
import { aimText, cannotHit, foeText, lastingText } from "../attack/wording.ts";
import { blastText, obstaclesOf, whyHarmless } from "./hazards.ts";

type Body = Pick<Card, "tone" | "lead" | "lines" | "room" | "roll">;

const plural = (name: string): string =>
  /^(ya|shuriken)$/.test(name) ? name : `${name}s`.replace(/fes$/, "ves").replace(/tooths$/, "teeth");

const figuresOf = (volley: Volley, barrage: Barrage): Figures => ({
  odds: {
    shots: fractions(volley.multishot.shots),
    hits: fractions(hitsOf(volley, barrage)),
    damage: fractions(barrage.damage.map(shownDamage)),
    killed: fractions(Odds.yesOrNo(barrage.killed)),
    volleys: lastingFigures(barrage.lasting),
  },
  messages: [],
});

function shotsLine({ multishot: { extras, limits, shots } }: Volley): Line | undefined {
  if (!extras.length && !limits.length) return undefined;
  const parts = extras.map(
    ({ source, shots, oneIn }) => `${source} ${signed(shots)}${oneIn ? ` (1 in ${oneIn})` : ""}`,
  );
  const made = parts.length ? `${ends(shots)}, from ${["base 1", ...parts].join(", ")}` : "1";
  return { label: "Shots", text: [made, ...limits].join("; ") };
}

function hitLine({ wound }: Volley): Line {
  const fatal = fatalIn(wound);
  const kills = fatal.possible ? `, and ${percent(fatal)} to kill outright` : "";
  return { label: "Each hit", text: `${averaged(unlessFatal(wound))}${kills}` };
}

function leadOf(volley: Volley, { damage, lasting }: Barrage): string {
  const { shots } = volley.multishot;
  const { name } = volley.shooter.missile.item;
  const toHit = volley.aim.chance;
  if (highest(volley.wound) === 0) return `You cannot hurt it: ${whyHarmless(volley)}.`;
  if (!toHit.possible) return cannotHit(volley.aim);
  const fired = highest(shots) > 1 ? `${ends(shots)} ${plural(name)}, each` : `1 ${name},`;
  const average = decimal(mean(unlessFatal(damage)));
  return `${fired} ${percent(toHit)} to hit; ${average} damage a volley on average; ${lastingText(lasting, "volley")}.`;
}

function notesOf({ shooter, target }: Volley): string[] {
  const launcher = launcherOf(shooter);
  return present([
    (target.status.has("asleep") || target.status.has("paralyzed")) &&
      "The chance to hit is the first missile's. The rest of the figures allow for its waking or getting free.",
    launcher?.plus && "A launcher's enchantment never adds damage: enchant the ammunition for that.",
    launcher?.artifact && `${launcher.artifact.name} adds nothing to its arrows' damage.`,
    launcher && "Strength adds damage only to what is thrown by hand.",
    shooter.luck !== 0 && "At range, Luck counts in full.",
    shooter.gauntlets && "What gauntlets do was read in the source, not checked against the game.",
    "The monster is hostile, in plain view and wears nothing. It does not move, heal or strike back.",
    "Your stack is taken to be ample, and you are not confused or stunned.",
  ]);
}

function expected(volley: Volley, foes: Odds<Foe>, barrage: Barrage): Body {
  const { killed, damage } = barrage;
  const hurts = highest(damage) > 0;
  return {
    tone: hurts ? "plain" : "risky",
    lead: leadOf(volley, barrage),
    lines: present([
      hurts && hasTrait(volley.target.monster, "regenerates") && { label: "Not counted", text: "it regenerates" },
      killed.possible && { label: "Dead in one volley", text: percent(killed) },
      hurts && shotsLine(volley),
      hurts && hitLine(volley),
      { label: "To hit", text: aimText(volley.aim) },
      { label: "It has", text: foeText(foes) },
    ]),
    room: 14,
  };
}

const MOST_TOLD = 6;

function played(volley: Volley, foes: Odds<Foe>, seed: string): Body {
  const { hp, volleys, died } = play(volley, foes, new SeededDice(seed));
  const first = at(volleys, 0);
  const told = volleys.slice(0, MOST_TOLD).map(({ shots, wounds, damage }, i) => {
    const harm = damage === FATAL ? ", one of them fatal" : wounds.length ? `, for ${wounds.join(" + ")}` : "";
    return { label: `Volley ${i + 1}`, text: `${wounds.length} of ${shots} hit${harm}` };
  });
  const values = {
    shots: first.shots,
    hits: first.wounds.length,
    damage: shownDamage(first.damage),
    killed: yesNo(first.damage >= hp),
    volleys: died ? volleys.length : "more",
  };
  return {
    tone: died ? "good" : "risky",
    lead: `It has ${hp} HP, and ${died ? "dies in" : "still lives after"} ${counted(volleys.length, "volley")}.`,
    room: ROOM_FOR_A_ROLL,
    lines: present([...told, volleys.length > MOST_TOLD && `And ${volleys.length - MOST_TOLD} more.`]),
    roll: { seed, values, messages: [] },
  };
}

function assumed({ shooter }: Volley, origin: Context["origin"]): string | undefined {
  const byHand = isUnlaunched(shooter) && origin("weapon") !== "typed";
  const sentences = present([
    byHand && `Thrown by hand: to shoot it, add weapon:${shooter.missile.item.skill}.`,
    assumedHero(shooter, (option) => (option === "weapon" ? "typed" : origin(option))),
  ]);
  return sentences.join(" ") || undefined;
}

export function volleyCard(volley: Volley, foes: Odds<Foe>, context: Context<FireRules>): Card {
  const { seed, origin } = context;
  const { shooter, target } = volley;
  const barrage = lazy(() => barrageOf(volley, foes));
  const body = seed === undefined ? expected(volley, foes, barrage()) : played(volley, foes, seed);
  const name = plural(shooter.missile.item.name);
  const chart = () =>
    lastingChart([{ name, lasting: barrage().lasting }], "volley", Number(body.roll?.values.volleys) || undefined);
  const [blast, obstacles] = [blastText(volley), obstaclesOf(volley)];
  return {
    title: `${launcherOf(shooter) ? "Shooting" : "Throwing"} ${name}: ${monsterName(target.monster)}`,
    wiki: "Multishot",
    lead: body.lead,
    lines: body.lines,
    room: body.room,
    roll: body.roll,
    tone: blast && shooter.distance === 1 ? "deadly" : blast || obstacles.length ? "risky" : body.tone,
    warnings: present([blast, ...obstacles]),
    assuming: assumed(volley, origin),
    notes: doubtsAbout(shooter, context, shooter.missile).concat(notesOf(volley)),
    chart: highest(volley.wound) > 0 && volley.aim.chance.possible ? chart : undefined,
    figures: () => figuresOf(volley, barrage()),
  };
}
