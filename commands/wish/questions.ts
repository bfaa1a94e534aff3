import type { Asked } from "../../src/ask/listen.ts";
import { examplesOf, looseBeatitude, number, plus } from "../../src/ask/listen.ts";
import type { Mention, Mentions } from "../../src/ask/mentions.ts";
import { artifactsWithGifts } from "../../src/command/options/hero.ts";

const earlierWishes = number(
  /\b(\d+) (?:earlier |previous |prior )?(?:artifact|arti) ?wish(?:es)?\b/,
  /\bwished for (\d+) (?:other )?artifacts?\b/,
);

const isSource = (name: string): boolean => /^(wand of wishing|magic lamp)$/.test(name);

/** What comes after "wish for", or else the first thing that is no source of wishes. */
function wanted({ artifacts, items, rest, text }: Mentions): Mention<{ readonly name: string }> | undefined {
  const source =
    /wish\w* for (\S+ ){0,4}(wand of wishing|magic lamp)/.test(text) && items.find(({ row }) => isSource(row.name));
  const others = items.filter(({ row }) => !isSource(row.name));
  return /\b(arti)?wish/.test(rest)
    ? source || (artifacts[0] ?? others.find(({ row }) => row.name !== "luckstone") ?? others[0])
    : undefined;
}

export const asked: Asked = {
  examples: examplesOf(`
    can I wish for <artifact>
    chance of getting <artifact> from a wish
    odds that a wish for <artifact> works with 3 artifacts in the game
    chance of wishing for <artifact> after 2 artifact wishes
    artiwish for <artifact> with 4 artifacts generated
    should I wish for <artifact> as a <role>
    can I wish for a <item>
    what happens if I wish for a <item>
    is it safe to wish for a +3 <item>
    how many charges does a wished <item> have
    wishing for 2 blessed <item>
    will I get 3 <item> if I wish for them
    chance that a wished <item> is +4
    wish for a blessed greased +2 <item> with luck 0
    can I wish for a figurine of a <monster>
    wish for <artifact> if it already exists
  `),
  needs: [wanted],
  hears: {
    item: (heard) => wanted(heard)?.phrase,
    enchantment: plus,
    count: ({ text }) => (/\b(pair|couple) of (\S+ )?(scrolls|potions)\b/.test(text) ? 2 : undefined),
    buc: looseBeatitude(),
    monster: ({ monsters, text }) =>
      /figurine|statue|corpse|\btin|\begg/.test(text) ? monsters[0]?.row.name : undefined,
    wishes: earlierWishes,
    // "2 artifact wishes" does not say how many artifacts exist.
    artifacts: (heard) => (earlierWishes(heard) === undefined ? artifactsWithGifts.spec.listener?.(heard) : undefined),
    exists: ({ rest }) =>
      /(<artifact>|\bit)( (already )?exists|('s| is| was| has)( already)?( been)? (generated|created)\b)/.test(rest) ||
      undefined,
  },
  verdict: {
    ignores:
      "plus sticks charges wand wishing magic lamp lawful neutral chaotic uncursed cursed holy fixed rustproof statue corpse tin egg quest luckstone negative sitting pair couple",
  },
};
