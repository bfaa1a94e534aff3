import type { Context } from "../../src/command/define.ts";
import { gearName } from "../../src/hero/gear.ts";
import { present } from "../../src/lists.ts";
import { type Forcer, force, forceChance } from "../../src/mechanics/door/force.ts";
import type { DoorRules, Result, Tried, Worked } from "../../src/mechanics/door/rules.ts";
import { type Kicker, kick, kickChance, type Opener, open, openChance } from "../../src/mechanics/door/shove.ts";
import { type Picker, UNLOCKERS, unlock, unlockChance } from "../../src/mechanics/door/unlock.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Odds } from "../../src/odds/odds.ts";
import { bestChange, type Change } from "../../src/reply/advice.ts";
import type { Card, Row } from "../../src/reply/card.ts";
import { type Description, forecast } from "../../src/reply/forecast.ts";
import { decimal, odds, percent } from "../../src/reply/numbers.ts";
import { verdictOn } from "../../src/reply/risk.ts";
import { capitalized, counted, signed } from "../../src/words.ts";

type Ending = Tried | Worked;
type Unit = readonly [one: string, many: string];

const [KICK, TRY, TURN]: readonly [Unit, Unit, Unit] = [
  ["kick", "kicks"],
  ["try", "tries"],
  ["turn", "turns"],
];
const TRIES = { quantity: "tries", label: "Tries" };
const TURNS = { quantity: "turns", label: "Turns" };
const UNTRAPPED = "Nothing is trapped, nothing interrupts you, and you are in your natural form.";

const effectOf = (result: Result, tool: string): string =>
  ({
    open: "it opens",
    shattered: "the door shatters",
    shut: "still shut",
    broke: `your ${tool} breaks`,
    destroyed: "the box is destroyed",
  })[result];

const describer =
  (unit: Unit, tool = "tool") =>
  ({ values }: Ending): Description => {
    const { result } = values;
    const spent = "tries" in values ? values.tries : values.turns;
    return {
      tone: result === "broke" || result === "destroyed" ? "deadly" : result === "shut" ? "plain" : "good",
      effect: `${effectOf(result, tool)}${spent ? ` after ${counted(spent, ...unit)}` : " at once"}`,
    };
  };

/** One row for each result, however long it took. */
function resultRows(outcomes: Odds<Ending>, tool = "tool"): Row[] {
  const rows = outcomes.map(({ values }) => values.result).ranked();
  return rows.length > 1
    ? rows.map(([result, chance]) => ({ chance, effect: capitalized(effectOf(result, tool)) }))
    : [];
}

const chanceOf = (outcomes: Odds<Ending>, ...results: Result[]): Chance =>
  outcomes.chance(({ values }) => results.includes(values.result));

function pace(once: Chance, [one, many]: Unit): string {
  if (once.certain) return `100%: it opens on the first ${one}.`;
  const average = decimal(1 / once.toNumber());
  return `${percent(once)} a ${one}; ${average} ${average === "1" ? one : many} on average.`;
}

function within(outcomes: Odds<Ending>, once: Chance, most: number, unit: Unit): string {
  const opened = chanceOf(outcomes, "open", "shattered");
  return most > 1 && !once.certain ? ` ${percent(opened)} within ${counted(most, ...unit)}.` : "";
}

export function kickCard(kicker: Kicker, { rules, seed }: Context<DoorRules>): Card {
  const once = kickChance(kicker, rules);
  return forecast(seed, {
    title: "Kicking a door",
    wiki: "Door",
    rule: kick(kicker, rules),
    spread: TRIES,
    describe: describer(KICK),
    summarize: (outcomes) => ({
      lead: pace(once, KICK) + within(outcomes, once, kicker.tries, KICK),
      assuming: "Mind where: a shopkeeper makes you pay or fight, and Minetown's watch turns on you.",
      rows: resultRows(outcomes),
      lines: present([!once.certain && "Kicking boots never fail."]),
      notes: [UNTRAPPED, "You are unburdened, with sound legs, and not levitating."],
    }),
  });
}

export function openCard(opener: Opener, { rules, seed }: Context<DoorRules>): Card {
  const once = openChance(opener, rules);
  return forecast(seed, {
    title: "Opening an unlocked door",
    wiki: "Door",
    rule: open(opener, rules),
    spread: TRIES,
    describe: describer(TRY),
    summarize: (outcomes) => ({
      lead: pace(once, TRY) + within(outcomes, once, opener.tries, TRY),
      rows: [],
      lines: present([!once.certain && "A door that resists is only stuck: try again."]),
      notes: ["Strength, Dexterity and Constitution count alike, and Luck helps.", UNTRAPPED],
    }),
  });
}

function betterTool(picker: Picker): string | undefined {
  const changes = UNLOCKERS.map((tool): Change<Picker> => [`A ${tool}`, { tool }]);
  const best = bestChange(picker, changes, unlockChance, unlockChance(picker).toNumber());
  return best && `${best.label} has ${percent(best.worth)} a turn.`;
}

export function unlockCard(picker: Picker, { rules, seed, origin }: Context<DoorRules>): Card {
  const { tool, lock, dexterity, role, turns, buc, status } = picker;
  const once = unlockChance(picker);
  return forecast(seed, {
    title: `Unlocking a ${lock === "box" && status.size ? "cursed " : ""}${lock} with a ${tool}`,
    wiki: "Lock",
    inputs: { tool, lock, dexterity, turns, role: tool === "key" ? undefined : role.name, buc: rules.snaps && buc },
    rule: unlock(picker, rules),
    spread: TURNS,
    describe: describer(TURN, tool),
    summarize(outcomes) {
      const broke = chanceOf(outcomes, "broke");
      const danger = broke.possible ? `${odds(broke)} that the ${tool} breaks. Otherwise ` : "";
      const limit = origin("turns") === "typed" ? within(outcomes, once, turns, TURN) : "";
      return {
        tone: broke.possible ? "risky" : "plain",
        lead: danger + pace(once, TURN) + limit,
        rows: broke.possible ? resultRows(outcomes, tool) : [],
        lines: present([
          rules.snaps && "A blessed tool never breaks.",
          betterTool(picker),
          !rules.snaps && "Unlocking never breaks the tool in this game.",
          !rules.snaps && origin("buc") === "typed" && "The tool's blessing or curse changes nothing.",
        ]),
        notes: ["Luck plays no part. The tool is no artifact.", UNTRAPPED],
      };
    },
  });
}

export function forceCard(forcer: Forcer, { rules, seed }: Context<DoorRules>): Card {
  const { weapon, lock, enchantment, turns } = forcer;
  const [name, once] = [gearName(weapon), forceChance(forcer, rules)];
  return forecast(seed, {
    title: `Forcing a ${lock}: ${signed(enchantment)} ${name}`,
    wiki: "Force",
    rule: force(forcer, rules),
    spread: TURNS,
    describe: describer(TURN, "weapon"),
    summarize(outcomes) {
      const [broke, destroyed] = [chanceOf(outcomes, "broke"), chanceOf(outcomes, "destroyed")];
      const harm = chanceOf(outcomes, "broke", "destroyed");
      const loss = `${percent(harm)} to ${broke.possible ? "break your weapon" : "destroy the box"}`;
      const danger = harm.possible ? `${verdictOn(harm)}: ${loss}.` : "No risk to your weapon.";
      return {
        tone: harm.possible ? "risky" : "plain",
        lead: `${danger} ${once.possible ? `The lock gives ${pace(once, TURN)}` : "The lock never gives to it."}`,
        rows: resultRows(outcomes, "weapon"),
        lines: present([
          destroyed.possible && "Its potions go with it, and a third of the rest. A blade never destroys the box.",
          broke.possible && "Use a blade that you can spare. A cursed one never snaps, nor an uneroded +7.",
          lock === "door" && "Mind where: a shopkeeper makes you pay or fight.",
        ]),
        notes: [`The chances are for up to ${counted(turns, "turn")}. Strength and Luck play no part.`, UNTRAPPED],
      };
    },
  });
}
