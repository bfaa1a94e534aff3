// What enlightenment and the end of a game say that the hero has (insight.c attributes_enlightenment, cmd.c enlightenment).
import { lazy } from "../../lists.ts";
import { PROPERTIES, type Property } from "../properties.ts";
import type { Skip } from "./inventory.ts";
import { type Scan, said } from "./scan.ts";

const are = (what: string): string => `You (?:are|were) (?:${what})`;
const have = (what: string): string => `You ha(?:ve|d) (?:${what})`;
const can = (what: string): string => `You c(?:an|ould) ?(?:${what})`;
const resists = (name: string, noun = name): string => are(`(?:100% |fully )?${name}[ -]resistant|immune to ${noun}`);

/** Protection is left out: from 3.6 on, "You are protected" tells of magic cancellation. */
const WORDINGS: Readonly<Record<Exclude<Property, "protection">, string>> = {
  "magic-resistance": are("magic-protected"),
  reflection: have("reflection"),
  "free-action": have("free action"),
  fire: resists("fire"),
  cold: resists("cold"),
  sleep: resists("sleep"),
  shock: resists("shock", "electricity"),
  poison: resists("poison"),
  disintegration: resists("disintegration"),
  acid: resists("acid"),
  petrification: resists("petrification"),
  drain: resists("level-drain"),
  sickness: resists("sickness"),
  "hallucination-resistance": `You resist(?:ed)? hallucinations|${are("resistant to hallucinations")}`,
  "blindness-resistance": are("not subject to light-induced blindness"),
  "half-physical": "You t(?:ake|ook) half physical damage",
  "half-spell": "You t(?:ake|ook) half spell damage",
  "life-saving": "Your life (?:will be|would have been) saved",
  speed: are("fast"),
  "very-fast": are("very fast"),
  telepathy: are("telepathic"),
  teleportitis: can("teleport"),
  "teleport-control": have("teleport control"),
  "polymorph-control": have("polymorph control"),
  unchanging: can("not change from your current form"),
  invisible: are("invisible(?: to others)?"),
  "see-invisible": "You s(?:ee|aw) invisible",
  displacement: are("displaced"),
  stealth: are("stealthy"),
  searching: have("automatic searching"),
  warning: are("warned"),
  regeneration: "You regenerated?",
  "slow-digestion": have("slower digestion"),
  breathless: can("survive without air"),
  levitation: are("levitating(?:, at will)?"),
  flying: `${are("flying")}|${can("fly")}`,
  conflict: "You caused? conflict",
};

/** Wizard mode goes on to name the source. */
const patternsFor = lazy(
  () =>
    new Map(
      Object.entries(WORDINGS).map(([property, wording]) => [
        property,
        new RegExp(`^(?:${wording})(?:\\.| because | innately| intrinsically| from )`),
      ]),
    ),
);

/** Such as "50% fire resistant", or a resistance that only a variant has. */
const ANY_RESISTANCE = /^You (?:are|were) ((?!0%).{1,40}resistant|immune to [a-z -]{1,40})/;

export function propertiesOf(scan: Scan, skip: Skip): Property[] {
  const patterns = [...patternsFor().values()];
  for (const { input, 1: what = "" } of said(scan, ANY_RESISTANCE))
    if (!patterns.some((pattern) => pattern.test(input))) skip(`being ${what}`);
  const sentences = [...scan.sentences];
  return PROPERTIES.filter((property) => sentences.some((sentence) => patternsFor().get(property)?.test(sentence)));
}

/** Luck is told in words, each of which covers several values, and they count a luckstone in. */
export const luckWords = (scan: Scan): string | undefined =>
  said(scan, /^You (?:are|were) ((?:very |extremely )?(?:un)?lucky)\b/).at(-1)?.[1];
