import type { Context } from "../../command/define.ts";
import { at, present } from "../../lists.ts";
import { inGehennom } from "../../mechanics/gods/standing.ts";
import { offer, UNICORN_RECORD, worth } from "../../mechanics/sacrifice/offer.ts";
import type { OfferingOutcome, Verdict } from "../../mechanics/sacrifice/rite.ts";
import type { AltarRules, Offering } from "../../mechanics/sacrifice/rules.ts";
import { angerRelief, MOST_ABSOLVED, timeoutRelief } from "../../mechanics/sacrifice/value.ts";
import type { Odds } from "../../odds/odds.ts";
import type { Scene } from "../../options/offering.ts";
import { type Card, type Section, TONES } from "../../reply/card.ts";
import { type Description, forecast, likeliest, rowsOf } from "../../reply/forecast.ts";
import { odds } from "../../reply/numbers.ts";
import { capitalized, withArticle } from "../../words.ts";
import { changes, prayerAfter, punishmentLine, toneOf } from "./effects.ts";
import { notesFor, SURVIVING_A_SMITING, warningsFor, whyNoGift } from "./notes.ts";

type Outcomes = Odds<OfferingOutcome>;

const OPENINGS: Readonly<Partial<Record<Verdict, string>>> = {
  impaired: "You cannot offer while confused or stunned",
  worthless: "Nothing happens: the corpse is too old",
  desecration: "Desecration",
  insult: "An insult to the altar's god",
  rejected: "Rejected",
  "own race": "Your own race",
};

const sentence = (parts: readonly string[], prayer: string): string =>
  present([parts.join(", ") || "no change", prayer]).join("; ");

const inGoodStanding = ({ verdict }: OfferingOutcome): boolean => ["artifact", "favor", "luck"].includes(verdict);

function giftLead(offering: Offering, outcomes: Outcomes, ownTables: boolean): string {
  const gifted = outcomes.values.filter(({ verdict }) => verdict === "artifact");
  const usual = outcomes.values.find(({ verdict, values }) => verdict === "luck" && values.altar !== "gone");
  const otherwise = (usual && changes(offering, usual, false).join(", ")) || "no change";
  if (!gifted.length) return `${capitalized(otherwise)}. No artifact: ${whyNoGift(offering)}.`;
  const { gift } = at(gifted, 0).values;
  const prize = ownTables && gifted.every(({ values }) => values.gift === gift) ? gift : "an artifact";
  const mostly = outcomes.values.some(({ verdict }) => verdict === "favor") ? "mostly " : "";
  return `${odds(outcomes.chance(({ verdict }) => verdict === "artifact"))} for ${prize}. Otherwise ${mostly}${otherwise}.`;
}

/** Players rarely know these three numbers, so each is tried for them. */
function otherStandings(offering: Offering, rules: AltarRules, outcomes: Outcomes): Section | undefined {
  const first = at(outcomes.values, 0);
  const { alignment, corpse, altar, converted } = offering;
  if (first.verdict === "altar won") {
    const fate = altar === "moloch" || converted ? "you are rejected and punished" : "this converts you, not the altar";
    const text = `${fate}. Anger and the timeout do not change the odds.`;
    return { title: "Not in good standing?", lines: [{ label: "Record below 0", text }] };
  }
  if (!inGoodStanding(first)) return undefined;
  const value = worth(offering, rules.sacrifice);
  const calmed = angerRelief(value, alignment);
  const absolved = Math.min(value, MOST_ABSOLVED) + (corpse.unicorn ? UNICORN_RECORD : 0);
  return {
    title: `Not in good standing? This corpse (value ${value}) gives the first that applies`,
    lines: [
      { label: "God angry", text: calmed ? `anger -${calmed}` : "nothing, as it is too weak" },
      { label: "Record below 0", text: `up to +${absolved}` },
      { label: "Timeout running", text: `-${timeoutRelief(value, alignment)} turns` },
    ],
  };
}

function prizeSections(outcomes: Outcomes): Section[] {
  const gifts = outcomes.map(({ verdict, values }) => (verdict === "artifact" ? values.gift : "none"));
  const servants = outcomes.map(({ values }) => values.servant ?? "none");
  return present([
    gifts.values.length > 2 && { title: "Likeliest gifts", lines: [likeliest(gifts, 5)] },
    servants.values.length > 1 && { title: "Minions", lines: [likeliest(servants, 3)] },
  ]);
}

function summarize(scene: Scene, { game, given }: Context, all: Outcomes): Omit<Card, "title"> {
  const { offering, undead } = scene;
  // A random loss of the altar is a warning of its own, and would otherwise double every row.
  const outcomes = offering.corpse.kin ? all : all.where(({ values }) => values.altar !== "gone");
  const first = at(outcomes.values, 0);
  const told = new Map(outcomes.values.map((outcome) => [outcome, changes(offering, outcome, false)]));
  const shared = (told.get(first) ?? []).filter((part) => [...told.values()].every((parts) => parts.includes(part)));
  const prayer = prayerAfter(offering, first);
  const contest = first.verdict === "altar won";
  const varies = inGoodStanding(first) || contest;
  const describe = (outcome: OfferingOutcome): Description => {
    const parts = told.get(outcome) ?? [];
    if (varies) return { effect: sentence(parts, prayerAfter(offering, outcome)), quote: outcome.telling };
    return {
      effect: parts.filter((part) => !shared.includes(part)).join(", "),
      quote: outcome.suffered && punishmentLine(outcome.suffered),
    };
  };
  const rows = rowsOf(outcomes, describe);
  const leftover = undead && `${withArticle(undead.name)} leaves an old ${offering.corpse.name} corpse`;
  const opening = leftover && first.verdict === "worthless" ? `Nothing happens: ${leftover}` : OPENINGS[first.verdict];
  const minions = outcomes.map(({ values }) => (contest && values.minions ? `${values.minions} at` : "none"));
  const certain = shared.length || !opening ? `${capitalized(sentence(shared, prayer))}.` : "";
  const lead = inGoodStanding(first)
    ? `${giftLead(offering, outcomes, game.hasOwnTables)}${rows.length === 1 ? ` ${capitalized(prayer)}.` : ""}`
    : contest
      ? `${odds(outcomes.chance(({ verdict }) => verdict === "altar won"))} to convert the altar.`
      : present([opening && `${opening}.`, certain]).join(" ");
  const unsure = ["anger", "record", "timeout"].every((option) => !given.has(option));
  const warnings = warningsFor(offering, all);
  const worst = Math.max(...outcomes.values.map((outcome) => TONES.indexOf(toneOf(outcome))));
  return {
    tone: warnings.length && worst < TONES.indexOf("risky") ? "risky" : at(TONES, worst),
    warnings,
    lead,
    transcript: varies && rows.length > 1 ? undefined : present([first.telling]),
    rows,
    sections: present([
      ...(game.hasOwnTables ? prizeSections(outcomes) : []),
      minions.values.some((count) => count !== "none") && { title: "Hostile minions", lines: [likeliest(minions, 3)] },
      unsure && otherStandings(offering, game.rules, outcomes),
    ]),
    notes: present([
      leftover && first.verdict !== "worthless" && `${capitalized(leftover)}.`,
      ...notesFor(offering, game.rules, all),
    ]),
    inputs: inputsOf(scene, outcomes.values),
  };
}

/** The options that these outcomes depended on. */
function inputsOf({ offering, character, turn }: Scene, outcomes: readonly OfferingOutcome[]): Card["inputs"] {
  const { alignment, altar, luck, luckstone, anger, record, timeout, level, gifts, artifacts } = offering;
  const { verdict } = at(outcomes, 0);
  if (verdict === "petrified" || verdict === "impaired") return {};
  if (verdict === "worthless") return { race: character.race.name };
  const gifted = outcomes.some(inGoodStanding);
  const contest = verdict === "altar won" || verdict === "altar lost";
  return {
    alignment,
    altar,
    race: character.race.name,
    ...(verdict !== "desecration" && { luck, anger, record, timeout }),
    ...(outcomes.some(({ values }) => values.wrath !== "none") && !inGehennom(offering.place) && { luckstone }),
    ...(luckstone !== "none" && { luckstone }),
    ...(gifted && { level, role: character.role.name, gifts, artifacts }),
    ...(contest && { level, luckstone, turn }),
    ...(verdict === "converted" && { turn }),
  };
}

function titleOf({ offering, undead }: Scene): string {
  const { corpse, alignment, altar, status } = offering;
  const name = undead?.name ?? (corpse.name === "monster" ? `difficulty ${corpse.difficulty}` : corpse.name);
  const what = status.has("pet") ? `${name} (a pet)` : name;
  const where = altar === "moloch" ? " at Moloch's altar" : altar === alignment ? "" : ` at a ${altar} altar`;
  return `Sacrifice: ${what}, ${alignment}${where}`;
}

export function sacrificeCard(scene: Scene, context: Context): Card {
  const { offering } = scene;
  return forecast(context.seed, {
    title: titleOf(scene),
    wiki: "Sacrifice",
    spread: { quantity: "timeout", label: "New prayer timeout" },
    rule: (dice) => offer(offering, context.game.rules, dice),
    describe: (outcome) => {
      const effect = sentence(changes(offering, outcome, true), prayerAfter(offering, outcome));
      const warning = outcome.values.wrath === "smite" && SURVIVING_A_SMITING;
      return { effect, tone: toneOf(outcome), warnings: present([warning]), inputs: inputsOf(scene, [outcome]) };
    },
    summarize: (outcomes) => summarize(scene, context, outcomes),
  });
}
