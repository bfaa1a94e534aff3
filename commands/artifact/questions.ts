import type { Asked } from "../../src/ask/listen.ts";
import { besideNames, examplesOf, oneOf } from "../../src/ask/listen.ts";
import { knownPart, knownText } from "../item/known.ts";

export const asked: Asked = {
  examples: examplesOf(`
    <artifact>
    what is <artifact>
    what does <artifact> do
    tell me about <artifact>
    <artifact> stats
    is <artifact> good
    what are the powers of <artifact>
    how much damage does <artifact> do
    what is the to-hit bonus of <artifact>
    what is <artifact> good against
    what alignment is <artifact>
    is <artifact> lawful neutral or chaotic
    what kind of weapon is <artifact>
    what is the base item of <artifact>
    what does invoking <artifact> do
    what happens when I invoke <artifact>
    what does <artifact> give when carried
    what does wielding <artifact> give
    does <artifact> give resistance
    does <artifact> protect me
    does <artifact> work on <monster>
    how do I get <artifact>
    where is <artifact>
    can <artifact> be a sacrifice gift
    whose quest artifact is <artifact>
    how much does <artifact> cost
    can a lawful character use <artifact>
    can I wield <artifact> as a chaotic or neutral
    will <artifact> blast me
    do I need to wield <artifact> or just carry it
  `),
  needs: [/<artifact>/],
  hears: {
    name: ({ artifacts }) => artifacts[0]?.row.name,
    about: oneOf({
      invoked: /\binvok/,
      alignment: besideNames(/\balign|is (the )?<artifact> (lawful|neutral|chaotic)/),
      damage: /\b(damage|dmg|to-hit)\b(?<!(half|spell|physical) damage)/,
      base: /base item|(kind|type|sort) of (weapon|item)/,
      cost: /\b(cost|price)\b/,
      source:
        /\b(how (do|can) (i|you)|how to|where\b.*) (get|find|obtain)\b(?! .* to )|\bgift\b|\bwhose\b|\bwho (gets|has)\b/,
    }),
  },
  pointsTo: oneOf({ blast: /\bblast|\bcan\b.*\b(use|wield|touch)\b/ }),
  says: ({ artifacts, game }) => knownText(knownPart(artifacts[0]?.row.name ?? "", game)),
};
