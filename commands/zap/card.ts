import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { foesOf } from "../../src/mechanics/combat/foe.ts";
import { hitPoints } from "../../src/mechanics/monster/games.ts";
import { effectOf, isRay, wounds } from "../../src/mechanics/zap/effects.ts";
import { immunityOf } from "../../src/mechanics/zap/rolls.ts";
import type { Effect, Result, Zap, ZapRules } from "../../src/mechanics/zap/rules.ts";
import { isOnlyPacified, type Zapped, zapping } from "../../src/mechanics/zap/zap.ts";
import { theOrA } from "../../src/names/things.ts";
import type { Chance } from "../../src/odds/chance.ts";
import { explore, type Rule } from "../../src/odds/dice.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { oddsOfValue } from "../../src/odds/outcome.ts";
import { bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card } from "../../src/reply/card.ts";
import { type Description, forecast, type Summary } from "../../src/reply/forecast.ts";
import { amount, averaged, odds, percent } from "../../src/reply/numbers.ts";
import { capitalized } from "../../src/words.ts";
import { assumptionOf, notesOf, warningsOf } from "./remarks.ts";

/** What it is for, and how that reads once done. Every other effect is there to kill. */
const AIMS: Readonly<Partial<Record<Effect["kind"], readonly [string, string]>>> = {
  sleep: ["put it to sleep", "it falls asleep"],
  slowing: ["slow it", "it is slowed"],
  cancellation: ["cancel it", "it is cancelled"],
  polymorph: ["polymorph or kill it", "it takes a new form"],
  teleport: ["send it away", "it is teleported away"],
  fear: ["make it flee", "it flees"],
  taming: ["tame it", "it is tamed"],
};

const PLAIN: Readonly<Partial<Record<Result, string>>> = {
  nothing: "nothing happens to it",
  exploded: "the wand explodes",
  missed: "you miss",
  reflected: "it reflects the ray",
  immune: "it is immune",
  pacified: "it turns peaceful, not tame",
  returns: "it reappears beside you",
};

function describe({ effect, monster }: Zap, { values, says }: Zapped): Description {
  const { result, killed, damage, sleep } = values;
  const rolled = typeof damage === "number" && damage > 0 ? `, with ${damage} damage` : "";
  if (killed === "yes") return { effect: `it dies${rolled}`, tone: "good", quote: says[0] };
  const plain = PLAIN[result];
  if (plain)
    return { effect: plain + rolled, tone: result === "exploded" || result === "reflected" ? "risky" : "plain" };
  if (result === "resisted") {
    const halved = effect.kind === "barrage" ? " the first blast, and lives" : " half, and lives";
    return { effect: `it resists${wounds(effect) ? halved : ""} (MR ${monster.mr})${rolled}` };
  }
  const done = AIMS[effect.kind]?.[1] ?? `it is hit, and ${effect.kind === "turning" ? "flees" : "lives"}`;
  return { effect: done + rolled, detail: sleep ? `turns asleep: ${amount(sleep)}` : undefined, tone: "good" };
}

const chanceOf = (outcomes: Odds<Zapped>, result: Result): Chance =>
  outcomes.chance(({ values }) => values.result === result);

const onlyPacifies = ({ effect, monster }: Zap): boolean => effect.kind === "taming" && isOnlyPacified(monster);

function success(zap: Zap, outcomes: Odds<Zapped>): Chance {
  if (!AIMS[zap.effect.kind]) return outcomes.chance(({ values }) => values.killed === "yes");
  return chanceOf(outcomes, onlyPacifies(zap) ? "pacified" : "affected");
}

function leadOf(zap: Zap, outcomes: Odds<Zapped>, works: Chance, immunity: string | undefined): string {
  const who = theOrA(zap.monster);

  const hits = outcomes.chance(({ values }) => Boolean(values.damage));
  if (immunity && hits.possible) return `Hardly: ${who} ${immunity}, and takes only your damage bonus.`;
  if (immunity) return `No: ${who} ${immunity}.`;
  if (chanceOf(outcomes, "reflected").possible) return `No: a ray cannot affect ${who}.`;
  if (chanceOf(outcomes, "nothing").certain)
    return zap.source === "wand" ? "No: a cancelled wand does nothing." : "No: a cursed scroll does nothing useful.";
  if (chanceOf(outcomes, "resisted").certain && !hits.possible)
    return `No: ${who} always resists (MR ${zap.monster.mr}).`;
  if (chanceOf(outcomes, "missed").certain) return `No: it cannot hit AC ${zap.ac}.`;
  if (chanceOf(outcomes, "immune").possible) return `It keeps its form, but ${odds(works)} that the shock kills it.`;
  if (onlyPacifies(zap)) return `It cannot be tamed; ${odds(works)} to make it peaceful.`;
  const aim = AIMS[zap.effect.kind]?.[0] ?? "kill it";
  if (!hits.possible) return `${odds(works)} to ${aim}.`;
  const damage = oddsOfValue(
    outcomes.where(({ values }) => Boolean(values.damage)),
    ({ dealt = 0 }) => dealt,
  );
  const kill = works.possible
    ? `${odds(works)} to kill it`
    : `One ${zap.source === "wand" ? "zap" : "cast"} cannot kill it`;
  return `${kill}; ${percent(hits)} to hit, for ${averaged(damage)}.`;
}

const goesBySkill = (effect: Effect): boolean => wounds(effect) || isRay(effect);

const WORTH_SAYING = 0.005;

/** The one change that would raise the chance most. */
function advice(
  zap: Zap,
  name: string,
  rules: ZapRules,
  now: Chance,
  ruleFor: (zap: Zap) => Rule<Zapped>,
): string | undefined {
  const { source, buc, charges, skill } = zap;
  const least = now.toNumber() + WORTH_SAYING;
  if (least >= 1) return undefined;
  const changes = present<Change<Zap>>([
    source === "wand" && charges < 1 && ["With a charge", { charges: 1 }],
    source !== "spell" && buc === "cursed" && ["Uncursed", { buc: "uncursed" }],
    source === "spell" &&
      skill !== "expert" &&
      goesBySkill(zap.effect) && [
        "At expert skill",
        { skill: "expert", effect: effectOf(source, name, "expert", rules) ?? zap.effect },
      ],
  ]);
  const best = bestChange(zap, changes, (changed) => success(zap, explore(ruleFor(changed))), least);
  return best && `${best.label}: ${percent(best.worth)}.`;
}

function inputsOf(zap: Zap): Card["inputs"] {
  const { source, effect, level, int, dexterity, skill, buc, charges } = zap;
  if (source === "scroll") return { level, buc };
  if (source === "wand") return { level, buc, charges };
  const hasDice = wounds(effect) || effect.kind === "sleep";
  return {
    level,
    int: hasDice ? int : undefined,
    dexterity: isRay(effect) ? dexterity : undefined,
    skill: goesBySkill(effect) ? skill : undefined,
  };
}

export function zapCard(zap: Zap, name: string, { rules, seed, game }: Context<ZapRules>): Card {
  const foes = foesOf(zap, hitPoints.rulesIn(game));
  const ruleFor = zapping(foes, rules);
  const called = zap.source === "spell" ? name : `${zap.source} of ${name}`;
  const summarize = (outcomes: Odds<Zapped>): Summary => {
    const [works, immunity] = [success(zap, outcomes), immunityOf(zap)];
    const warnings = warningsOf(zap, chanceOf(outcomes, "exploded"), chanceOf(outcomes, "reflected"));
    const [foe, other] = foes.values;
    const hp = wounds(zap.effect) && foe ? `, with ${amount(foe.hp)} HP` : "";
    return {
      tone: warnings.length ? "risky" : works.toNumber() >= 0.5 ? "good" : "plain",
      warnings,
      lead: leadOf(zap, outcomes, works, immunity),
      assuming: immunity ? undefined : assumptionOf(zap),
      rows: immunity && !warnings.length && !works.possible ? [] : undefined,
      lines: present([advice(zap, name, rules, works, ruleFor)]),
      notes: present([
        foe && !other && `It is level ${foe.level}${hp}, AC ${zap.ac}, MR ${zap.monster.mr}.`,
        ...notesOf(zap),
      ]),
    };
  };
  return forecast(seed, {
    title: `${capitalized(called)}: ${zap.monster.name}`,
    wiki: zap.source === "spell" ? `spellbook of ${name}` : called,
    inputs: inputsOf(zap),
    rule: ruleFor(zap),
    spread:
      zap.effect.kind === "sleep"
        ? { quantity: "sleep", label: "Turns asleep" }
        : { quantity: "damage", label: "Damage" },
    describe: (outcome) => describe(zap, outcome),
    summarize,
  });
}
