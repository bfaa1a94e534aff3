import type { Context } from "../../src/command/define.ts";
import { present } from "../../src/lists.ts";
import { type EngraveRules, isHypocrite, lasts, type Stay, wear } from "../../src/mechanics/engrave/wear.ts";
import type { Tool, Writer } from "../../src/mechanics/engrave/write.ts";
import { isEdged, LETTERS, legible, lettersWritten, write, writingOf } from "../../src/mechanics/engrave/write.ts";
import type { Chance } from "../../src/odds/chance.ts";
import type { Card, Tone } from "../../src/reply/card.ts";
import { forecast } from "../../src/reply/forecast.ts";
import { percent } from "../../src/reply/numbers.ts";
import { counted, listed, signed } from "../../src/words.ts";

const wiki = "Elbereth";
const SURE_ENOUGH = 0.95;

export const TOOL_NAMES: Readonly<Record<Tool, string>> = {
  finger: "a finger",
  blade: "a blade",
  athame: "an athame",
  gem: "a hard gem",
  digging: "a wand of digging",
  marker: "a magic marker",
  fire: "a wand of fire",
  lightning: "a wand of lightning",
};

const toneOf = (intact: Chance): Tone => (intact.toNumber() >= SURE_ENOUGH ? "good" : "risky");
const tryCount = (n: number): string => counted(n, "try", "tries");

function triesNeeded(once: Chance): string {
  const needed = Math.ceil(Math.log(1 - SURE_ENOUGH) / Math.log1p(-once.toNumber()));
  return `It takes ${tryCount(needed)} to reach 95%.`;
}

/** Each go costs a plus for two letters, rounded down, so only a +0 blade has enough for the word in two. */
const dullAdvice = ({ enchantment }: Writer): string =>
  enchantment === 0
    ? 'Write "Elb", then add "ereth" in a second go. In one go it takes a +1 blade.'
    : "Add the rest in a second go with another blade. In one go it takes a +1 blade.";

function steadier(writer: Writer): string | undefined {
  if (writer.status.size)
    return `Once you are no longer ${listed([...writer.status], "or")}: ${percent(legible({ ...writer, status: new Set() }))} a try.`;
  return writingOf(writer) === "dust" ? "A sharp athame, or a wand of fire or digging, never slips." : undefined;
}

export function writeCard(writer: Writer, { seed }: Context<EngraveRules>): Card {
  const { tool, tries, enchantment, status } = writer;
  const [once, letters, writing] = [legible(writer), lettersWritten(writer), writingOf(writer)];
  const edge = isEdged(tool) ? ` (${signed(enchantment)})` : "";
  return forecast(seed, {
    title: `Elbereth with ${TOOL_NAMES[tool]}${edge}${status.size ? `, ${[...status].join(", ")}` : ""}`,
    wiki,
    inputs: { tool, enchantment: isEdged(tool) ? enchantment : undefined },
    rule: write(writer),
    spread: { quantity: "tries", label: "Tries" },
    describe: ({ values }) => ({
      tone: values.intact === "yes" ? "good" : "risky",
      effect: `${values.intact === "yes" ? "it reads Elbereth" : "no Elbereth"}, after ${tryCount(values.tries)}`,
    }),
    summarize(outcomes) {
      const intact = outcomes.chance(({ values }) => values.intact === "yes");
      const within = tries > 1 && !once.certain ? ` within ${tryCount(tries)}; ${percent(once)} each` : "";
      const isDull = letters < LETTERS;
      return {
        tone: toneOf(intact),
        lead: isDull
          ? `0%: the blade goes dull after ${letters} letters.`
          : `${percent(intact)} that it reads Elbereth${within}.`,
        assuming: tool === "athame" ? "Assuming that it is not cursed." : undefined,
        rows: [],
        lines: isDull
          ? [dullAdvice(writer)]
          : present([
              isEdged(tool) && writing === "dust" && "It is too dull to carve, and writes in the dust.",
              once.toNumber() < SURE_ENOUGH && triesNeeded(once),
              steadier(writer),
              tool === "blade" && writing === "hard" && "Carving takes 8 turns, and costs the blade 4 enchantment.",
            ]),
        notes: present([
          writing !== "dust" && status.size && "Burning or carving is no guard against these slips.",
          writing === "dust" && "A slip may still land on the right letter, which is counted.",
          "Each try is the one word on a clean floor, uninterrupted, with the tool as it first was.",
        ]),
      };
    },
  });
}

function sturdier(stay: Stay, rules: EngraveRules): string | undefined {
  const writing = writingOf(stay);
  if (writing === "burned" || isHypocrite(stay, rules)) return undefined;
  const burned = "Burned with a wand of fire, it does not wear.";
  return writing === "hard" ? burned : `Carved: ${percent(lasts({ ...stay, tool: "athame" }, rules))}. ${burned}`;
}

function whyGone(stay: Stay, rules: EngraveRules): string {
  if (writingOf(stay) === "dust") return `${stay.attacks ? "one attack" : "stepping off"} always ruins it in the dust`;
  return isHypocrite(stay, rules) ? "attacking a monster that respects it erases it" : "it is worn away";
}

export function wearCard(stay: Stay, { rules, seed, origin }: Context<EngraveRules>): Card {
  const { tool, turns, attacks, trips, dexterity, target } = stay;
  const spent = present([
    turns && counted(turns, "turn"),
    attacks && counted(attacks, "attack"),
    trips && counted(trips, "trip"),
  ]);
  const after = spent.length ? listed(spent) : "no time";
  return forecast(seed, {
    title: `Elbereth written with ${TOOL_NAMES[tool]}`,
    wiki,
    inputs: {
      tool,
      dexterity: turns ? dexterity : undefined,
      target: attacks && rules.punishesHypocrisy ? target : undefined,
    },
    rule: wear(stay, rules),
    describe: ({ values }) => ({
      tone: values.intact === "yes" ? "good" : "risky",
      effect: `${values.intact === "yes" ? "still intact" : "ruined"} after ${after}`,
    }),
    summarize(outcomes) {
      const intact = outcomes.chance(({ values }) => values.intact === "yes");
      return {
        tone: toneOf(intact),
        lead: intact.possible
          ? `${percent(intact)} that it is intact after ${after}.`
          : `0% that it is intact: ${whyGone(stay, rules)}.`,
        assuming:
          isHypocrite(stay, rules) && origin("target") === "default" && writingOf(stay) !== "dust"
            ? `If the monster ignores Elbereth: ${percent(lasts({ ...stay, target: "ignores" }, rules))}.`
            : undefined,
        rows: [],
        lines: present([
          attacks &&
            rules.punishesHypocrisy &&
            "Attacking from it can cost 5 alignment, if the monster respects it or is peaceful.",
          !intact.certain && sturdier(stay, rules),
        ]),
        notes: present([
          "Scaring a monster does not wear it.",
          (attacks || trips) && "Attacks and trips are counted apart from turns.",
          "It is written once, not on ice, and no monster steps on it. You are not levitating.",
        ]),
      };
    },
  });
}
