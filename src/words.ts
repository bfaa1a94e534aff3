// Small pieces of English that every layer needs.

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string =>
  `${/^[aeiou]/i.test(noun) && !/^uni[ct]/i.test(noun) ? "an" : "a"} ${noun}`;

export const grouped = (n: number | bigint): string => {
  const digits = String(n);
  return digits.length < 4 ? digits : digits.replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
};

export const signed = (n: number): string => (n < 0 ? grouped(n) : `+${grouped(n)}`);

export const counted = (n: number, one: string, many = `${one}s`): string => `${grouped(n)} ${n === 1 ? one : many}`;

export function listed(words: readonly string[], conjunction = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** The first few of a list, and a count of the rest. */
export function firstFew(words: readonly string[], most: number): string {
  if (words.length <= most + 1) return words.join(", ");
  return `${words.slice(0, most).join(", ")}, ${words.length - most} more`;
}

export function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff\\]$/, "")}…`;
}

/** One line of what a user typed, in narrow letters, without the control characters that a terminal would obey. */
export const oneLine = (text: string): string =>
  /^[!-~]+( [!-~]+)*$/.test(text)
    ? text
    : text
        .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
        .replace(/\p{Cf}/gu, "")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();

/** A user's input, short enough to repeat in a refusal. */
export const quoted = (text: string): string => `"${clipped(oneLine(text), 40)}"`;
