import type { Asked } from "../../src/ask/listen.ts";
import { allOf, examplesOf, not } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { askedOfPage } from "../../src/ask/page.ts";
import { unique } from "../../src/lists.ts";
import { MIXERS } from "../../src/mechanics/hallucination/mix.ts";

const TRIPPING = /hallu|\btrip(ping)?\b/;

/** The two things that a question mixes, in the order in which it names them. */
function mixersIn({ text }: Mentions): string[] {
  const names = text
    .replace(/\bhallu\w*/g, "hallucination")
    .replace(/unihorn/g, "unicorn horn")
    .match(new RegExp(["unicorn horn", ...MIXERS.toReversed()].join("|"), "g"));
  const found = unique(names ?? []);
  const pair = found.length > 2 ? found.filter((name) => name !== "hallucination") : found;
  return pair.toSorted((a, b) => Number(b === "unicorn horn") - Number(a === "unicorn horn"));
}

export const quaffAsked: Asked = {
  examples: examplesOf(`
    how long does a potion of hallucination last
    how many turns of hallucination from a cursed potion
    duration of a blessed potion of hallucination
    I drank a potion of hallucination, when does it wear off
    how long will I hallucinate after an uncursed potion
    what happens if I drink a potion of hallucination
    chance of enlightenment from a potion of hallucination
    how long does a diluted potion of hallucination last
    drinking hallucination with Grayswandir
  `),
  needs: [TRIPPING, not(/<monster>|\b(mix|dip|identif|throw|threw)/)],
  hears: { status: allOf({ diluted: /diluted/, resistant: /<artifact>|resistan/ }) },
};

export const mixAsked: Asked = {
  examples: examplesOf(`
    what do I get if I mix <item> and <item>
    what happens when I dip booze into gain level
    alchemy of fruit juice and booze
    dip a unicorn horn into a potion of hallucination
    mixing hallucination with <item>
    combine gain energy with booze
    does dipping <item> in <item> make hallucination
  `),
  needs: [/\bmix|\bdip|alchem|combin/, (heard) => mixersIn(heard).length === 2],
  hears: { dip: (heard) => mixersIn(heard)[0], into: (heard) => mixersIn(heard)[1] },
};

export const POINTS = {
  throwing: /\b(throw\w*|threw|toss\w*|vapou?rs?)\b/,
  cancelling: /\bcancel/,
  uses: /\b(useful|useless|good for|any (good|use)|uses|worth keeping|point of)\b/,
};

export const infoAsked = askedOfPage({
  named: /potions? of hallu|hallu\w* pot/,
  examples: examplesOf(`
    potion of hallucination
    what is a potion of hallucination
    what does a potion of hallucination do
    what is a potion of hallucination good for
    how do I make a potion of hallucination
    uses of a potion of hallucination
  `),
  points: POINTS,
});
