import type { Asked } from "../../src/ask/listen.ts";
import { allOf, examplesOf, firstOf, not, number, oneOf, plus } from "../../src/ask/listen.ts";

const ATTRIBUTE = String.raw`(?:points?|pts|str|strength|dex|dexterity|con|constitution|int|intelligence|wis|wisdom|cha|charisma)\b`;

export const asked: Asked = {
  examples: examplesOf(`
    chance that a unicorn horn cures confusion
    odds my unihorn cures illness in 2 uses
    how many times do I apply a unicorn horn to be sure
    how often does a blessed unicorn horn fail
    what is the success rate of an uncursed unicorn horn
    I am deathly sick, how likely is my unicorn horn to save me
    how many applies of a unihorn to cure food poisoning
    hallucinating and confused, chance the horn clears both in 4 tries
    odds that a cursed unicorn horn makes me sick
    how risky is it to apply a cursed unihorn
    chance of illness from a cursed unicorn horn
    lost 3 points of strength, chance that a unicorn horn restores them
    how many uses of a unihorn to get back 2 drained points
    cure chance of a +4 unicorn horn
    how reliable is a unihorn
    with no spellbook of cure sickness, what are the odds with my unihorn
    a potion left me hallucinating, odds that my unihorn cures it
    odds of a horn curing blindness, sickness, nausea or deafness
    food poisoned and stunned at the same time, chance that one apply of my horn fixes it
    odds of dying if I apply a cursed unicorn horn
    probability that a unicorn horn fixes stun on the first try
    will 5 applications of my unicorn horn cure blindness
    chance a blessed horn cures everything at once
    nauseous and deaf, odds that the unicorn horn works
    how many turns does a unicorn horn take to cure hallucination
    how much better are the odds with a blessed unicorn horn
  `),
  needs: [
    /\buni(corn)?[ -]?horn|(?<!(frost|fire|tooled) )\bhorn\b(?! of)/,
    /\d|chance|odds|likel|probab|\brate\b|reliab|risky|how (many|long|often)/,
    not(
      /stoning|petrif|slim(e|ing)|lycanthrop|\bdip|damage|\bto[ -]hit|\bdrops?\b|\bleaves?\b|\benchant(ing)?\b|price|\bsell|\bcosts?\b|\bwish/,
    ),
  ],
  hears: {
    buc: oneOf({ blessed: /\bblessed/, uncursed: /\buncursed/, cursed: /\bcursed/ }),
    status: (heard) =>
      allOf({
        sick: /\b(sick|ill\b|illness|termill|disease|food ?pois|tainted)/,
        blind: /\bblind(?!fold)/,
        hallucinating: /\bhallu|tripping/,
        nauseous: /nause|vomit/,
        confused: /\bconf(us|\b)/,
        stunned: /\bstun/,
        deaf: /\bdeaf/,
      })({
        ...heard,
        // What a cursed horn may bring is not what the hero has.
        ...(/\bcursed/.test(heard.text) &&
          !/\b(i'?m|i am|already|cure|fix)/.test(heard.text) && { text: "", rest: "" }),
      }),
    drained: firstOf(
      number(
        new RegExp(
          String.raw`\b(?:lost|drained|down|lose|restores?|regain|back)(?: of| by| my| all)? (\d+) (?:\w+ )?${ATTRIBUTE}`,
        ),
        /\b(\d+) (?:drained|lost|points?)\b/,
        new RegExp(String.raw`\b${ATTRIBUTE} (?:is |was |got )?(?:drained|down) (?:by )?(\d+)`),
      ),
      oneOf({ 1: new RegExp(String.raw`\b(drained|attributes?|stats?|${ATTRIBUTE})`) }),
    ),
    uses: firstOf(
      number(/(?<![+-])\b(\d+) (?:more )?(?:uses?|tries|try|times|appl\w+|attempts?|turns|goes|rubs)\b/),
      oneOf({ 2: /\btwice\b/ }),
    ),
    enchantment: plus,
  },
};
