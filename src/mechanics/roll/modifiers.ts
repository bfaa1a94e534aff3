// What may follow dice: a reroll, an explosion and a keep, in signs or in words.
import type { Faces } from "../../odds/die.ts";
import { grouped, quoted } from "../../words.ts";
import type { Pool } from "./expression.ts";
import { NO_WORD, numberOf, refuse, type Scanner, sticky } from "./scanner.ts";

type Parts = Readonly<Partial<Record<string, string>>>;
type Kind = "reroll" | "explode" | "keep";

interface Form {
  readonly kind: Kind;
  readonly pattern: RegExp;
  /** It counts only with no space before it. */
  readonly joined?: boolean;
  /** It could as well begin a label, as in "drop 2 daggers". */
  readonly doubtful?: boolean;
}

const N = String.raw`(?<n>\d+)`;
const FACES = `(?<relation>[<>]=?|=|≥|≤)?${N}`;
const NOT_A_WORD = "(?![a-z]{3}|[-.'][a-z])";
const VERB = "(?:and )?(?<verb>keep|drop)(?:ping|ing)?(?: the)?";
const SURE_END = "(?<end>highest|lowest)";
const END = "(?<end>high(?:est)?|low(?:est)?|best|worst|[hl])";
const OF_DICE = "(?: di(?:ce|e)| rolls?)?(?![a-z])";

const FORMS: readonly Form[] = (
  [
    ["keep", `${VERB} ?${SURE_END}(?: ?${N})?${OF_DICE}`],
    ["keep", `${VERB} ${N} ${SURE_END}${OF_DICE}`],
    ["keep", `${VERB} ?${END}(?: ?${N})?${OF_DICE}`, { doubtful: true }],
    ["keep", `${VERB} ?${N}(?: ${END})?${OF_DICE}`, { doubtful: true }],
    ["keep", `(?<verb>[kd]) ?${END}(?![a-z])(?: ?${N})?`],
    ["keep", `(?<verb>k) ?${N}`],
    ["keep", `(?<verb>k)${NO_WORD}`],
    ["keep", `(?<verb>keep|drop|k)(?![a-z])`, { joined: true }],
    ["keep", `(?<verb>d)${N}`, { joined: true }],
    ["reroll", `(?:and )?re-?roll(?:ing)? ?(?:${FACES}(?:'?s)?|ones)(?<once> once)?(?![a-z])`, { doubtful: true }],
    ["reroll", `r(?:r|(?<once>o))?${FACES}`],
    ["reroll", `r(?:r|(?<once>o))?${NO_WORD}`],
    ["reroll", `r(?:r|(?<once>o))?${NOT_A_WORD}`, { joined: true }],
    ["explode", `explod(?:e|ing) (?:on )?${FACES}(?:'?s)?(?![a-z])`, { doubtful: true }],
    ["explode", `explod(?:e|ing)(?: dice)?${NO_WORD}`],
    // Digits that begin more dice, as in `1d6!>1d20`, are no face.
    ["explode", String.raw`(?:!!?(?!=)|e)(?![<>]=?\d+d)${FACES}`],
    ["explode", `(?:!!?(?!=)|e)${NO_WORD}`],
    ["explode", `(?:!!?(?!=)|e${NOT_A_WORD})`, { joined: true }],
  ] as const
).map(([kind, source, traits]) => ({ kind, pattern: sticky(source), ...traits }));

const SIGNS_AHEAD = sticky(NO_WORD);

function facesOf({ relation = "=", n }: Parts, sides: number, usual: number): Faces {
  const face = n === undefined ? usual : numberOf(n);
  const strict = Number(relation === "<" || relation === ">");
  return {
    low: Math.max(1, /[<≤]/.test(relation) ? 1 : face + strict),
    high: Math.min(sides, /[>≥]/.test(relation) ? sides : face - strict),
  };
}

function someFaces(faces: Faces, sides: number, verb: string): Faces {
  if (faces.low > faces.high) refuse(`no face of a d${grouped(sides)} would ${verb}`);
  if (faces.low === 1 && faces.high === sides) refuse(`every face of a d${grouped(sides)} would ${verb}`);
  return faces;
}

/** Keeping means the highest and dropping the lowest, unless the other end is named. */
function keepOf({ verb = "", end = "", n = "1" }: Parts, count: number): Pool["keep"] {
  const drops = /^d/i.test(verb);
  if (drops && numberOf(n) >= count && count > 0) refuse(`dropping ${n} of ${count} dice leaves none`);
  const keepsLowest = (drops ? /^[hb]/i : /^[lw]/i).test(end);
  return { end: keepsLowest ? "lowest" : "highest", count: drops ? count - numberOf(n) : numberOf(n) };
}

function modified(pool: Pool, kind: Kind, parts: Parts): Pool {
  const { count, sides } = pool;
  if (pool[kind]) refuse(`dice take one ${kind === "explode" ? "explosion" : kind}, as in 4d6r<3!kh3`);
  if (kind === "keep") return { ...pool, keep: keepOf(parts, count) };
  if (kind === "explode") return { ...pool, explode: someFaces(facesOf(parts, sides, sides), sides, "explode") };
  return {
    ...pool,
    reroll: { ...someFaces(facesOf(parts, sides, 1), sides, "be rerolled"), once: Boolean(parts.once) },
  };
}

/** Reads every modifier that follows some dice. */
export function withModifiers(plain: Pool, scanner: Scanner): Pool {
  let pool = plain;
  let doubt: string | undefined;
  while (!scanner.atEnd) {
    const form = FORMS.find(({ pattern, joined }) => !(joined && scanner.atSpace) && scanner.peek(pattern));
    const found = form && scanner.take(form.pattern);
    if (!found) break;
    const parts: Parts = found.groups ?? {};
    const { relation = "", n = "" } = parts;
    // In `1d6!>=10` no face is that high, so it is the total that is compared.
    const compares = form.kind === "explode" && relation && Number(n) + Number(relation === ">") > pool.sides;
    if (compares) scanner.position -= relation.length + n.length;
    pool = modified(pool, form.kind, compares ? {} : parts);
    doubt = form.doubtful ? found[0] : undefined;
  }
  if (doubt && !scanner.peek(SIGNS_AHEAD))
    refuse(`${quoted(doubt)} could change the dice or begin a label, so put the label in [brackets]`);
  return pool;
}
