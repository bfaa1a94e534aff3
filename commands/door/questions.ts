import type { Asked, Condition, Listener } from "../../src/ask/listen.ts";
import {
  allOf,
  beatitudeBefore,
  either,
  examplesOf,
  firstOf,
  looseBeatitude,
  not,
  number,
  oneOf,
  plus,
  when,
} from "../../src/ask/listen.ts";
import { heardConstitution, heardDexterity, heardStrength } from "../../src/command/options/attributes.ts";
import { heardTries } from "../../src/command/options/most.ts";
import { erosionIn } from "./weapon.ts";

const DOOR = /\bdoors?\b/;
const BOX = /\b(box|boxes|chests?)\b/;
const LOCK = /\b(doors?|box|boxes|chests?|locks?|lockpick\w*)\b/;
const KICKING = /\bkick|\bboot (down|in|open)/;
const FORCING = /\b(forc(e|es|ed|ing)\b(?! bolt)|pry|pries|prying|bash|smash)/;
const TOOL = /\bkey\b|\block ?pick|\bcard\b|\bpick(ing)? (a |the |this |that )?(\w+ )?(lock|door|chest|box)/;
const HIDDEN = /\b(secret|hidden|trap ?door|search)/;
const FIGURES =
  /\b(chances?|odds|likely|probab\w*|percent\w*|how (often|many|long|fast|quick\w*|hard|risky)|risk|rate)\b|%|\b\d+\b/;

const turns = number(/(\d+) (?:more )?(?:turns?|moves|rounds)\b(?! ago)/);
const lock = oneOf({ box: BOX, door: DOOR });

const might: Readonly<Record<string, Listener>> = {
  strength: heardStrength,
  dexterity: heardDexterity,
  constitution: heardConstitution,
  tries: heardTries("kicks|pulls|pushes|tugs|shoves|yanks"),
};

const weapon: Listener = ({ artifacts, items }) =>
  artifacts[0]?.row.name ?? items.find(({ row }) => row.skill)?.row.name;
const namesWeapon: Condition = weapon;

export const kickAsked: Asked = {
  examples: examplesOf(`
    chance to kick down a door
    odds of kicking a locked door open
    how many kicks to break a door
    how likely is a <role> to kick in a door
    strength 14 dexterity 10 constitution 12, can I kick the door down
    kicking a door with str 18/20, what are my odds
    chance the door gives within 5 kicks
    how many kicks does a door take with luck 3
    odds that a door shatters when I kick it
    chance to kick a door open with <item>
    how long to kick through a locked door as a weak <role>
    odds of kicking a door open while wearing kicking boots
    probability of busting a door with one kick
  `),
  needs: [DOOR, KICKING, FIGURES, not(HIDDEN)],
  hears: { ...might, status: allOf({ "kicking-boots": /kicking boots/ }) },
};

export const openAsked: Asked = {
  examples: examplesOf(`
    chance to open a closed door
    odds that a stuck door opens
    how often does a door resist
    the door resists, how many tries will it take
    how likely am I to open an unlocked door with strength 7
    str 10 dex 10 con 10, chance of opening a door first try
    chance a door opens within 3 tries
    odds of pulling a door open with luck -2
    probability that the door is stuck when I open it
  `),
  needs: [DOOR, /\b(open|resist|stuck)/, FIGURES, not(either(KICKING, FORCING, TOOL, HIDDEN, /\bunlock(ing)?\b/))],
  hears: might,
};

export const unlockAsked: Asked = {
  examples: examplesOf(`
    chance to unlock a door with a <item>
    odds of picking a lock
    how long does it take to pick a lock with dex 14
    how many turns to unlock a chest with a key
    chance to open a locked box with a lock pick in 5 turns
    how fast does a <role> pick a door with a <item>
    credit card on a locked door, what are the odds
    chance per turn of unlocking a cursed chest
    how likely is my key to break in the lock
    odds that my lock pick breaks
    dexterity 9, will a <item> get the <item> open in 3 turns
    lockpicking success rate
    chance that a skeleton key snaps in a large box
  `),
  needs: [LOCK, either(TOOL, /\bunlock(ing)?\b/), FIGURES, not(either(KICKING, FORCING, HIDDEN, /\buntrap|disarm/))],
  hears: {
    tool: oneOf({ "credit card": /\bcard\b/, "lock pick": /\block ?pick/, key: /\bkey\b/ }),
    lock,
    dexterity: heardDexterity,
    turns,
    buc: beatitudeBefore("key|lock ?pick|pick|card"),
    status: allOf({ "cursed-box": /\bcursed (locked |large )*(box|chest)|(box|chest) is cursed/ }),
  },
};

export const forceAsked: Asked = {
  examples: examplesOf(`
    chance to force a lock with a <item>
    odds that my <item> breaks forcing a chest
    how likely is my blade to snap if I pry a box open
    is it safe to force a chest with <artifact>
    risk of forcing a locked box with a +2 <item>
    chance of destroying the chest when I bash it with a <item>
    how many turns to force a lock
    will my rusty <item> break if I #force the chest
    odds of smashing the box and its potions with a blunt weapon
    prying open a <item> with a cursed <item> for 10 turns
    chance to force a door with a <item>
    how long does forcing a chest take with my weapon
  `),
  needs: [LOCK, either(FORCING, namesWeapon), either(FIGURES, namesWeapon), not(either(KICKING, HIDDEN))],
  hears: {
    item: firstOf(weapon, oneOf({ club: /\bblunt/ })),
    lock,
    turns,
    enchantment: plus,
    erosion: ({ text }) => erosionIn(text),
    buc: when(
      not(/cursed (locked |large )*(box|chest)/),
      looseBeatitude(() => true),
    ),
  },
  verdict: {
    ignores: "chest large box door locked lock potion contents loot weapon blade rusty corroded burnt very thoroughly",
  },
};
