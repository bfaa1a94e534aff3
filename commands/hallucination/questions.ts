import type { Asked, Listener } from "../../src/ask/listen.ts";
import { allOf, beatitudeBefore, either, examplesOf, not, resisting } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { askedOfPage } from "../../src/ask/page.ts";
import { unique } from "../../src/lists.ts";
import { quaffing } from "../../src/mechanics/hallucination/games.ts";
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

/** Where no potion enlightens, its odds would not say so. */
const asksInVain = ({ text, game }: Mentions): boolean =>
  /enlighten/.test(text) && quaffing.entry(game)?.rules.enlightens === false;

const wieldsAWard = ({ artifacts }: Mentions): boolean =>
  artifacts.some(({ row }) => row.wielded?.includes("hallucination resistance"));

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
    quaffing hallucination while already hallucinating
  `),
  needs: [
    TRIPPING,
    /\bpot|dr[iau]nk|quaff|enlighten|\b(last|long|turns|duration)|wears? off/,
    not(/<monster>|\b(mix|dip|identif|throw|threw|cur(e|ing)\b|rid of)/),
    not(asksInVain),
  ],
  hears: {
    status: allOf({
      blind: /\b(while|when|i'?m|am) blind/,
      hallucinating: /\b(while|when|already) hallucinating/,
      resistant: either(wieldsAWard, resisting("hallu\\w*"), /\b(with|have) resistance/),
      diluted: /diluted/,
    }),
  },
};

const DIPPED_BUC = new Map<string, Listener>(
  MIXERS.map((name) => [name, beatitudeBefore(name.replace("hallucination", "hallu"))]),
);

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
  hears: {
    dip: (heard) => mixersIn(heard)[0],
    into: (heard) => mixersIn(heard)[1],
    buc: (heard) => {
      const dipped = mixersIn(heard)[0];
      return dipped && DIPPED_BUC.get(dipped)?.(heard);
    },
  },
};

export const POINTS = {
  starting: /\b(starts?|starting|begin) (out )?(with|inventory)/,
  monsters: /\bmonsters? (ever )?(throw|use|carry|drink|quaff)\b|\b(oracle|merchants?)\b/,
  finding: /\bhow (common|rare)\b|\bwhere\b/,
  identifying: /\b(identif(y|ies) itself|auto-?id\w*|self-?id\w*)/,
  enlightenment: /\benlighten/,
  coating: /\b(coat\w*|ergot|signet|hyposprays?)\b|\bpoison (an?|my)\b/,
  diluting: /\bdilut(e|ing)\b/,
  throwing: /\b(throw\w*|threw|toss\w*|vapou?rs?)\b/,
  cancelling: /\bcancel/,
  uses: /\b(useful|useless|good for|any (good|use)|uses|worth keeping|point of)\b/,
};

const page = askedOfPage({
  named: /potions? of hallu|hallu\w* pot/,
  examples: examplesOf(`
    potion of hallucination
    what is a potion of hallucination
    what does a potion of hallucination do
    what is a potion of hallucination good for
    how do I make a potion of hallucination
    uses of a potion of hallucination
    chance of enlightenment from a potion of hallucination
  `),
  points: POINTS,
});

const hasOdds = (heard: Mentions): boolean => /enlighten/.test(heard.text) && !asksInVain(heard);

export const infoAsked: Asked = {
  ...page,
  needs: [...(page.needs ?? []), not(hasOdds)],
  form: (heard, messages) => (hasOdds(heard) ? undefined : page.form?.(heard, messages)),
};
