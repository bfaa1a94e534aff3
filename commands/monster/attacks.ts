// A monster's attacks in words, and what makes them dangerous.
import type { Game } from "../../src/games/games.ts";
import { present, unique } from "../../src/lists.ts";
import { decimal } from "../../src/reply/numbers.ts";
import { type Attack, hasTrait, type Monster } from "../../src/tables/rows.ts";
import { listed, signed } from "../../src/words.ts";

function diceOf({ dice = "" }: Attack): { count: number; sides: number; plus: number } {
  const found = /^(\d+)d(\d+)([+-]\d+)?/.exec(dice);
  return { count: Number(found?.[1] ?? 0), sides: Number(found?.[2] ?? 0), plus: Number(found?.[3] ?? 0) };
}

export function attackText(attack: Attack, { tables }: Game): string {
  const { how, effect, minLevel, minInsight } = attack;
  const { count, sides, plus } = diceOf(attack);
  // A passive attack of 0d70 as a rule rolls one die more than the monster has levels (uhitm.c passive).
  const dice =
    sides > 0 &&
    `${count || (isPassive(attack) ? `(${tables.about().passiveDice ?? "level + 1"})` : "N")}d${sides}${plus ? signed(plus) : ""}`;
  const condition = minLevel ? `from level ${minLevel}` : minInsight ? `from insight ${minInsight}` : "";
  const details = present([
    effect !== "physical" && effect.replace(`${how} `, ""),
    sides > 0 && !count && !isPassive(attack) && "N by level",
    condition,
  ]).join(", ");
  return present([how, dice, details && `(${details})`]).join(" ");
}

export function attacksText({ attacks }: Monster, game: Game): string {
  const texts = attacks.map((attack) => attackText(attack, game));
  const withCount = (text: string): string => {
    const { length } = texts.filter((other) => other === text);
    return length > 1 ? `${length} × ${text}` : text;
  };
  return unique(texts).map(withCount).join(", ") || "none";
}

export const isPassive = ({ how }: Attack): boolean => how.startsWith("passive") || how === "explode on death";
const isApart = ({ how }: Attack): boolean =>
  /cast|breath|spit|gaze|explode|shoot|beam|volley|scream|eyestalk|aura|summon/.test(how);
/** A blow that lands on you, as against what it does from afar, from inside or when hit. */
export const isContact = (attack: Attack): boolean => !isPassive(attack) && !isApart(attack) && attack.how !== "engulf";

const HERO_SPEED = 12;

export const paceOf = ({ speed }: Monster): string =>
  `${speed === HERO_SPEED ? "same as" : speed > HERO_SPEED ? "faster than" : "slower than"} your ${HERO_SPEED}`;

/** These effects roll their dice for how long they last or how much they drain, not for damage. */
const NO_DAMAGE = ["blind", "confusion", "hallucination", "drain energy"];

/** The dice of one round of melee in which every blow lands. */
export function roundText({ attacks, traits }: Monster): string | undefined {
  const blows = attacks.filter(
    (attack) => !isPassive(attack) && !isApart(attack) && !NO_DAMAGE.includes(attack.effect),
  );
  const dice = blows.map(diceOf).filter(({ sides }) => sides > 0);
  const worst = dice.reduce((sum, { count, sides, plus }) => sum + count * sides + plus, 0);
  if (!worst) return undefined;
  const average = dice.reduce((sum, { count, sides, plus }) => sum + (count * (sides + 1)) / 2 + plus, 0);
  const extras = present([
    blows.some(({ how }) => how.includes("weapon")) && "its weapon",
    (attacks.some(({ how }) => how.includes("cast")) || traits.includes("spellcaster")) && "spells",
    dice.some(({ count }) => count === 0) && "dice by level",
  ]);
  return `average ${decimal(average)}, worst ${worst}, if all hit${extras.length ? `; plus ${listed(extras)}` : ""}`;
}

/** How hard and how fast it hits. */
export function blowsText(monster: Monster, game: Game): string {
  const round = roundText(monster);
  const blows = round
    ? `Damage a round: ${round}.`
    : monster.attacks.length
      ? `Attacks: ${attacksText(monster, game)}.`
      : hasTrait(monster, "spellcaster")
        ? "It attacks only with spells."
        : "It has no attack.";
  return `${blows} Speed ${monster.speed}: ${paceOf(monster)}.`;
}

/** For the variants, whose attacks have no entries in data/knowledge. */
const DANGERS: readonly (readonly [RegExp, string, "deadly"?])[] = [
  [/petrification/, "turns you to stone", "deadly"],
  [/^slime$/, "turns you to slime", "deadly"],
  [/^(death|death ray|deadly gaze|behead)$/, "can kill outright", "deadly"],
  [/^zombify$/, "turns you into a zombie", "deadly"],
  [/^disintegration$/, "disintegrates", "deadly"],
  [/^(disease|pestilence)$/, "gives a fatal illness", "deadly"],
  [/^digest$/, "engulfs and digests", "deadly"],
  [/^drain intelligence$/, "eats your brain", "deadly"],
  [/^drown$/, "drowns you", "deadly"],
  [/paraly/, "paralyzes"],
  [/^sleep$/, "puts you to sleep"],
  [/^(drain life|drain blood)$/, "drains levels"],
  [/poison/, "poisons"],
  [/^lycanthropy$/, "gives lycanthropy"],
  [/^(steal item|steal gold|charm and steal|seduction)$/, "steals"],
  [/^mummy rot$/, "gives mummy rot"],
  [/^disenchant$/, "disenchants"],
  [/^(rust|corrode|decay)$/, "erodes gear"],
  [/^polymorph$/, "polymorphs you"],
];

/** Games have a few hundred effects between them. */
const dangerByEffect = new Map<string, (typeof DANGERS)[number] | undefined>();

function dangerOf(effect: string): (typeof DANGERS)[number] | undefined {
  if (!dangerByEffect.has(effect))
    dangerByEffect.set(
      effect,
      DANGERS.find((danger) => danger[0].test(effect)),
    );
  return dangerByEffect.get(effect);
}

const IF_HIT = " if you hit it";

export function tableDangersOf(monster: Monster): { readonly deadly: boolean; readonly dangers: string[] } {
  const found = new Set<string>();
  let deadly = false;
  for (const attack of monster.attacks) {
    if (attack.effect === "wrap" && hasTrait(monster, "swims")) {
      found.add("drowns you from water");
      deadly = true;
      continue;
    }
    const [, words, kills] = dangerOf(attack.effect) ?? [];
    if (words) found.add(isPassive(attack) ? words + IF_HIT : words);
    if (attack.how === "engulf" && attack.effect !== "digest") found.add("engulfs");
    if (kills) deadly = true;
  }
  const isImplied = (words: string): boolean => words.endsWith(IF_HIT) && found.has(words.slice(0, -IF_HIT.length));
  return { deadly, dangers: [...found].filter((words) => !isImplied(words)) };
}
