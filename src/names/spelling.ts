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

/** Lower-case words, without accents, punctuation or a leading article. */
export function wordsOf(text: string): string[] {
  const words = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`´]/gu, "")
    .replace(VARIANT_SPELLING, (word) => RESPELLINGS[word] ?? word)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
  return words.length > 1 && /^(the|an?)$/.test(words[0] ?? "") ? words.slice(1) : words;
}

/** The form by which names are compared. Spaces do not count: "mindflayer" is "mind flayer". */
export const keyOf = (text: string): string => wordsOf(text).join("");

const PLURAL_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/ices$/, "ex"],
  [/men$/, "man"],
  [/ice$/, "ouse"],
  [/teeth$/, "tooth"],
  [/i$/, "us"],
  [/ia$/, "ium"],
  [/ae$/, "a"],
];

/** Guesses at the singular. The plural word is the last, or stands before "of" or "above". */
export function singulars(words: readonly string[]): string[][] {
  const joint = words.findIndex((word, i) => i > 0 && (word === "of" || word === "above"));
  return [...new Set([joint - 1, words.length - 1])].flatMap((index) => {
    const word = words[index] ?? "";
    return PLURAL_ENDINGS.filter(([ending]) => word.length > 3 && ending.test(word)).map(([ending, singular]) =>
      words.with(index, word.replace(ending, singular)),
    );
  });
}
