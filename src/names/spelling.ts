// Reduces the ways in which people write one name to one form.

const RESPELLINGS: Readonly<Record<string, string>> = {
  grey: "gray",
  armour: "armor",
  colour: "color",
  sabre: "saber",
  sceptre: "scepter",
  spectre: "specter",
  mitre: "miter",
  ochre: "ocher",
  mould: "mold",
  elvish: "elven",
  elfin: "elven",
  dwarven: "dwarvish",
  orkish: "orcish",
  archaeologist: "archeologist",
  defence: "defense",
  jewellery: "jewelry",
};
const VARIANT_SPELLING = new RegExp(Object.keys(RESPELLINGS).join("|"), "g");

const respelled = (text: string): string =>
  text.search(VARIANT_SPELLING) < 0 ? text : text.replace(VARIANT_SPELLING, (word) => RESPELLINGS[word] ?? word);

/** Nearly every name. Unicode's classes take far longer to compile and to match. */
const ASCII = /^[ -~]*$/;

function split(text: string): string[] | null {
  if (ASCII.test(text)) return respelled(text.toLowerCase().replace(/['`]/g, "")).match(/[a-z\d]+/g);
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`´]/gu, "");
  return respelled(bare).match(/[\p{L}\p{N}]+/gu);
}

/** Lower-case words, without accents, punctuation or a leading article. */
export function wordsOf(text: string): string[] {
  const words = split(text) ?? [];
  const first = words[0];
  return words.length > 1 && (first === "the" || first === "a" || first === "an") ? words.slice(1) : words;
}

/** The form by which names are compared. Spaces do not count: "mindflayer" is "mind flayer". */
export function keyOf(text: string): string {
  const isBare = /^(?! |the |an? )[a-z ]*$/.test(text);
  return isBare ? respelled(text).replaceAll(" ", "") : wordsOf(text).join("");
}

const PLURAL_ENDINGS: readonly (readonly [plural: string, singular: string])[] = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ves", "f"],
  ["ves", "fe"],
  ["ices", "ex"],
  ["men", "man"],
  ["ice", "ouse"],
  ["teeth", "tooth"],
  ["i", "us"],
  ["ia", "ium"],
  ["ae", "a"],
];
const MAY_BE_PLURAL = new RegExp(`(?:${PLURAL_ENDINGS.map(([plural]) => plural).join("|")})$`);

function singularsAt(words: readonly string[], index: number): string[][] {
  const word = words[index] ?? "";
  if (word.length <= 3 || !MAY_BE_PLURAL.test(word)) return [];
  return PLURAL_ENDINGS.filter(([plural]) => word.endsWith(plural)).map(([plural, singular]) =>
    words.with(index, word.slice(0, -plural.length) + singular),
  );
}

/** Guesses at the singular. The plural word is the last, or stands before "of" or "above". */
export function singulars(words: readonly string[]): string[][] {
  const joint = words.findIndex((word, i) => i > 0 && (word === "of" || word === "above"));
  const ofLast = singularsAt(words, words.length - 1);
  return joint < 0 ? ofLast : singularsAt(words, joint - 1).concat(ofLast);
}

/** A text is tried in one lexicon after another, so its keys are kept until the next. */
let last = { text: "", keys: [""] };

/** The keys that a text may stand for: its own, then those of its singulars. A bare symbol is its own key. */
export function keysOf(text: string): readonly string[] {
  if (text === last.text) return last.keys;
  const words = wordsOf(text);
  const keys = [words.join("") || text];
  for (const singular of singulars(words)) keys.push(singular.join(""));
  last = { text, keys };
  return keys;
}
