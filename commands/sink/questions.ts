import { type Asked, allOf, type Condition, examplesOf, not, numberBy, resisting } from "../../src/ask/listen.ts";
import { heardMost, heardTries } from "../../src/command/options/most.ts";

const SINK = /\bsinks?\b/;
const DRINKING = /quaff|drink/;
const ASKING = /\b(chances?|odds|likely|if|can|will|how|what|should|is it)\b/;

/** A clause that tells of it in the past, and does not ask about it. */
const alreadyGave =
  (thing: string): Condition =>
  ({ text }) =>
    text.split(/[,.;?!]|\b(?:but|so)\b/).some((clause) => {
      const told = /\balready\b/.test(clause) ? clause.replace(/\bif\b/, "") : clause;
      return told.split(ASKING).some((part) => new RegExp(`\\b(${thing})\\b`).test(part) && PAST.test(part));
    });
const PAST = /\b(already|got|gave|given|had|took|taken|found|killed|came|gone|dead|spawned|appeared|showed)\b/;

export const kickAsked: Asked = {
  examples: examplesOf(`
    chance of a ring from kicking a sink
    odds of the ring in 20 kicks of a sink
    is it safe to kick a sink
    should I kick this sink
    how much does punting a sink hurt
    what can happen when I kick a sink
    how likely is a black pudding from kicking a sink
    chance of a foocubus if I kick a sink 10 times
    odds of a succubus or incubus from a sink kick
    how often does the dish washer come from kicking a sink
    how much damage does kicking a sink do
    can kicking a sink wound my leg
    kicking a sink with constitution 12
    the pudding already came out of the sink, chance of the ring in 10 more kicks
    I got the ring from this sink, what do more kicks bring
    how risky are 30 kicks at a sink
    sink kicking odds
    will I get the pudding or the ring from kicking a sink
    chance that a sink kick does nothing
    does luck matter when kicking a sink
    is kicking a sink for the ring worth it
  `),
  needs: [SINK, /\b(kick|punt|stomp|booting)/],
  hears: {
    kicks: heardTries("kicks?|punts?|boots"),
    constitution: numberBy("con|co|constitution"),
    status: allOf({
      pudding: alreadyGave("pudding|ooze"),
      foocubus: alreadyGave("foocubus|succubus|incubus|amorous demon|dish ?washer"),
      ring: alreadyGave("ring"),
    }),
  },
  verdict: { ignores: "black pudding foocubus succubus incubus amorous demon ring con hurt x" },
};

export const quaffAsked: Asked = {
  examples: examplesOf(`
    is it safe to drink from a sink
    should I quaff from a sink
    thirsty and immune to fire, can I slurp from the sink
    what can happen when I drink from a sink
    chance of polymorph from quaffing at a sink
    odds of a ring from drinking from a sink
    how likely is a water elemental from 5 sips at a sink
    chance that the sink breaks if I drink 8 times
    quaffing from a sink until it breaks
    odds that drinking turns the sink into a fountain
    drinking from a sink with unchanging
    does fire resistance help when quaffing from a sink
    how much damage can a drink from a sink do
    chance of a random potion from drinking at a sink
    how often does a sink quaff bring a sewer rat
    I already got the ring, is drinking from the sink worth it
    sink quaffing odds
    how risky are 20 drinks from a sink
    will drinking from a sink polymorph me
    chance of scalding water from a sink quaff
    does luck matter when drinking from a sink
  `),
  needs: [SINK, DRINKING, not(/\bdrop|\bpour|\bdip/)],
  hears: {
    quaffs: heardMost("quaffs?|drinks?|mouthfuls?", /\b(un)?till?\b.*\b(br[eo]a?k|fountain|bursts?)/),
    status: allOf({
      ring: alreadyGave("ring(?! of)"),
      fire: resisting("fire"),
      unchanging: /unchanging/,
    }),
  },
  verdict: {
    ignores: "water elemental polymorph polymorphed ring fountain resistant resistance res amulet immune thirsty x",
  },
};
