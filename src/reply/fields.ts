import { grouped } from "../words.ts";
import type { Field } from "./card.ts";

/** Labelled values, without those that do not apply. */
export function fieldsOf(values: Readonly<Record<string, string | number | false | undefined>>): Field[] {
  return Object.entries(values).flatMap(([label, value]) => {
    if (value === undefined || value === false || value === "") return [];
    return [{ label, text: typeof value === "number" ? grouped(value) : value }];
  });
}

/** The fields that get a line of their own, as the lead has not already said them. */
export const shown = (fields: readonly Field[], saidAlready: readonly string[]): Field[] =>
  fields.filter(({ label }) => !saidAlready.includes(label));

/** A look-up is mostly body. */
export const ROOM_FOR_A_LOOK_UP = 16;

/** One field as a sentence, for a question about just that. */
export function fieldSentence(fields: readonly Field[], label: string): string {
  return `${label}: ${fields.find((field) => field.label === label)?.text ?? "none"}.`;
}
