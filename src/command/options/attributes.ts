// How Strength, Dexterity and Constitution are heard where a question may give several in a row.
import type { Listener } from "../../ask/listen.ts";

const SCORE = String.raw`(?<![\d+-])(\d\d?(?: ?/ ?(?:\d+|\* ?\*))?)(?!\d)`;
const [STRENGTH, DEXTERITY, CONSTITUTION] = ["streng\\w+|str|st", "dexterity|dex|dx", "constit\\w+|con|co"];
const ANY = `${STRENGTH}|${DEXTERITY}|${CONSTITUTION}`;
const FIRST = new RegExp(`(\\b\\d\\d? |\\* )?\\b(?:${ANY})\\b`);
const ANOTHERS_FIGURE = new RegExp(`\\b(?:luck|level|lvl|xl|ac|(?<!\\d )hp|dlvl) [+-]?\\d+ (?:${ANY}) \\d`);

/** The first attribute shows whether numbers come before their names, as in "12 str 14 dex", or after. */
function attribute(names: string): Listener {
  const before = new RegExp(`${SCORE} (?:${names})\\b`);
  const after = new RegExp(`\\b(?:${names})(?: (?:is|of|at|only|just|:|=))* ${SCORE}`);
  return (heard) => {
    const rest = heard.rest.replace(/\b1 st\b/g, "first");
    const numbersLead = FIRST.exec(rest)?.[1] && !ANOTHERS_FIGURE.test(rest);
    const [first, second] = numbersLead ? [before, after] : [after, before];
    return (first.exec(rest) ?? second.exec(rest))?.[1]?.replaceAll(" ", "");
  };
}

export const heardStrength = attribute(STRENGTH);
export const heardDexterity = attribute(DEXTERITY);
export const heardConstitution = attribute(CONSTITUTION);
