import type { Asked, Listener } from "../../src/ask/listen.ts";
import { examplesOf, not, nothing, number, oneOf, when } from "../../src/ask/listen.ts";
import * as hero from "../../src/command/options/hero.ts";
import { present, unique } from "../../src/lists.ts";
import { WORN } from "../../src/mechanics/attack/fighter.ts";
import { DEFENDER_STATUS } from "../../src/mechanics/threat/scene.ts";
import { asked as attack, ITS_HP } from "../attack/questions.ts";
import { heardHp, asked as threat } from "../threat/questions.ts";

const ITS_LEVEL = /\b(?:level|lvl) (\d+) <monster>/;
const IS_ARMED = /<monster> (?:(?:is|that is|who is) )?(?:wielding|wields|armed with|holding)\b/;

const apartFrom =
  (its: RegExp, listen?: Listener): Listener =>
  (heard) =>
    listen?.({ ...heard, rest: heard.rest.replace(its, "") });

const itsWeapon = when(IS_ARMED, ({ tokens, items, artifacts }) => {
  const after = tokens.slice(tokens.findIndex(({ kind }) => kind === "monster"));
  const named = after.find(({ kind }) => kind === "item" || kind === "artifact");
  return [...items, ...artifacts].find(({ row }) => row.name === named?.text)?.phrase;
});

const yours =
  (listen?: Listener): Listener =>
  (heard) =>
    listen?.({ ...heard, items: heard.items.filter(({ phrase }) => phrase !== itsWeapon(heard)) });

const speed = oneOf({
  "very-fast": /\b(speed boots|boots of speed)\b|\b(am|i'?m|while|and|,) (very fast|hasted)\b(?! <monster>)/,
  fast: /\b(am|i'?m|while|and|,) fast\b(?! <monster>)|\b(have|with|intrinsic) speed\b/,
});

const KNOWN: readonly string[] = [...WORN, ...DEFENDER_STATUS, "reflection"];

const status: Listener = (heard) => {
  const words = [attack, threat].flatMap(({ hears }) => String(hears?.status?.(heard)).split(","));
  return present([speed(heard), ...unique(words).filter((word) => KNOWN.includes(word))]).join(",") || undefined;
};

export const asked: Asked = {
  examples: examplesOf(`
    can I take on a <monster>
    can I take a <monster>
    can I beat a <monster>
    can I melee a <monster>
    can I fight a <monster>
    can I kill a <monster> at level 8
    can I handle a <monster> at level 6 with AC 3
    should I fight a <monster> with 40 hp
    should I melee this <monster>
    am I strong enough to take on a <monster>
    am I ready to fight a <monster>
    can I beat a <monster> in melee with 55 hp, AC 2 and a <item>
    can I take a <monster> with 18 hp using a <item>
    can my <role> beat a <monster>
    will I win against a <monster>
    would I survive a fight with a <monster>
    odds I survive a brawl with a <monster>, 30 hp, <item>
    chance to win a fight against a <monster>
    what are my odds of beating a <monster>
    <role> with a <item> and 26 hit points vs a <monster>, what is my win chance
    me vs a <monster>, who wins
    <monster> and no way out, 120 hp, AC -12, wielding <artifact>: who dies first
    how much hp will I lose fighting a <monster>
    can I go toe to toe with a <monster>
    can I trade blows with a <monster> while fast and poison resistant
    will I die if I fight a <monster> to the death
  `),
  needs: [
    /<monster>/,
    /\b(take on|take(?= (an?|the|this|that) <monster>)|beat\w*|melee|fight\w*|handle|win|wins|winning|dies first|brawl\w*|duel\w*|slug it out|toe to toe|trade blows|can i (\w+ )?kill)\b/,
    /\b(i|me|my|who|vs|versus|odds|chances?)\b/,
    not(/\b(should|to) know\b|\b(tips?|advice|easier|beginners?)\b/),
    not(/\bhow (do|can|to|should)\b|\b(best|safest) way\b|\bmy (pet )?<monster>|\bpet\b/),
  ],
  hears: {
    ...attack.hears,
    weapon: yours(attack.hears?.weapon),
    offhand: yours(attack.hears?.offhand),
    "monster-weapon": itsWeapon,
    "monster-hp": number(ITS_HP),
    "monster-level": number(ITS_LEVEL),
    hp: heardHp,
    ac: threat.hears?.ac ?? nothing,
    level: apartFrom(ITS_LEVEL, hero.level.spec.listener),
    status,
  },
  verdict: {
    ignores:
      "str strength dex dexterity luck maze corridor room cornered alone using wielding hitpoints sitting duel resist immune",
    ignoresToken: ({ text }) => text === "speed boots",
  },
};
