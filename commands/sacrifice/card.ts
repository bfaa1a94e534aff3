import type { Context } from "../../src/command/define.ts";
import { at, present } from "../../src/lists.ts";
import { godOf } from "../../src/mechanics/gods/standing.ts";
import type { OfferingOutcome } from "../../src/mechanics/sacrifice/outcome.ts";
import type { SacrificeRules } from "../../src/mechanics/sacrifice/rules.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { type Card, type Row, type Section, TONES } from "../../src/reply/card.ts";
import { forecast, rowsOf } from "../../src/reply/forecast.ts";
import { capitalized } from "../../src/words.ts";
import { type About, leadAbout } from "./about.ts";
import { changes, newTimeout, prayerAfter, punishmentLine, toneOf } from "./effects.ts";
import { inGoodStanding, inputsOf } from "./inputs.ts";
import { adviceAgainst, contestLead, giftLead, leftoverOf } from "./leads.ts";
import { notesFor } from "./notes.ts";
import { artifactRow, byKindOfPrize, foeSection, prizeSections } from "./prizes.ts";
import type { Scene } from "./scene.ts";
import { otherStandings, standingAssumed } from "./standings.ts";
import { SURVIVING_A_SMITING, warningsFor } from "./warnings.ts";

type Outcomes = Odds<OfferingOutcome>;

/** The part of the card that differs between a gamble and a foregone conclusion. */
interface Body extends Pick<Card, "lead" | "transcript"> {
  readonly rows: readonly Row[];
  /** What an offering that should not be made does in any case. */
  readonly costs?: string;
  readonly sections?: readonly (Section | false)[];
}

const sentence = (parts: readonly string[], prayer: string): string =>
  (parts.join(", ") || "no change") + (prayer && `. ${capitalized(prayer)}`);

/** For a gift or an altar. Each row tells all that happens. */
function gamble(scene: Scene, outcomes: Outcomes, { game }: Context): Body {
  const { offering } = scene;
  const first = at(outcomes.values, 0);
  const rows = rowsOf(byKindOfPrize(outcomes), (outcome) => {
    const parts = changes(scene, outcome, false);
    const artifact = outcome.verdict === "artifact" ? artifactRow(outcomes, game.hasOwnTables) : undefined;
    if (artifact) parts[0] = artifact.gift;
    const effect = sentence(parts, prayerAfter(offering, outcome));
    return { effect, detail: artifact?.detail ?? newTimeout(outcome), quote: outcome.telling };
  });
  const transcript = rows.length > 1 ? undefined : present([first.telling]);
  if (first.verdict === "altar won")
    return { lead: contestLead(outcomes, game), transcript, rows, sections: [foeSection(outcomes)] };
  const prayer = rows.length > 1 ? "" : ` ${capitalized(prayerAfter(offering, first))}.`;
  const sections = game.hasOwnTables ? prizeSections(outcomes) : [];
  return { lead: giftLead(scene, outcomes, game) + prayer, transcript, rows, sections };
}

/** What every outcome shares is said once, and the rows tell the rest. */
function foregone(scene: Scene, outcomes: Outcomes): Body {
  const first = at(outcomes.values, 0);
  const told = outcomes.values.map((outcome) => changes(scene, outcome, false));
  const shared = at(told, 0).filter((part) => told.every((parts) => parts.includes(part)));
  const rows = rowsOf(outcomes, (outcome) => {
    const own = at(told, outcomes.values.indexOf(outcome)).filter((part) => !shared.includes(part));
    const quote = outcome.suffered && punishmentLine(outcome.suffered);
    return { effect: own.join(", ") || "nothing more", detail: newTimeout(outcome), quote };
  });
  const advice = adviceAgainst(scene, first);
  // Which lord comes is left to the rows. A hostile one is a warning.
  const lord = rows.length > 1 && outcomes.values.every(({ values }) => values.demon.startsWith("peaceful"));
  const sure = present([lord && "a peaceful demon lord comes", ...shared.filter((part) => !advice?.endsWith(part))]);
  const always = `${capitalized(sentence(sure, prayerAfter(scene.offering, first)))}.`;
  const costs = advice && sure.length > 0 && first.verdict !== "petrified" ? always : undefined;
  return { lead: advice ? `${advice}.` : always, transcript: present([first.telling]), rows, costs };
}

function summarize(scene: Scene, about: About | undefined, context: Context, all: Outcomes): Omit<Card, "title"> {
  const { game, origin } = context;
  const { offering, rules } = scene;
  // A random loss of the altar is a warning of its own, and would otherwise double every row.
  const mayVanish = !offering.corpse.kin && all.values.some(({ values }) => values.altar === "gone");
  const outcomes = mayVanish ? all.where(({ values }) => values.altar !== "gone") : all;
  const first = at(outcomes.values, 0);
  const isGamble = inGoodStanding(first) || first.verdict === "altar won";
  const body = isGamble ? gamble(scene, outcomes, context) : foregone(scene, outcomes);
  const { rows, costs, sections = [] } = body;
  const stoning = first.values.petrified === "yes" && first.verdict !== "petrified";
  const answer = about ? leadAbout(about, scene, outcomes, body.lead) : body.lead;
  const lead = stoning ? "No: you start turning to stone." : answer;
  const unsure = origin("anger") === "default" && origin("record") === "default" && origin("timeout") === "default";
  const warnings = warningsFor(offering, all, game);
  const least = warnings.length ? TONES.indexOf("risky") : 0;
  const worst = outcomes.values.reduce((most, outcome) => Math.max(most, TONES.indexOf(toneOf(outcome))), least);
  const timeout = rows.length === 1 && newTimeout(first);
  const leftover = first.verdict !== "worthless" && leftoverOf(scene);
  const notes = notesFor(scene, all, game);
  return {
    tone: at(TONES, worst),
    warnings,
    lead,
    summary: costs && `${lead} ${costs}`,
    assuming: standingAssumed(first, context),
    transcript: body.transcript,
    rows,
    lines: present([
      costs && { label: rows.length > 1 ? "Always" : "It costs", text: costs },
      timeout && `${capitalized(timeout)}.`,
    ]),
    sections: present([...sections, unsure && otherStandings(offering, rules, outcomes)]),
    notes: leftover ? [`${capitalized(leftover)}.`, ...notes] : notes,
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

export function sacrificeCard(scene: Scene, about: About | undefined, context: Context<SacrificeRules>): Card {
  const { offering } = scene;
  return forecast(context.seed, {
    title: titleOf(scene),
    wiki: "Sacrifice",
    spread: { quantity: "timeout", label: "New prayer timeout" },
    rule: (dice) => context.rules.offer(offering, context.rules, dice),
    describe: (outcome) => {
      const effect = sentence(changes(scene, outcome, true), prayerAfter(offering, outcome));
      const warning = outcome.values.wrath === "smite" && SURVIVING_A_SMITING;
      return { effect, tone: toneOf(outcome), warnings: present([warning]), inputs: inputsOf(scene, [outcome]) };
    },
    summarize: (outcomes) => summarize(scene, about, context, outcomes),
  });
}
