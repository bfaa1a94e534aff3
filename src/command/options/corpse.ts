// What the commands about a corpse make of the words around its name.

import { type Listener, number } from "../../ask/listen.ts";
import { present } from "../../lists.ts";
import { Refusal } from "../../refusal.ts";
import { quoted, withArticle } from "../../words.ts";
import type { Takes } from "../parts.ts";

export const notACorpse: Takes["likeness"] = ({ value }) => {
  throw new Refusal(`monster: ${withArticle(value)} is not a corpse, and only corpses are covered here.`);
};

/** A word such as "partly eaten" changes the answer by an amount that only the option can give. */
export const needing =
  (option: string, what: string): Takes["eaten"] =>
  ({ text }, given) => {
    if (option in given) return {};
    throw new Refusal(`${quoted(text)} changes the answer, so add ${option}: with ${what}.`);
  };

export const partlyEaten = needing("eaten", "the percent that is gone");

/** Keeps, from a question, the words that make it more than a whole corpse. */
const asDescribed =
  (listener: Listener): Listener =>
  (heard) => {
    const name = listener(heard);
    const likeness = heard.items.find(({ row }) => /^(statue|figurine|tin|egg)$/.test(row.name))?.row.name;
    const tinned = /\btin(s? of|ned) /.test(heard.text) && "tin";
    const eaten = /(partly|partially|half).eaten/.test(heard.text) && "partly eaten";
    return name && present([eaten, (likeness ?? tinned) && `${likeness ?? tinned} of`, String(name)]).join(" ");
  };

/** A corpse that is said to be old, with no age given, keeps that word, unless it is of a monster that `keeps`. */
export const asAged =
  (listener: Listener, old: RegExp, keeps: RegExp): Listener =>
  (heard) => {
    const name = asDescribed(listener)(heard);
    const isOld = name && old.test(heard.rest) && heardAge(heard) === undefined && !keeps.test(String(name));
    return isOld ? `old ${name}` : name;
  };

/** "40 turns old", "died 40 turns ago", "carried it for 40 turns"; not the turns since a prayer. */
export const heardAge: Listener = number(
  /(?<!pray\w*(?: \S+){0,3} )\b(\d+)[ -]+(?:turns?|moves?)\b(?! (?:since|after) (?:\S+ ){0,2}pray)/,
);
