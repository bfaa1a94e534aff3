import type { Asked, Listener } from "../../src/ask/listen.ts";
import { examplesOf, firstOf, monsterName, not, oneOf, when } from "../../src/ask/listen.ts";
import { nameFrom } from "../../src/command/options/heard-name.ts";
import { lineText, PLAIN } from "../../src/reply/layout.ts";
import { threatOf } from "./dangers.ts";
import { FEATURES } from "./features.ts";
import { glyphIn } from "./heard-glyph.ts";
import { heardElement } from "./resistances.ts";

/** What farlook prints: "d  a dog or other canine (tame little dog called Idefix) [seen: normal vision]". */
const FARLOOK = /^\S\s+an? .+\(.+\)|\[seen: /;

/** The monster is the one that is hit: "does cold work on a lich", not "does fire resistance stop a lich". */
const IS_TARGET =
  /<monster> (\S+ )?(resists?|resistant|immune|vulnerable|weak|poisoned)|(?<!resistance |res )\b(works? (on|against)|hurts?|affects?|kills?|zap\w*|stone) (an? |the )?<monster>/;

/** A word in a monster's name, such as the fire of a fire ant, is no element. */
const resisted: Listener = (heard) => {
  const text = heard.tokens.flatMap(({ kind, typed }) => (kind === "monster" ? [] : typed)).join(" ");
  return IS_TARGET.test(heard.rest) ? heardElement({ ...heard, text }) : undefined;
};

/** Only these are asked as yes or no: for an attack, the card's danger says more. */
const named = when(
  /^(can|do|does|is|are) (silver (hurt|work)|.*\b(fly|flying|swim|dig|tunnel|walls|see invisible|undead|hates? silver|genocid\w*|geno\w{0,2}|regenerate|mindless|covetous|ignores? elbereth)\b)/,
  nameFrom(FEATURES),
);

const feature = firstOf(
  oneOf({
    "sees invisible": /<monster> (still )?see (me|you)\b.*\binvis/,
    // "Teleport" alone is the name of an attack.
    teleports: /^(can|do|does) (an? |the )?<monster> teleport\W*$/,
  }),
  named,
);

const subject: Listener = (heard) =>
  oneOf({
    elbereth: /elbereth|\bscared?\b/,
    danger:
      /\b(how (do|can|to|should) (i |you |u )?(\S+ )?(fight|kill|deal|beat|handle|stop|avoid|survive)|what stops|safe(st)? way|protect)/,
    speed: /\b(fast(er)?|speed|slow(er)?|outrun)\b/,
    resistances: /<monster> (\S+ )?(resist|immune)|(resistances|immunities)\b/,
    mr: /<monster>( 's| have| has)?( any)? (mr|magic resistance)|(mr|magic resistance) (of|does|do)\b.*(have|<monster>\W*$)/,
    ac: /\bac\b|armou?r class/,
    difficulty: /difficulty/,
    attacks:
      /\b(what|which|its|many) (attacks?|breath)|how (much (damage|dmg)|hard .*hit)|<monster> (attacks|damage|breath)/,
    hp: /how (many|much) (hp|hit points|health)|<monster> (hp|hit points)|(hp|hit points) of/,
    experience: /\b(xp|exp|experience)\b(?! level)/,
    found: /^where|\b(found|spawn|appear|generated)\b/,
    level: /what level (is|are)|<monster> level/,
    symbol: /\b(symbol|letter|glyph|colou?r)\b/,
    size: /\b(size|big|weighs?|heavy)\b/,
    corpse: /\bleaves? (an? )?corpses?\b/,
    traits: /\btraits\b/,
  })({ ...heard, text: heard.rest });

export const asked: Asked = {
  examples: examplesOf(`
    <monster>
    what is a <monster>
    tell me about <monster>
    <monster> stats
    <monster> speed
    <monster> hp
    <monster> attacks
    <monster> resistances
    how dangerous is a <monster>
    what makes a <monster> dangerous
    should I be afraid of a <monster>
    what does a <monster> do
    what should I know about <monster>
    what do I watch out for with a <monster>
    how do I fight a <monster>
    how do I deal with a <monster>
    how do I kill a <monster>
    how do I beat a <monster>
    best way to kill a <monster>
    what stops a <monster>
    why did a <monster> kill me
    can a <monster> kill me
    is it safe to hit a <monster> in melee
    what attacks does a <monster> have
    how much damage does a <monster> do
    how hard does a <monster> hit
    how many attacks does a <monster> get
    what breath does a <monster> have
    what happens when I kill a <monster>
    does fire hurt a <monster>
    does cold work on a <monster>
    what letter is a <monster>
    can a <monster> go through walls
    can a <monster> dig
    can a <monster> teleport
    can a <monster> open doors
    does a <monster> regenerate
    does a <monster> cast spells
    how fast is a <monster>
    can I outrun a <monster>
    what is the AC of a <monster>
    how many hit points does a <monster> have
    what level is a <monster>
    difficulty of a <monster>
    how much experience is a <monster> worth
    what does a <monster> resist
    is a <monster> immune to fire
    is a <monster> resistant to cold sleep shock or poison
    magic resistance of a <monster>
    does a <monster> respect Elbereth
    does Elbereth work on a <monster>
    does a <monster> ignore Elbereth
    will Elbereth stop a <monster>
    what symbol and color is a <monster>
    where is a <monster> found
    can a <monster> fly or swim
    can a <monster> see invisible
    is a <monster> undead
    does a <monster> hate silver
    can I genocide <monster>
    how big is a <monster>
    how heavy is a <monster> corpse
    does a <monster> leave a corpse
    is a <monster> peaceful
  `),
  needs: [
    /<monster>/,
    not(
      /guardian angel|\bmy (pet )?<monster>|\bhow (do i|to) tame\b|\bbe tamed\b|\bon \S+'s level|\b(can|should) i pray\b/,
    ),
  ],
  form: (heard) => {
    const name = FARLOOK.test(heard.original) && heard.monsters.length ? heard.original : glyphIn(heard);
    return name ? { name } : undefined;
  },
  hears: {
    name: monsterName,
    resists: resisted,
    has: feature,
    about: (heard) => (resisted(heard) || feature(heard) ? undefined : subject(heard)),
  },
  says: ({ monsters: [first], game }) => {
    if (!first) return "";
    const { lead, others } = threatOf(first.row, game);
    return [
      lead,
      ...others.map((line) => lineText(line, PLAIN)),
      ...first.row.traits,
      ...first.row.attacks.flatMap(({ how, effect }) => [how, effect]),
    ].join(" ");
  },
};
