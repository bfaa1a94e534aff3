import {
  type Asked,
  allOf,
  denies,
  either,
  examplesOf,
  firstOf,
  not,
  number,
  numberBy,
  oneOf,
  resisting,
  when,
} from "../../src/ask/listen.ts";
import { AGGRAVATE, AGGRAVATE_RING } from "../../src/command/options/aggravate.ts";
import { heardMost } from "../../src/command/options/most.ts";

const DRINKING = /quaff|drink|drank/;
/** A level's own file places these, and only mklev.c mkfount makes a magic one. */
const AT_DELPHI = /\boracle'?s? fountain|\bfountains? (of|at|by|around|beside) the oracle\b(?! level)|\bdelphi/;

export const asked: Asked = {
  examples: examplesOf(`
    chance of a wish from a fountain
    how likely is a wish if I drink from fountains on dungeon level 2
    odds of a water demon when quaffing from a fountain
    is it safe to drink from a fountain
    should I quaff from this fountain
    if I slurp from a fountain 2 times will it dry up
    immune to poison, what could go wrong if I drain the fountain on level 4
    what can happen when I quaff from a fountain
    what are the odds if I drink a fountain dry
    quaffing a fountain until it dries up, chance of a wish
    how risky are 5 sips from a fountain
    chance of snakes from drinking at a fountain
    how often does a fountain quaff bring a nymph
    can drinking from a fountain curse my items
    how bad is fountain water without poison resistance
    what does quaffing a magic fountain give with luck 5
    chance that a magic fountain raises my stats
    drinking from a magic fountain with negative luck
    chance that the fountain dries up after 2 quaffs
    will drinking from the fountain in town anger the watch
    odds of finding a gem by quaffing from a fountain
    I already got the gem from this fountain, what do more drinks do
    chance of see invisible from an ordinary fountain
    does luck help the wish from a fountain's water demon
  `),
  needs: [
    /fountain/,
    not(/\bdip|excal|long ?sword|\bsinks?\b|\bdig|\bhear\b/),
    either(DRINKING, /\bdrain (the|this|that|a) fountain/, /\b(chances?|odds|likely|probabilit|how often)/),
  ],
  hears: {
    quaffs: heardMost(
      "quaffs?|drinks?|mouthfuls?",
      /\bdry\b(?! (it )?up)|\b(un)?till?\b.*\b(dr[iy]|gone|empty|runs out|disappears)|\bkeep (on )?(quaff|drink)|\b(drain|empty) (the|this|that|a) fountain/,
    ),
    kind: oneOf({
      unknown: /\b(if|whether|maybe|might be|could be|may be)( it'?s| it is)?( a)? magic/,
      ordinary: either(denies(/magic/), /\b(ordinary|normal|regular|plain|mundane)\b/, AT_DELPHI),
      magic: /\bmagic(al)?\b(?! resist)|blessed fountain/,
    }),
    depth: firstOf(
      numberBy("dlvl|dlevel|dlv|dl|depth|dungeon level|floor"),
      number(
        /\b(?:on|at|from) (?:level|lvl) (\d+)/,
        /\b(?:level|lvl) (\d+) fountain/,
        /\bd : (\d+)/,
        /(\d+) ?(?:st|nd|rd|th) (?:floor|dungeon level|level of)/,
        /\bon the (\d+) ?(?:st|nd|rd|th) level/,
        /(\d+) (?:levels|floors) (?:down|deep)/,
      ),
    ),
    status: allOf({
      poison: either(resisting("poison"), /\bpr\b/),
      looted: /looted|\b(already|got|took|gave|found)\b[^,.?]* gem|\bgem (is |was )?(already|gone|taken)/,
      town: /town\b/,
      aggravate: AGGRAVATE,
    }),
  },
  pointsTo: when(/\b(chances?|odds|likely|will|would)\b[^,]*\b(dry|dries|drying) (it )?up/, () => "besides"),
  verdict: {
    ignores:
      "cursed water demon wish moccasin snake nymph gem watch guard minetown resistant resistance res dlvl dl depth worst bored thirsty immune floor dungeon deep d x wearing oracle delphi",
    ignoresToken: ({ text }) => text === AGGRAVATE_RING,
  },
};
