import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { godOf } from "../../src/mechanics/gods/standing.ts";
import type { OfferingOutcome, Verdict } from "../../src/mechanics/sacrifice/outcome.ts";
import type { Offering, SacrificeRules } from "../../src/mechanics/sacrifice/rules.ts";
import { isStale } from "../../src/mechanics/sacrifice/value.ts";
import { textOf } from "../../src/odds/amount.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { type Card, type Section, TONES } from "../../src/reply/card.ts";
import { type Description, forecast, likeliest, rowsOf } from "../../src/reply/forecast.ts";
import { capitalized, withArticle } from "../../src/words.ts";
import { changes, newTimeout, prayerAfter, punishmentLine, toneOf } from "./effects.ts";
import { inGoodStanding, inputsOf } from "./inputs.ts";
import { contestLead, giftLead } from "./leads.ts";
import { notesFor } from "./notes.ts";
import type { Scene } from "./scene.ts";
import { otherStandings, standingAssumed } from "./standings.ts";
import { SURVIVING_A_SMITING, warningsFor } from "./warnings.ts";

type Outcomes = Odds<OfferingOutcome>;

function openingFor(
  { altar, alignment, anger, corpse }: Offering,
  { verdict, values }: OfferingOutcome,
): string | undefined {
  const offense = values.anger > 0 && altar === godOf(alignment) ? "it angers your god" : "it angers the altar's god";
  const openings: Partial<Record<Verdict, string>> = {
    impaired: "No: you cannot offer while confused or stunned",
    petrified: "No: you turn to stone",
    worthless: isStale(corpse) ? "No use: the corpse is too old" : "No use: the gods take no plants",
    desecration: "No: it desecrates a high altar",
    insult: `No: ${offense}`,
    rejected: "No: it is rejected, and angers your god",
    converted: `No: you become ${values.alignment}`,
    "own race": values.anger > anger ? "No: your own race angers your god" : undefined,
  };
  return openings[verdict];
}

const sentence = (parts: readonly string[], prayer: string): string =>
  present([parts.join(", ") || "no change", capitalized(prayer)]).join(". ");

function prizeSections(outcomes: Outcomes): Section[] {
  const gifts = outcomes.map(({ verdict, values }) => (verdict === "artifact" ? values.gift : "none"));
  const items = outcomes.map(({ values }) => values.item ?? "none");
  const servants = outcomes.map(({ values }) => values.servant ?? "none");
  return present([
    gifts.values.length > 2 && { title: "Likeliest gifts", lines: [likeliest(gifts, 5)] },
    items.values.length > 1 && { title: "Likeliest ordinary gifts", lines: [likeliest(items, 5)] },
    servants.values.length > 1 && { title: "Minions", lines: [likeliest(servants, 3)] },
  ]);
}

/** Where it differs by gift, the likeliest stands for the rest, so that they share one row. */
function timeoutAfterGifts(outcomes: Outcomes, favorite: string | undefined): string {
  const gifted = outcomes.values.filter(({ verdict }) => verdict === "artifact");
  const shown = gifted.find(({ values }) => values.gift === favorite) ?? gifted[0];
  if (!shown) return "";
  const same = gifted.every(({ values }) => textOf(values.timeout) === textOf(shown.values.timeout));
  return same ? newTimeout(shown) : `${newTimeout(shown)} for ${favorite}; it grows with the gift's worth`;
}

function summarize(scene: Scene, context: Context<SacrificeRules>, all: Outcomes): Omit<Card, "title"> {
  const { game, rules, origin } = context;
  const { offering, undead } = scene;
  // A random loss of the altar is a warning of its own, and would otherwise double every row.
  const outcomes = offering.corpse.kin ? all : all.where(({ values }) => values.altar !== "gone");
  const first = at(outcomes.values, 0);
  const told = new Map(outcomes.values.map((outcome) => [outcome, changes(offering, outcome, false)]));
  const shared = (told.get(first) ?? []).filter((part) => [...told.values()].every((parts) => parts.includes(part)));
  const prayer = prayerAfter(offering, first);
  const contest = first.verdict === "altar won";
  const varies = inGoodStanding(first) || contest;
  const gifts = outcomes.map(({ verdict, values }) => (verdict === "artifact" ? values.gift : "none"));
  const [favorite, second] = game.hasOwnTables ? gifts.ranked().filter(([name]) => name !== "none") : [];
  const giftTimeout = timeoutAfterGifts(outcomes, favorite?.[0]);
  const describe = (outcome: OfferingOutcome): Description => {
    const detail = outcome.verdict === "artifact" ? giftTimeout : newTimeout(outcome);
    const parts = told.get(outcome) ?? [];
    if (outcome.verdict === "artifact" && favorite) {
      const isLikeliest = second && favorite[1].toNumber() > second[1].toNumber();
      parts[0] = second ? `a gift${isLikeliest ? `, likeliest ${favorite[0]}` : ""}` : favorite[0];
    }
    if (varies) return { effect: sentence(parts, prayerAfter(offering, outcome)), detail, quote: outcome.telling };
    return {
      effect: parts.filter((part) => !shared.includes(part)).join(", ") || "nothing more",
      detail,
      quote: outcome.suffered && punishmentLine(outcome.suffered),
    };
  };
  const rows = rowsOf(outcomes, describe);
  const leftover = undead && `${withArticle(undead.name)} leaves an old ${offering.corpse.name} corpse`;
  const opening = leftover && first.verdict === "worthless" ? `No use: ${leftover}` : openingFor(offering, first);
  const minions = outcomes.map(({ values }) => (contest && values.minions ? `${values.minions} at` : "none"));
  const always = `${capitalized(sentence(shared, prayer))}.`;
  const stoning = first.values.petrified === "yes" && first.verdict !== "petrified";
  const lead = stoning
    ? "No: you start turning to stone."
    : inGoodStanding(first)
      ? `${giftLead(offering, outcomes, context)}${rows.length === 1 ? ` ${capitalized(prayer)}.` : ""}`
      : contest
        ? contestLead(outcomes, game)
        : opening
          ? `${opening}.`
          : always;
  const costs = opening && shared.length > 0 && first.verdict !== "petrified";
  const unsure = ["anger", "record", "timeout"].every((option) => origin(option) === "default");
  const warnings = warningsFor(offering, all, game);
  const worst = Math.max(...outcomes.values.map((outcome) => TONES.indexOf(toneOf(outcome))));
  return {
    tone: warnings.length && worst < TONES.indexOf("risky") ? "risky" : at(TONES, worst),
    warnings,
    lead,
    summary: costs ? `${lead} ${always}` : undefined,
    assuming: standingAssumed(first, context),
    transcript: varies && rows.length > 1 ? undefined : present([first.telling]),
    rows,
    lines: present([
      costs && { label: rows.length > 1 ? "Always" : "It costs", text: always },
      rows.length === 1 && newTimeout(first) && `${capitalized(newTimeout(first))}.`,
    ]),
    sections: present([
      ...(game.hasOwnTables ? prizeSections(outcomes) : []),
      minions.values.some((count) => count !== "none") && { title: "Hostile minions", lines: [likeliest(minions, 3)] },
      unsure && otherStandings(offering, rules, outcomes),
    ]),
    notes: present([
      leftover && first.verdict !== "worthless" && `${capitalized(leftover)}.`,
      ...notesFor(offering, all, game),
    ]),
    inputs: inputsOf(scene, outcomes.values),
  };
}

function titleOf({ offering, undead }: Scene): string {
  const { corpse, alignment, altar, status } = offering;
  const name = undead?.name ?? (corpse.name === "monster" ? `difficulty ${corpse.difficulty}` : corpse.name);
  const what = status.has("pet") ? `${name} (a pet)` : name;
  const where = altar === godOf(alignment) ? "" : altar === "moloch" ? " at Moloch's altar" : ` at a ${altar} altar`;
  return `Sacrifice: ${what}, ${alignment}${where}`;
}

export function sacrificeCard(scene: Scene, context: Context<SacrificeRules>): Card {
  const { offering } = scene;
  return forecast(context.seed, {
    title: titleOf(scene),
    wiki: "Sacrifice",
    spread: { quantity: "timeout", label: "New prayer timeout" },
    rule: (dice) => context.rules.offer(offering, context.rules, dice),
    describe: (outcome) => {
      const effect = sentence(changes(offering, outcome, true), prayerAfter(offering, outcome));
      const warning = outcome.values.wrath === "smite" && SURVIVING_A_SMITING;
      return { effect, tone: toneOf(outcome), warnings: present([warning]), inputs: inputsOf(scene, [outcome]) };
    },
    summarize: (outcomes) => summarize(scene, context, outcomes),
  });
}
