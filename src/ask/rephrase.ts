// Players' ways of putting a thing, turned into the one that the commands listen for.
import { withPlainFigures } from "./figures.ts";

const REPHRASINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(chow(ing)? down( on)?|snack(ing)? on|munch(ing)?( on)?|devour(ing)?|nom)\b/g, "eat"],
  [/\b(asked|called on|begged) my god( for help)?\b/g, "prayed"],
  [/\b(ask|call on|beg) my god( for help)?\b/g, "pray"],
  [/\b(chug|swig|sip|gulp|slurp|guzzle?)(s|ging|ping|ing)?\b/g, "drink"],
  [/\b(whacks|smacks|stabs|strikes)\b(?= with| to| does| do| will| for| until)/g, "swings"],
  [/\b(solo|tank|go up against|go against|go at)\b(?= an? | the | this | that )/g, "fight"],
  [/(?<=\d )(health|hit ?points|life)\b(?! saving)/g, "hp"],
  [/\b(?<!what is |what's |whats |what does )(the|my|an) e-?word\b(?! mean)/g, "$1 elbereth"],
  [/\bself-? ?poly(morph)?\b/g, "polymorph myself"],
  [/\bboot(?= (it|the|this|that|an?) )/g, "kick"],
  [/\bcan'?t see( anything| a thing)?(?=[,.]| and\b|$)/g, "blind"],
  [/\bcan'?t hear( anything| a thing)?(?=[,.]| and\b|$)/g, "deaf"],
  [/(?<=\b(while|i'?m|am|and) )tripping\b(?! (over|on|an?|the)\b)/g, "hallucinating"],
  [/(?<!\bthe )\b(\d\d?)(?:st|nd|rd|th) level\b(?! (spell|book|of\b))/g, "level $1"],
  [/\bexperience level\b(?= \d)/g, "xl"],
  [/\b(yeet|plink|chuck|hurl|lob)(s|b?ing)?\b/g, "throw"],
  [/\b(flub|botch)\b(?! (it|my|the|an?) )/g, "miscast"],
  [/\b(crank out|pen)\b(?= (an?|\d+|some) )/g, "write"],
  [/\b(two|2)[ -]weaponing\b/g, "dual wielding"],
  [/\bwhere (can|do) i get\b(?= (\w+ )?(mr|res|resistance|reflection|telepathy)\b)/g, "how do i get"],
  // With no ailment after it, "heal" is not "cure".
  [/(?<=\bhow (do i|can i|to) )heal( up| myself)?(?=\W*$)/g, "regain hp"],
  [/(?<=^what (does|is) (the |a )?)[+-]\d+(?=( mean)?\W*$)/g, "an enchantment plus"],
  [
    /^(?:what (?:does|is) )?\(\d+ ?: ?-?\d+\)(?: mean(?:ing)?)?\W*$/g,
    "what are the numbers in parentheses after my wand",
  ],
  [/\bjuice up\b/g, "recharge"],
  [/\bquaf(s?)\b/g, "quaff$1"],
  // An adjective goes before its noun: "my sword is cursed".
  [
    /\b(my|the|this|that) ((?:(?!and |but )[a-z-]+ ){0,3}?[a-z-]+)(?: is|'s| are) (blessed|uncursed|cursed|rustproof|greased)\b/g,
    "$1 $3 $2",
  ],
];

export const rephrased = (text: string): string =>
  REPHRASINGS.reduce((said, [pattern, usual]) => said.replace(pattern, usual), withPlainFigures(text));
