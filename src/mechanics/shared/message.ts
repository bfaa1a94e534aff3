import { oncePer } from "../../lists.ts";
import type { Dice } from "../../odds/dice.ts";
import { capitalized } from "../../words.ts";

/** A line that a game prints, with `{slots}` for the parts that vary, and what it tells the player. */
export interface Message {
  readonly text: string;
  readonly meaning: string;
  /** The hero dies within turns unless they act. */
  readonly urgent?: boolean;
}

export const message = (text: string, meaning: string): Message => ({ text, meaning });

/** Words and the names of slots, in turn. */
const partsOf = oncePer(({ text }: Message) => text.split(/\{(\w+)\}/));

export function say(line: Message, slots?: Readonly<Record<string, string | number>>): string {
  if (!slots) return line.text;
  const parts = partsOf(line);
  let text = parts[0] as string;
  for (let i = 1; i < parts.length; i += 2) text += `${slots[parts[i] as string]}${parts[i + 1]}`;
  return capitalized(text);
}

// A few of the colors that every game has in do_name.c hcolors.
const STRANGE_COLORS = ["ultraviolet", "infrared", "bluish-orange", "reddish-green", "salty", "striped", "paisley"];

/** A color as the hero sees it (do_name.c hcolor). */
export function seenColor(color: string, hallucinating: boolean, dice: Dice): string {
  return hallucinating ? dice.wording("<color>", STRANGE_COLORS) : color;
}
