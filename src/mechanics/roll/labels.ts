// The words among the dice. A label ends where the roll goes on, and what could be read either way is refused.
import { quoted } from "../../words.ts";
import { DICE, NO_WORD, ONWARD, refuse, type Scanner, SYMBOL, sticky } from "./scanner.ts";

const ENCLOSED = String.raw`\[([^\]]*)\]|\((?![^()]*\b${DICE})([a-z][^()]*)\)`;
const ENCLOSED_LABEL = sticky(ENCLOSED);
const LOOSE_START = sticky(String.raw`(?!${SYMBOL}|${ONWARD}|${DICE}|!=|!+$)[^\d()=<>≥≤≠,.^%#]`);
// A sign between digits belongs to the label, as in "Strength 18/50".
const LOOSE_END = String.raw`${ENCLOSED}|(?<= )#(?!\d)|(?!(?<=\d)${SYMBOL}\d+(?![\dd]))${ONWARD}|$`;
const LOOSE_ENDS = { outside: new RegExp(LOOSE_END, "gi"), inGroup: new RegExp(String.raw`\)|${LOOSE_END}`, "gi") };

/** A number joined to its sign, as in "my +1 sword" or "AC -3". Only a final plus is surely a bonus. */
const SIGNED_NUMBER = sticky(String.raw`(?!\+\d+${NO_WORD})(?:${SYMBOL}|x)\d+(?!\d| ?d ?[\d%])`);
const MORE_DICE = /(?<![a-z\d])(?:\d*d(?:\d+|%)|\d+ d ?\d+|(?:rn[2d1ezl]|d)\([^)]*\)?)/i;
/** Modifiers out of place, and those of other dice bots. */
const MODIFIER =
  /(?<![^ ])(?:(?:!+|[efkrt]|r[or]|[kd][hl]|m[ia]|min|max|c[sf]|i[er])[<>=]*\d+|(?:[kd][hl]|!+p?)(?![^ ])|(?:keep|drop) (?:the )?(?:high|low)est|re-?roll \d)/i;

function looseLabel(scanner: Scanner, inGroup: boolean): string | undefined {
  if (!scanner.atSpace || !scanner.peek(LOOSE_START)) return undefined;
  const { text, position } = scanner;
  const ending = inGroup ? LOOSE_ENDS.inGroup : LOOSE_ENDS.outside;
  ending.lastIndex = position + 2;
  const end = ending.exec(text)?.index ?? text.length;
  const words = text.slice(position, end).trimEnd();
  scanner.position += words.length;
  const label = words.trim();
  // Some dice bots begin a comment with "!".
  const modifier = MODIFIER.exec(label.replace(/^! /, ""));
  const [dice, number] = [MORE_DICE.exec(label), scanner.peek(SIGNED_NUMBER)];
  const orLabel = "or put the label in [brackets]";
  if (dice) refuse(`${quoted(dice[0])} would not be rolled, so join it with + ${orLabel}`);
  if (modifier)
    refuse(`${quoted(modifier[0])} would change nothing, so write !, r1, kh3 or dl1 right after the dice ${orLabel}`);
  if (number) refuse(`${quoted(number[0])} could belong to the roll or to its label, so put the label in [brackets]`);
  return label;
}

export function enclosedLabel(scanner: Scanner): string | undefined {
  const found = scanner.take(ENCLOSED_LABEL);
  return found ? (found[1] ?? found[2] ?? "").trim() : undefined;
}

/** Reads the labels that follow an operand. */
export function labelsAfter(scanner: Scanner, inGroup: boolean): string[] {
  if (scanner.atEnd) return [];
  const label = enclosedLabel(scanner) ?? looseLabel(scanner, inGroup);
  return label === undefined ? [] : [label, ...labelsAfter(scanner, inGroup)];
}

const ORDERS = /\b(?:(?:dis)?adv(?:antage)?|dis|explod\w*|re-?roll\w*|keep|drop|highest|lowest|twice|crit)\b/i;

/** Whether the asker may have expected this label to do something. */
export const soundsLikeDice = (label: string): boolean =>
  ORDERS.test(label) || MORE_DICE.test(label) || MODIFIER.test(label) || /^!|(?:^| )[-+*] ?\d/.test(label);
