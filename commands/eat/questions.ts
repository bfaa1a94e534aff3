import type { Asked } from "../../src/ask/listen.ts";
import {
  allOf,
  beatitudeBefore,
  either,
  examplesOf,
  firstOf,
  isDoneByAnother,
  monsterName,
  not,
} from "../../src/ask/listen.ts";
import { heardStrength } from "../../src/command/options/attributes.ts";
import { asAged, heardAge } from "../../src/command/options/corpse.ts";

const EATING = /\b(eat|eats|(?<!(?:partly|partially|half).)eaten|eating|ate|edible|munch|consume|snack)\b/;
const OTHER_USE = /\b(wield\w*|weapon\w*|hold(ing)?|stairs|guaranteed|do with|immune to an?)\b/;
const OLD = /\b(old|stale|tainted|rotting|rotten|ago|while|ages|found|lying)\b/;
/** In "can I eat metal as a rock mole", the monster is the eater. */
const OWN_FORM =
  /\b(?:(?<!(?:same|such|safe|good|bad) )as|while|into|i'?m|i am) an? <monster>(?! corpse)|<monster> form\b/g;
const ROTTING_AWAY = /\b(rots?|decays?|lasts?|disappears?|vanish(es)?)\b/;

/** "Safe" would be a deadly answer about a corpse of unknown age. */
const corpse = asAged(monsterName, OLD, /lizard|lichen/);

const has = (what: string): RegExp =>
  new RegExp(`\\b(with|have|got|i'?m|am|and|,) (already |also )?(${what})|^${what}|${what}istant`);
const immuneTo = (what: string): RegExp =>
  new RegExp(`\\b(i (already )?resist|(i'?m|i am|already) (immune|resistant) to) ${what}\\b`);
const RESISTED = ["poison", "fire", "cold", "sleep", "shock", "disintegration", "acid", "sickness"];

export const asked: Asked = {
  examples: examplesOf(`
    can I eat a <monster>
    is it safe to eat a <monster> corpse
    should I eat this <monster>
    is a <monster> corpse safe
    is <monster> edible
    ok to eat a <monster>
    what happens if I eat a <monster>
    what do I get from eating a <monster>
    what does a <monster> corpse give
    is <monster> meat poisonous
    will eating a <monster> kill me
    chance of resistance from eating a <monster>
    odds of an intrinsic from a <monster> corpse
    does eating a <monster> give poison resistance
    chance to get telepathy from a <monster>
    will I gain strength from a <monster> corpse
    how much nutrition is a <monster> corpse
    can I eat a <monster> corpse that is 50 turns old
    killed a <monster> 30 turns ago, still safe to eat
    can I eat a <monster> without poison resistance
    can I eat a <monster> with poison resistance
    <monster> poison resistance odds
    does eating a <monster> give teleport control
    is a <monster> corpse still good after 100 turns
    can a <race> eat a <monster>
    I am a <role>, can I eat a fresh <monster>
    is it bad to eat a cursed <monster> corpse
    I just ate a <monster>, am I ok
  `),
  needs: [
    /<monster>/,
    either(
      EATING,
      /\b(corpses?|meat|convey)\b|(res\w*|telepathy|intrinsic) (odds|chance)|(get|gain) .* from (an? )?<monster>/,
    ),
    not(isDoneByAnother("eats?|ate")),
    not(({ rest }) => !rest.replace(OWN_FORM, "").includes("<monster>")),
    either(EATING, /\b(safe|good|ok|okay|fine)\b/, not(ROTTING_AWAY)),
    either(EATING, not(OTHER_USE)),
    not(/\b(how|where) (do i|can i|to) (get|find|obtain) (hold of )?(an? )?<monster>|^where\b/),
  ],
  hears: {
    monster: corpse,
    age: heardAge,
    buc: firstOf(beatitudeBefore("corpse"), ({ rest }) => /\b(blessed|cursed) (?:\S+ ){0,3}<monster>/.exec(rest)?.[1]),
    strength: heardStrength,
    status: allOf({
      ...Object.fromEntries(RESISTED.map((word) => [word, either(has(`${word} res`), immuneTo(word))])),
      petrification: has("(stoning|petrification) res"),
      caveman: /cave(wo)?man/,
    }),
  },
  verdict: {
    verb: "eat",
    roles: ["Monk"],
    ignores: `fire cold sleep shock disintegration teleport control speed level invisible teleportitis hungry weak fainting starving
      penalty cost gloves bag sack pack die dead carry lying floor found old food tainted rotten point immune sitting`,
  },
};
