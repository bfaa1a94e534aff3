import type { Asked, Listener } from "../../src/ask/listen.ts";
import { examplesOf, not, nothing, oneOf } from "../../src/ask/listen.ts";
import { present, unique } from "../../src/lists.ts";
import { WORN } from "../../src/mechanics/attack/fighter.ts";
import { DEFENDER_STATUS } from "../../src/mechanics/threat/scene.ts";
import { FOE_WORDS, isMaximum, itsHp, WIELDING, weaponAfter, yourHp } from "../attack/foe-listeners.ts";
import { asked as attack } from "../attack/questions.ts";
import { heardMc, isPlainCloak, asked as threat } from "../threat/questions.ts";

const [wielded, held] = [weaponAfter(WIELDING), weaponAfter("with")];

/** In "beat a dwarf with a mattock" the mattock is the hero's, unless another weapon is named too. */
const itsWeapon: Listener = (heard) => {
  const weapons = heard.artifacts.length + heard.items.filter(({ row }) => row.skill).length;
  return wielded(heard) ?? (weapons > 1 && !attack.hears?.offhand?.(heard) ? held(heard) : undefined);
};

const yours =
  (listen?: Listener): Listener =>
  (heard) =>
    listen?.({ ...heard, items: heard.items.filter(({ phrase }) => phrase !== itsWeapon(heard)) });

const speed = oneOf({
  "very-fast": /\b(speed boots|boots of speed)\b|\b(am|i'?m|while|and|,) (very fast|hasted)\b(?! <monster>)/,
  fast: /\b(am|i'?m|while|and|,) fast\b(?! <monster>)|\b(have|with|intrinsic) speed\b/,
});

const KNOWN: readonly string[] = [...WORN, ...DEFENDER_STATUS, "reflection", "aggravate"];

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
    can a level 4 <role> with AC 5 beat a <monster>
    does a <role> with <artifact> win against a <monster>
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
    /\b(take on|take(?= (an?|the|this|that) <monster>)|beat\w*|melee|fight\w*|handle|win|wins|winning|dies first|brawl\w*|duel\w*|slug it out|toe to toe|trade blows|can i (\w+ )?kill)\b|<role> (with (\S+ ){1,6})?kill\b/,
    /\b(i|me|my|who|vs|versus|odds|chances?)\b|<role>.* (beat|win against|take on|take|kill|handle) (an? |the )<monster>/,
    not(/\b(should|to) know\b|\b(tips?|advice|easier|beginners?)\b/),
    not(/\bhow (do|can|to|should)\b|\b(best|safest) way\b|\bmy (pet )?<monster>|\bpet\b/),
  ],
  hears: {
    ...attack.hears,
    weapon: yours(attack.hears?.weapon),
    offhand: yours(attack.hears?.offhand),
    "monster-weapon": itsWeapon,
    "monster-hp": itsHp,
    hp: yourHp,
    mc: heardMc,
    ac: threat.hears?.ac ?? nothing,
    status,
  },
  verdict: {
    ignores: `${FOE_WORDS} wearing str strength dex dexterity luck maze corridor room cornered alone using wielding hitpoints sitting duel resist immune`,
    ignoresToken: (token, before) => token.text === "speed boots" || isPlainCloak(token) || isMaximum(token, before),
  },
};
