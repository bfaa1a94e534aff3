// One copy of each name and word, with a number, for all games. Only the project's own text is added, never a player's.

const NUMBERS = new Map<string, number>();
const TEXTS: string[] = [];

/** The text's number, which it gets now if it has none. */
export function numbered(text: string): number {
  let number = NUMBERS.get(text);
  if (number === undefined) {
    number = TEXTS.push(text) - 1;
    NUMBERS.set(text, number);
  }
  return number;
}

export const textOf = (number: number): string => TEXTS[number] as string;

export const shared = (text: string): string => textOf(numbered(text));

/** Where a text stands in a list of numbered ones. A game's list is scanned nearly as fast as a Map, in a sixth of the room. */
export function placesOf(text: string, numbers: readonly number[]): number[] {
  const number = NUMBERS.get(text);
  const places: number[] = [];
  if (number === undefined) return places;
  for (let i = numbers.indexOf(number); i >= 0; i = numbers.indexOf(number, i + 1)) places.push(i);
  return places;
}
