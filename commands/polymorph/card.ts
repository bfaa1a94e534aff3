import type { Context } from "../../src/command/define.ts";
import { oncePer, present } from "../../src/lists.ts";
import type { PolymorphRules } from "../../src/mechanics/polymorph/rules.ts";
import {
  type Forms,
  formsOf,
  isKin,
  polymorphSelf,
  type Shifted,
  type Shifter,
} from "../../src/mechanics/polymorph/self.ts";
import { explore, type Rule } from "../../src/odds/dice.ts";
import type { Odds } from "../../src/odds/odds.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, figuresOf, forecast, rowsOf, type Summary } from "../../src/reply/forecast.ts";
import { amount, odds, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { withArticle } from "../../src/words.ts";

export const SHIFTER_STATUS = ["unchanging", "magic-resistance", "polymorph-control", "dragon-armor"] as const;

interface Guarded {
  readonly status: ReadonlySet<(typeof SHIFTER_STATUS)[number]>;
}

/** What the odds leave out, though the hero has it (polyself.c polyself, and its callers). */
function leftOut({ status, into }: Shifter & Guarded): string[] | undefined {
  if (status.has("unchanging")) return ["Unchanging stops every polymorph. This is for once you are without it."];
  if (into) return undefined;
  if (status.has("polymorph-control"))
    return ["With polymorph control there is no shock: add into. This is for a polymorph without it."];
  return status.has("dragon-armor")
    ? ["Worn dragon armor skips the shock, and makes you its dragon. This is for once it is off."]
    : undefined;
}

function describe({ values: { result, form, level, damage, died }, says: [quote] }: Shifted): Description {
  if (died === "yes")
    return { effect: result === "shock" ? "system shock kills you" : "you are remade, and die", tone: "deadly", quote };
  if (result === "shock") return { effect: `system shock: ${amount(damage)} damage`, tone: "risky", quote };
  return {
    effect: result === "monster" ? `you become ${withArticle(form)}` : `you are remade at level ${level}`,
    quote,
  };
}

/** For the odds, where each form and each level would be a row. */
function describeBroadly({ into }: Shifter, outcome: Shifted): Description {
  const { result, died } = outcome.values;
  if (result === "monster" && !into) return { effect: "a random monster form" };
  const remade = { effect: "your own race, up to 2 levels higher or lower", quote: outcome.says[0] };
  return result === "new man" && died === "no" ? remade : describe(outcome);
}

function summarize(hero: Shifter, outcomes: Odds<Shifted>, { rules, origin }: Context<PolymorphRules>): Summary {
  const { into, hp, level, race } = hero;
  const death = outcomes.chance(({ values }) => values.died === "yes");
  const shock = outcomes.chance(({ values }) => values.result === "shock");
  const form = outcomes.chance(({ values }) => values.result === "monster");
  const isOpen = shock.possible && hp === undefined;
  const danger = death.possible
    ? `${verdictOn(death, true)}: ${isOpen ? "at least " : ""}${percent(death)} to die.`
    : !isOpen && "It cannot kill you outright.";
  const gain =
    into && isKin(into, race)
      ? `You cannot become ${withArticle(into.name)}: it is of your own race.`
      : `${odds(form)} to become ${withArticle(into?.name ?? "monster")}${shock.possible ? `; ${percent(shock)} for system shock` : ""}.`;
  return {
    tone: death.possible ? "deadly" : shock.possible ? "risky" : "plain",
    lead: present([danger, gain]).join(" "),
    assuming:
      present([
        isOpen && "The shock can kill at 30 HP or less: add hp.",
        origin("level") === "default" && "Assuming level 3 or more.",
        !into && origin("constitution") === "default" && `Assuming Constitution ${hero.constitution}.`,
      ]).join(" ") || undefined,
    rows: rowsOf(outcomes, (outcome) => describeBroadly(hero, outcome)),
    lines: present([
      level < 3 && "Reach level 3 first: even control does not prevent the fatal loss of levels.",
      shock.possible && `Polymorph control or Constitution ${rules.shockRoll} prevents the shock.`,
    ]),
    notes: [
      "You are remade as your own race 1 time in 5, even with control.",
      "What the new form then suffers, such as broken armor or a fall into water, is not counted.",
      "You are taken to be in your own form at full health, with no unchanging, magic resistance, lycanthropy or worn dragon armor, and not stunned.",
    ],
  };
}

/** Hundreds of forms read the same in the odds, so there they are one fork. */
const alike = oncePer((forms: Forms): Forms => forms.map((form) => form && "monster"));

export function selfCard(hero: Shifter & Guarded, context: Context<PolymorphRules>): Card {
  const { into, constitution, level, race } = hero;
  const { game, rules, seed, caveat } = context;
  const forms = formsOf(hero, game.tables);
  const ruleWith =
    (drawn: Forms): Rule<Shifted> =>
    (dice) =>
      polymorphSelf(hero, drawn, rules, dice);
  if (hero.status.has("magic-resistance") && !hero.status.has("unchanging"))
    caveat("Magic resistance stops a polymorph trap, but not your own wand, spell, potion or ring.");
  const card = forecast(seed, {
    title: into ? `Polymorph with control: ${into.name}` : "Polymorph without control",
    wiki: "Polymorph",
    inputs: {
      constitution: into ? undefined : constitution,
      level,
      race: race.name,
      status: [...hero.status].join(",") || undefined,
    },
    rule: ruleWith(into || seed !== undefined ? forms : alike(forms)),
    describe,
    summarize: (outcomes) => summarize(hero, outcomes, context),
  });
  return Object.assign(card, { preface: leftOut(hero), figures: () => figuresOf(explore(ruleWith(forms))) });
}
