import type { Asked, Condition, Listener } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, not, number, numberBy, oneOf, plus } from "../../src/ask/listen.ts";
import { BLADES } from "../../src/mechanics/door/force.ts";

const WORD = /\belb\w*th|\be-?word|\bengrav/;
const WEARING =
  /\b(last(s|ing)?|surviv\w*|still|intact|wears?|wearing (off|out|away)|worn|erod\w*|smudg\w*|scuff\w*|degrad\w*|stays?|holds? up|fades?|rest(ing)?|stand(ing)?|sit(ting)?|wait(ing)?|step\w*|walk\w*|attacks?|attacking|melee)\b/;
const WRITING =
  /\b(come|comes|coming) out|\b(misspell|typo|garbl|slip|legib|mess(es|ing)? (it )?up|botch|spell(ed|ing)? )/;
const STATUS = { blind: /\bblind/, confused: /\bconf(used|usion)?\b/, stunned: /\bstun/, hallucinating: /\bhallu/ };
const ODDS = /\b(chances?|odds|likely|probab\w*|percent\w*|how (often|many|reliabl\w*)|rate)\b|%/;

const isBlade: Condition = ({ items, artifacts, game }) =>
  [...items.map(({ row }) => row), ...artifacts.map(({ row }) => game.tables.item(row.base))].some(({ skill = "" }) =>
    BLADES.includes(skill),
  );

const tool: Listener = oneOf({
  athame: /\bathame|magicbane/,
  lightning: /\blightning/,
  fire: /\bfire\b(?! (ant|brand|giant|elemental|vortex))|\bburn/,
  digging: /\bdig(ging)?\b|\bdug\b/,
  marker: /\bmarker/,
  gem: /\b(gem|gemstone|diamond|ruby|sapphire|emerald|ring)\b/,
  finger: /\bdust|\bfinger/,
  blade: either(isBlade, /\b(blade|sword|knife|dagger|carv\w*)\b/),
});

const times = (verbs: string, nouns: string): Listener =>
  firstOf(
    number(new RegExp(`(\\d+) (?:melee )?(?:${nouns})\\b`), new RegExp(`\\b(?:${verbs})\\b\\D{0,40}?(\\d+) times?`)),
    ({ rest }) => {
      const [said, count] = new RegExp(`\\b(?:${verbs})\\b(?:\\D{0,40}?\\b(twice))?`).exec(rest) ?? [];
      return said && (count ? 2 : 1);
    },
  );

export const writeAsked: Asked = {
  examples: examplesOf(`
    chance to write Elbereth correctly
    odds that a dust Elbereth works
    how often does Elbereth get misspelled in the dust
    how likely am I to engrave Elbereth right with my finger
    engraving Elbereth while confused, what are the odds
    can I write Elbereth while stunned
    will Elbereth be garbled if I am hallucinating
    blind and confused, chance of a good Elbereth in 3 tries
    how many tries to get a working Elbereth
    how many attempts until Elbereth is spelled right
    chance of a typo when I write Elbereth
    success rate of Elbereth in the dust
    does a burned Elbereth come out right when blind
    burning Elbereth with a <item> while stunned
    odds of engraving Elbereth with an athame while confused
    can I carve all of Elbereth with a +0 <item>
    is a -1 <item> too dull to engrave Elbereth
    chance to mess up Elbereth with a <item>
    probability that my Elbereth is legible
    I'm hallu, how reliable is writing Elbereth
    odds of a clean Elbereth with a wand of fire, lightning or digging
    can a +1 dagger, knife or sword engrave the whole word Elbereth
    chance of writing Elbereth right with a magic marker or a diamond ring
    chance that Elbereth fails when I scribble it
  `),
  needs: [
    WORD,
    either(ODDS, WRITING, /(^| )[+-]\d/, ...Object.values(STATUS)),
    either(WRITING, not(WEARING), /\btries|attempts/, ...Object.values(STATUS)),
    not(/\b(respect|ignor|scare)|\bblind(ed)? (<monster>|monster)|\bidentif/),
  ],
  hears: {
    tool,
    status: allOf(STATUS),
    tries: firstOf(number(/(\d+) (?:tries|attempts|times|goes)/), ({ rest }) => (/\btwice/.test(rest) ? 2 : undefined)),
    enchantment: plus,
  },
};

export const wearAsked: Asked = {
  examples: examplesOf(`
    chance that my Elbereth is intact after 20 turns
    will a dust Elbereth last 50 turns
    odds Elbereth survives 100 turns of resting
    how likely is Elbereth to wear off while I wait on it 30 turns
    standing on Elbereth for 25 turns with dex 18, is it still good
    chance my engraving gets smudged in 15 turns
    does a carved Elbereth survive 3 attacks
    odds that Elbereth holds up if I melee from it 5 times
    I attack twice from an athame Elbereth, is it still there
    will a burned Elbereth last through 10 attacks
    chance Elbereth survives stepping off and on 4 times
    I walk over my engraved Elbereth 8 times, is it intact
    how likely is a dug Elbereth to erode after 12 trips
    Elbereth engraved with a <item>, chance it lasts 200 turns
    probability that Elbereth degrades while I sit on it
    can I rest 60 turns on Elbereth before it fades
    odds my Elbereth is scuffed after searching 20 turns
    hitting a monster that ignores Elbereth 4 times, does the engraving survive
    chance the dust Elbereth stays readable for 10 turns
    Elbereth burned with a wand of fire or lightning, will it last 80 turns
    carved Elbereth with a dagger, sword or wand of digging, odds it survives 90 turns
    chance that Elbereth from a magic marker or a diamond ring lasts 7 trips
    with dexterity 9 how likely is my Elbereth to last
  `),
  needs: [WORD, either(WEARING, /\d+ turns/), either(ODDS, /\b\d+\b|\btwice/)],
  hears: {
    tool,
    turns: number(/(\d+) (?:more )?turns?/),
    dexterity: numberBy("dex|dx|dexterity"),
    attacks: times("attack(?:ing)?|melee|hit(?:ting)?|swing|fight(?:ing)?", "attacks?|hits|swings|blows"),
    trips: times("(?:step|walk|mov)\\w* (?:off|over|across|on)", "trips?|round trips"),
    target: oneOf({ ignores: either(/\bignor/, ({ denied }) => /respect/.test(denied)), respects: /\brespect/ }),
  },
};
