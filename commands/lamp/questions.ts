import { type Asked, either, examplesOf, firstOf, type Listener, not, oneOf } from "../../src/ask/listen.ts";
import { heardMost, heardTries } from "../../src/command/options/most.ts";

const OCCUPANT = "d?jinn?i?s?|genies?|ghosts?";
const ODDS = /\b(chances?|odds|likely|probabilit\w+|percent|how often|how many|guarantee\w*|always)\b|%/;
const POTION = /\bsmoke?y|\bmilky/;

/** Only one thing in these questions can be blessed. */
const buc = oneOf({
  uncursed: /\buncursed\b/,
  cursed: /\bcursed\b/,
  blessed: /\bblessed\b|\b(if|after|once) i bless\b|\bafter blessing\b|\bdipped [^,.?]{0,30} holy water/,
});

const counting =
  (...patterns: RegExp[]): Listener =>
  ({ full }) => {
    const digits = patterns.map((pattern) => pattern.exec(full)?.[1]).find(Boolean);
    return digits === undefined ? undefined : Number(digits);
  };

export const rubAsked: Asked = {
  examples: examplesOf(`
    chance of a wish from a magic lamp
    odds of a wish if I rub an uncursed magic lamp
    how likely is a wish from my blessed lamp
    what happens if I rub a cursed magic lamp
    is it safe to rub a cursed lamp
    should I rub my magic lamp while it is uncursed
    chance of a hostile djinni from a lamp
    odds that the genie is hostile when I rub the lamp
    chance of a tame djinni from rubbing a lamp
    how likely is the djinni to appear in 5 rubs
    chance of a djinni per rub
    I rub the lamp 2 times, what are the odds of a wish
    how many rubs until the djinni appears
    is a wish guaranteed from a blessed magic lamp
    does a blessed lamp always give a wish
    what are the djinni odds for a magic lamp
    magic lamp wish probability
    how often does a lamp's djinni just vanish
    chance of a peaceful djinni from an uncursed lamp
    does luck change the odds of a wish from rubbing a lamp
  `),
  needs: [
    /\blamps?\b|\brub/,
    new RegExp(`\\brub|wish|\\b(${OCCUPANT})\\b`),
    either(ODDS, /\d+ (rubs?|times)/, /\brub.*cursed|cursed.*\brub|\brub.*blessed|blessed.*\brub/),
    not(either(POTION, /wish(ing)? for (an? )?(\S+ )?(magic )?lamp|stone\b/)),
  ],
  hears: { buc, rubs: heardMost("rubs?", /\b(un)?till?\b|\bkeep rubbing/) },
};

export const potionAsked: Asked = {
  examples: examplesOf(`
    chance of a djinni from a smoky potion
    odds of a wish from a blessed smoky potion
    how likely is a wish from 10 smoky potions
    I have 3 uncursed smoky potions, chance of a wish
    chance of a hostile djinni from a cursed smoky potion
    how often does a smoky potion hold a genie
    smoky potion wish probability
    could I still get a wish out of a cursed smoky potion
    if I quaff 8 smoky potions how many djinn will I get
    odds of a djinni from a smoky potion after 3 djinn were created
    I already released 1 djinni, what are the odds for the next smoky potion
    should I bless my 5 smoky potions for a better chance of a wish
    what are the odds when drinking smokey potions
    chance of a tame djinni from a smoky potion
    does luck change the odds of a smoky potion
    chance of a ghost from a milky potion
    how likely is a ghost if I drink 4 milky potions
    how often does a milky potion hold a ghost
    odds of a ghost from a milky potion with 2 ghosts so far
    can I get a wish from 2 milky potions
    chance that a milky potion freezes me
  `),
  needs: [
    POTION,
    either(ODDS, /\d+ (\S+ )?(smoke?y|milky)/, /(cursed|blessed) (smoke?y|milky).*\bwish/),
    not(/\bprice|\bcosts?\b|zorkmid|\bshop/),
  ],
  hears: {
    buc,
    appearance: oneOf({ milky: /\bmilky/, smoky: /\bsmoke?y/ }),
    quaffs: firstOf(
      counting(/(\d+) (?:more |of (?:my|the|these) )?(?:(?:un)?cursed |blessed )?(?:smoke?y|milky|potions|of them)/),
      heardTries("quaffs?|drinks?"),
    ),
    born: counting(
      new RegExp(`(?<!(?:of|get|least) )\\b(\\d+) (?:other |previous |earlier )?(?:${OCCUPANT})\\b`),
      /\bborn (?:is |: )?(\d+)/,
    ),
  },
};
