import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, not, oneOf, when } from "../../src/ask/listen.ts";
import { heardConstitution, heardStrength } from "../../src/command/options/attributes.ts";

const BAG = String.raw`(?:bag of holding|holding bag|boh|bag)\b`;
const UNITS = String.raw`(?:weight|wt|aum|units?|lbs?|pounds)\b`;
/** A number that no attribute, level or purse claims. */
const AMOUNT = String.raw`(?<!\b(?:str|streng\w+|st|con|constit\w+|co|level|xl|gold)(?: (?:is|of|:))? |[\d/$+-] ?|\d\.)\b(\d{2,}|0)\b(?! ?(?:/|gold|zm|zork|coins?|gp|(?:str|streng\w+|con|constitution)\b(?! \d)))`;
const LEGS = /\b(both|2) (\w+ ){0,2}legs|\b(wounded|hurt|injured) legs|legs (are |got )?(both )?(wounded|hurt|injured)/;

const inText =
  (...patterns: string[]): Listener =>
  ({ text }) =>
    patterns.map((pattern) => new RegExp(pattern).exec(text)?.[1]).find(Boolean);

const both = inText(String.raw`\bstr\w* and con\w* (?:are |at |of )?(?:both )?(\d\d?)\b`);

const bag = inText(
  `${AMOUNT} (?:(?!and|plus|with)[a-z]+ ){0,4}?(?:in|into|inside) (?:[a-z]+ ){0,3}?${BAG}`,
  `${BAG} (?:(?!and|plus|but)[a-z']+ ){0,4}?${AMOUNT}`,
);

/** Any amount that is left, if it is too large to be an attribute. */
const weight: Listener = (heard) => {
  const amounts = [...heard.text.matchAll(new RegExp(AMOUNT, "g"))].map(([digits]) => digits);
  const bagged = amounts.indexOf(String(bag(heard)));
  const loose = amounts.find((digits, i) => i !== bagged && Number(digits) > 25);
  return loose ?? (bagged < 0 ? inText(String.raw`\b(\d+) ${UNITS}`)(heard) : undefined);
};

export const asked: Asked = {
  examples: examplesOf(`
    what is my carrying capacity
    how much can I carry at strength 16 and constitution 10
    carry cap with 18/50 str and 14 con
    how much weight can I hold before I am burdened
    am I burdened with 800 weight
    at what weight do I become stressed
    how much do I need to drop to be unencumbered
    will I be stressed hauling 1200 units with st 12 co 15
    my pack weighs 650, am I encumbered
    what is my encumbrance with a load of 1000
    how much does a blessed bag of holding weigh with 1200 in it
    how heavy is a cursed bag of holding with 300 weight inside
    600 weight in my bag of holding and 400 in the open, am I burdened
    will 20000 gold make me burdened
    lugging 9000 gold pieces plus 500 of gear, am I stressed
    how much does 5000 gold weigh
    how much can I carry with wounded legs
    carrying capacity while levitating
    what is my weight limit with str 10 con 18
    max load before strained or overtaxed
    how much more can I pick up before I am overloaded
    my inventory weighs 500 and a xan hurt my leg, how encumbered am I
    what does 700 of stuff in a BoH count as
    can I lift 900 without being burdened
  `),
  needs: [
    either(
      /capacity|carry(ing)? (cap|limit|weight)|(weight|load) (limit|cap)|\bmax\w* (load|weight|carry)|how much .*\b(can|could) i (carry|hold|lift|haul)/,
      /burden|encumb|stressed|strained|overtax|overload/,
      /\d.*\b(weigh|heavy|load\b)|\b(weigh|heavy|load\b).*\d/,
      /\bcarry\b.*\b(str|strength|con|constitution)\b|\b(str|strength|con|constitution)\b.*\bcarry\b/,
    ),
    /\d|how much|what weight|\b(my|max\w*) (carry|capacity|weight|load)|capacity (while|with|when)/,
    not(/polymorph|polyself|\briding\b|\bsteed|\bpets?\b/),
  ],
  hears: {
    strength: firstOf(heardStrength, both, ({ rest }) =>
      /\b18 ?\/ ?(?:\d\d+|\* ?\*)/.exec(rest)?.[0].replaceAll(" ", ""),
    ),
    constitution: firstOf(heardConstitution, both),
    weight,
    gold: inText(String.raw`\b(\d+) ?(?:gold|zm|zorkmids?|coins|gp)\b`, String.raw`(?:\$|\bgold(?: :)?) ?(\d+)`),
    bag: firstOf(
      bag,
      when(new RegExp(`empty (\\w+ )?${BAG}`), () => 0),
    ),
    buc: when(new RegExp(BAG), oneOf({ blessed: /\bblessed/, uncursed: /\buncursed/, cursed: /\bcursed/ })),
    status: allOf({
      "wounded-legs": LEGS,
      "wounded-leg": ({ text }) => /\blegs?\b/.test(text) && !LEGS.test(text),
      levitating: /levitat/,
      flying: /\bfly(ing)?\b|flight/,
    }),
  },
};
