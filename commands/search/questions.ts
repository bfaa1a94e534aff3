import type { Asked } from "../../src/ask/listen.ts";
import { allOf, either, examplesOf, firstOf, number, oneOf, when } from "../../src/ask/listen.ts";
import type { Mentions } from "../../src/ask/mentions.ts";
import { level } from "../../src/command/options/hero.ts";
import { heardTries } from "../../src/command/options/most.ts";
import { derive } from "../../src/hero/derive.ts";

/** A Ranger searches automatically from the start, and some others from a later level. */
function isBornSearcher(heard: Mentions): boolean {
  const { game } = heard;
  const role = game.tables.roles().find(({ name }) => name === heard.role);
  const race = game.tables.races().find(({ name }) => name === heard.race);
  return derive({ role, race, level: Number(level.spec.listener?.(heard) ?? 1) }, game).has("searching");
}

export const asked: Asked = {
  examples: examplesOf(`
    chance to find a secret door in 10 searches
    how many times should I search for a hidden door
    how many searches to be sure there is no secret door
    odds of finding a hidden corridor per search
    how long should I search a dead end
    how likely am I to find a trap by searching 5 times
    is 20 searches enough to find a secret passage
    I searched the wall 15 times and found nothing, could I have missed a door
    chance of finding a hidden door with luck 3
    how many searches with bad luck
    odds per search with a luckstone
    how much do lenses help searching for secret doors
    chance to find a door wearing <item> in 8 searches
    search odds wielding +3 Excalibur
    odds of spotting or finding a trap per search with a ring of searching on
    how likely is it that I hit s 10 times by a wall and have not found the door
    how many turns of searching for 99% on a hidden passage
    probability that one search reveals an adjacent trap
    chance to spot a hidden trap with automatic searching
    pressing s 12 times at a dead end, odds of finding the corridor
    what is the success rate of searching
    chance I'd have seen the door after searching 25 times
    searching while blind, chance to find the secret door
    how many times do I press s to find a hidden door
  `),
  needs: [
    either(/search|\b(hit|press|tap|spam|mash)\w* s\b|\bn?\d+s\b/, /\b(secret|hidden) (door|corridor|passage)/),
    /\d|chance|odds|likel|probab|\brate\b|how (many|much|long|often)|enough/,
  ],
  hears: {
    target: oneOf({
      trap: /\btraps?\b|trap ?door|\bpit\b|land ?mine/,
      door: /\bdoors?\b/,
      corridor: /corridor|passage/,
    }),
    searches: firstOf(
      number(
        /(?<!(?:luck|level|xl) )(?<![+-])\b(\d+) (?:more )?(?:search(?:es)?|times|tries|turns|attempts|presses)\b/,
        /(?<![+-])\b(?:n ?)?(\d+) ?[sx]\b/,
        /\bsearch(?:ed|ing)? (?:for )?x?(\d+)\b(?! ?%)/,
      ),
      when(/\b(rounds|goes|x ?\d+)\b|\d (good|quick|extra|straight|further) /, heardTries("searches|turns|presses")),
      oneOf({ 1: /\b(per|single|each) search|\bonce\b/, 2: /\btwice\b/ }),
    ),
    excalibur: when(/\bexcal/, ({ text }) => {
      const [, before, after] = /([+-]\d+) (?:[a-z]+ )?excal|excal\w* (?:is |at |\( ?)?([+-]\d+)/.exec(text) ?? [];
      return Number(before ?? after ?? 0);
    }),
    status: allOf({
      lenses: /\blenses|glasses|overworld/,
      searching: either(
        /(ring of|auto\w*|intrinsic|have|got) ?-?search(ing)?\b|searching (ring|intrinsic)/,
        isBornSearcher,
      ),
      blind: /\bblind/,
    }),
  },
};
