import type { Asked } from "../../src/ask/listen.ts";
import { either, examplesOf, firstOf, not, number, numberBy } from "../../src/ask/listen.ts";

const COIN = "(?:gold|zorkmids?|zm|gp|coins)";

const offer = number(
  /\b(?:g[ai]v(?:e|ing)|donat\w+|offer\w*|pa(?:y|ying|id)|hand\w*|tith\w+|slip\w*|toss\w*|fork\w*|drop(?:ping)?(?= \d+ (?:\w+ )?on the (?:priest|<role>)))(?: (?:the|an?|my|him|her|them|it|of|over|only|just|all|temple|priest\w*|<\w+>|\$))* \$?(\d+)\b(?! (?:more|points?|times|prot|ac\b))/,
  new RegExp(
    String.raw`\b(?:is|will|would|does) \$?(\d{3,})(?: ${COIN})? (?:be )?(?:enough|too|buy|get|the right|the correct|right|ok|okay)`,
  ),
  new RegExp(String.raw`(\d+)(?: ${COIN})? (?:donation|offer)`),
);

const carried = firstOf(
  number(
    /\b(?:carry\w*|hold\w*|have|got|with|saved(?: up)?) (?:only |about )?\$?(\d{3,})/,
    /(\d{3,}) (?:on me|on hand|in (?:my )?(?:wallet|purse|pockets?))/,
    /\b(?:all|of) my \$?(\d+)/,
  ),
  (heard) => {
    const sums = [...heard.rest.matchAll(new RegExp(String.raw`(\d+) ${COIN}|\b${COIN} (\d{3,})`, "g"))];
    return sums.map(([, before, after]) => Number(before ?? after)).find((sum) => sum !== offer(heard));
  },
);

export const asked: Asked = {
  examples: examplesOf(`
    how much should I donate at level 7
    how much gold for protection at xl 10
    price of protection from a priest at level 3
    what does protection cost at xl 12
    how much do I pay the <role> for protection at level 6
    how much to donate to the temple <role> for AC
    chance of another point of protection with 10 points
    odds that a donation gives protection
    how many points of protection does my first donation give
    I have 5000 gold at level 5, how much protection can I buy
    what do I get if I donate 2000 gold at level 9
    is 3000 zorkmids enough for protection at xl 8
    can I donate too much to a priest
    what happens if I give the <role> 100 gold
    how much to donate for clairvoyance at level 4
    buying protection in the minetown temple at level 2
    which suggested amount do I give the priest
    the priest called me a cheapskate 2 times, what is the price now
    is it worth donating with 12 protection
    what does my next point of protection cost
    temple donation odds
    what do I donate to an aligned cleric at level 8
    how much do I donate to the priest at xl 3 for protection
    what happens if I tithe 2000 to the temple at xp level 4
    xl 6 with 4000 in my wallet, how much do I give the priest
    is 1200 gold enough for the protection racket at level 2
    how much for protection at level 2
    at xl 5, how much to give a priest for protection
    how much does the priest want for AC if I'm level 8
    is 2400 enough for protection at level 6
    what happens if I offer the priest 8000 gold at xl 2
    how much gold to give a priest for protection at xl 6
    how much should I give the <role> at experience level 11
    I'm xl 9, how much do I give for protection
    I gave the priest 1500 gold at level 5, what did I get
    what does giving 900 zorkmids to a temple priest buy at xl 3
    how much do I need to pay the priest at lvl 13
    donated 6000 at level 14 with 8 protection, will my AC improve
  `),
  needs: [
    either(
      /\bdonat|\btith|cheapskate|protection racket.*\d{3}|\d{3}.*protection racket/,
      /\b(priest|cleric|temple)/,
      /\b(buy|bought|cost|price|pay|give|enough for|much for|gold for)\w*\b.*protection|protection.*\b(cost|price)/,
    ),
    /\bdonat|\btith|cheapskate|protection|clairvoyan|\b(give|gave|giving|pay|paid|gold|zorkmids?|ac)\b/,
    /\d|odds|chance|likel|how m(uch|any)|cost|price|amount/,
    not(/\b(ring|cloak|spell|spellbook|amulet)s? of protection|sacrific|\bpray|shopkeeper/),
  ],
  hears: {
    offer,
    gold: carried,
    protection: firstOf(
      number(/(?<!(?:level|lvl|xl|lv) )\b(\d\d?) (?:points?|pts?|(?:divine |intrinsic )?prot\w*)\b/),
      number(/\bprot\w*(?: (?:is|of|already|=|:))* \+?(\d\d?)\b/),
    ),
    cheapskate: firstOf(
      number(/(?:cheapskate|refused|stiffed)(?: \S+){0,2} (\d+) times/),
      numberBy("cheapskate"),
      ({ rest }) =>
        /(cheapskate|(refused|stiffed)( \S+){0,2}) twice/.test(rest)
          ? 2
          : /called (me )?(a )?cheapskate|(refused|stiffed)( \S+){0,2} once/.test(rest)
            ? 1
            : undefined,
    ),
  },
};
