// Brings each figure next to its name, so that no listener need know the many ways of stating one.
const STAT =
  "luck|hp|health|ac|mc|str|strength|dex|dexterity|con|constitution|int|intelligence|wis|wisdom|cha|charisma|protection|anger|timeout|record|xl|pw|energy|charges|marker";
const HEDGE =
  "still|currently|now|already|only|just|sitting|like|maybe|roughly|about|around|at|an?|score|stat|measly|lousy|mere|whopping|solid|decent|pathetic|puny|nice|low";
const BECAME = "'s| is| are| was| has been| got| went| dropped| fell";

/** "Luck's down to -2". "Get my luck up to 10" is an aim, and is left alone. */
const WORDY = new RegExp(
  `\\b(${STAT})(?:(?:${BECAME})(?: (?:${HEDGE}|drained|raised|maxed|back|down|up|to)){0,4}|(?: of)?(?: (?:${HEDGE})){1,4}| (?:drained|drained down|down) to|(?<=\\bwith (?:my )?\\w+) up to) (?=[+-]?\\d)`,
  "g",
);
/** "Int and cha both 18". */
const SHARED = new RegExp(
  `(?<!\\d )\\b(${STAT})(?:,| and| &| ?/)? ?(?:(${STAT}),? (?:and )?)?(${STAT})(?: are| at| of){0,2} (?:both|all)(?: at)? (\\d+)`,
  "g",
);
/** "Str/con 16/14". */
const PAIRED = new RegExp(`\\b(${STAT}) ?/ ?(${STAT})(?: is| are| of| at|:)? (\\d\\d?) ?/ ?(\\d\\d?)\\b(?! ?/)`, "g");

const FIGURE = new RegExp(`\\b(?:${STAT})(?: is| of)? [+-]?\\d|\\d (?:max )?(?:${STAT}|artifacts)\\b`);

/** A topic takes no options, so it says when it was given some. */
export const statesFigures = (text: string): boolean => FIGURE.test(text);
export const GENERAL_RULE = "This is the general rule, not worked out for your figures.";

const each = (_: string, ...[a, b, c, score]: (string | undefined)[]): string =>
  [a, b, c].flatMap((stat) => (stat ? `${stat} ${score}` : [])).join(", ");

export const withPlainFigures = (text: string): string =>
  text.replace(SHARED, each).replace(PAIRED, "$1 $3, $2 $4").replace(WORDY, "$1 is ");
