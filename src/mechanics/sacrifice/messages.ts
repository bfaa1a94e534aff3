import { message } from "../shared/message.ts";

const ACCEPTED =
  "The corpse was accepted. At your own altar, if no other message follows, your timeout is 0 and your god is content: praying is safe unless a cursed luckstone makes your Luck negative.";
const LESS_ANGRY = "Your god's anger fell but is not gone. Do not pray; offer another corpse.";
const CALM = "Your god's anger is gone and negative base Luck is back to 0. Offer again to learn your prayer timeout.";
const STILL_ANGRY =
  "Your god is still angry, and the corpse was too weak to help. Do not pray. It takes difficulty 7 or more, or 11 for a chaotic.";
const SHORTER = "Your prayer timeout fell but is still above 0. Do not pray unless you are in trouble; offer again.";
const RECONCILED =
  "Your prayer timeout reached 0. Praying is safe, unless a cursed luckstone makes your Luck negative.";
const LUCKY =
  "Your base Luck rose and your prayer timeout is 0. Praying is safe, unless a cursed luckstone makes your Luck negative.";
const GIFT =
  "Your god gave you an artifact. Your prayer timeout was set anew, to about 300 or more, so do not pray yet.";
const CONVERTED =
  "You changed alignment for good: Luck -3, timeout +300, protection lost. Before you are admitted to the quest, this can make the game unwinnable.";
const REJECTED = "Another god refused you: anger +3, record -5, Luck -5, Wisdom -2. Do not pray.";
const DESECRATED = "You desecrated a high altar. A smiting and hostile minions follow.";
const SERVANT = "SLASH'EM: your god sent a tame minion in return for a sacrifice. Your prayer timeout is still 0.";
const DEMON = "An own-race sacrifice called a demon. Juiblex and Yeenoghu come first, peaceful only to a chaotic.";
const FLAVOR = " You are hallucinating.";

export const SACRIFICE_MESSAGES = {
  impaired: message(
    "You are too impaired to perform the rite.",
    "In 5.0.0 you cannot offer while confused or stunned.",
  ),
  fatalTouch: message(
    "Touching the {monster} corpse is a fatal mistake...",
    "You touched a cockatrice corpse without gloves and turn to stone.",
  ),
  nothing: message(
    "Nothing happens.",
    "At an altar: the corpse is over 50 turns old and worthless. Offer fresher ones.",
  ),
  flash: message("Your sacrifice is consumed in a flash of light!", ACCEPTED),
  flame: message("Your sacrifice is consumed in a burst of flame!", ACCEPTED),
  smoke: message("Your sacrifice is consumed in a plume of smoke!", ACCEPTED),
  cloud: message("Your sacrifice is consumed in a cloud of smoke!", ACCEPTED),
  hellfire: message("Your sacrifice is consumed in a torrent of hellfire!", ACCEPTED),
  disappears: message("Your sacrifice disappears!", `${ACCEPTED} You are blind.`),
  wings: message("Your sacrifice sprouts wings and a propeller and roars away!", ACCEPTED + FLAVOR),
  pops: message("Your sacrifice puffs up, swelling bigger and bigger, and pops!", ACCEPTED + FLAVOR),
  particles: message("Your sacrifice collapses into a cloud of dancing particles and fades away!", ACCEPTED + FLAVOR),
  slightlyMollified: message("{god} seems slightly mollified.", LESS_ANGRY),
  groovy: message("{god} seems groovy.", LESS_ANGRY + FLAVOR),
  mollified: message("{god} seems mollified.", CALM),
  cosmic: message("{god} seems cosmic (not a new fact).", CALM + FLAVOR),
  inadequate: message("You have a feeling of inadequacy.", STILL_ANGRY),
  tall: message("The gods seem tall.", STILL_ANGRY + FLAVOR),
  absolved: message(
    "You feel partially absolved.",
    "Your alignment record was negative and rose by the corpse's value, to 0 at most. Offer again before you pray.",
  ),
  hopeful: message("You have a hopeful feeling.", SHORTER),
  unlikeUs: message("You realize that the gods are not like you and I.", SHORTER + FLAVOR),
  reconciled: message("You have a feeling of reconciliation.", RECONCILED),
  onions: message("Overall, there is a smell of fried onions.", RECONCILED + FLAVOR),
  clover: message("You glimpse a four-leaf clover at your feet.", LUCKY),
  brushed: message("You think something brushed your foot.", `${LUCKY} This is the clover message for the blind.`),
  crabgrass: message("You see crabgrass at your feet. A funny thing in a dungeon.", LUCKY + FLAVOR),
  objectAppears: message("An object appears at your feet!", GIFT),
  namedAppears: message("{item} named {artifact} appears at your feet!", GIFT),
  somethingLands: message("Something lands at your feet!", `${GIFT} You are blind.`),
  useWisely: message('"Use my gift wisely!"', GIFT),
  spellbook: message(
    "A spellbook appears at your feet!",
    "A blessed spellbook. After a SLASH'EM sacrifice it means that your god has no artifact left for you.",
  ),
  blessing: message(
    "Your {item} softly glows {color}.",
    "Your god blessed or uncursed an item, by preference your weapon.",
  ),
  fog: message("There is a puff of white fog!", SERVANT),
  goodness: message("You feel the presence of goodness.", SERVANT),
  graySmoke: message("A cloud of gray smoke gathers around you!", SERVANT),
  rumble: message("You hear the earth rumble...", SERVANT),
  miasma: message("A miasma of stinking vapors coalesces around you!", SERVANT),
  chuckle: message("You hear an evil chuckle!", SERVANT),
  servant: message('"My minion shall serve thee!"', SERVANT),
  satisfying: message(
    "You find the idea very satisfying.",
    "You offered your own race as a demon, which exercises Wisdom. A non-chaotic is punished all the same.",
  ),
  infamous: message(
    "You'll regret this infamous offense!",
    "You offered your own race and are not chaotic: anger +3, record -5, Luck -5, Wisdom -1. Do not pray.",
  ),
  stained: message(
    "The altar is stained with {race} blood.",
    "An own-race sacrifice turned the altar chaotic, unless it is a high altar. Its priest is angry.",
  ),
  floods: message(
    "The blood floods the altar, which vanishes in {color} cloud!",
    "A non-chaotic offered their own race at a chaotic altar. The altar is gone and a hostile demon comes.",
  ),
  covers: message("The blood covers the altar!", `${DEMON} Luck +2, or -2 at Moloch's altar.`),
  coversDarkly: message(
    "The blood covers the altar, and a dark cloud forms!",
    `${DEMON} Luck +2, or -2 at Moloch's altar.`,
  ),
  melts: message(
    "Your {weapon} melts in your hand and transforms into something new!",
    "In some variants a dark Knight who offers their own race has the wielded weapon turned into Dirge.",
  ),
  summoned: message("You have summoned {demon}!", DEMON),
  terrified: message("You are terrified, and unable to move.", "A summoned demon leaves you helpless for 3 turns."),
  disloyal: message(
    "So this is how you repay loyalty?",
    "You offered a pet: record -3, you now aggravate monsters, and the altar's god is angry. The corpse stays.",
  ),
  insult: message(
    "Such an action is an insult to {cause}!",
    "You offered a unicorn of the altar's own alignment: Wisdom -1, and that god's wrath.",
  ),
  appropriate: message("You feel appropriately {alignment}.", "Another god's unicorn at your altar: record +5."),
  rightPath: message(
    "You feel you are thoroughly on the right path.",
    "Another god's unicorn at your altar, with your alignment record already at its cap.",
  ),
  charged: message("You feel the air around you grow charged...", DESECRATED),
  noticed: message("Suddenly, you realize that {god} has noticed you...", DESECRATED),
  desecrate: message('"So, mortal!  You dare desecrate my High Temple!"', DESECRATED),
  godIsAngry: message("You have a strong feeling that {god} is angry...", CONVERTED),
  allegiance: message("{god} accepts your allegiance.", CONVERTED),
  newDirection: message("You have a sudden sense of a new direction.", CONVERTED),
  rejects: message("{god} rejects your sacrifice!", REJECTED),
  infidel: message('"Suffer, infidel!"', REJECTED),
  conflict: message(
    "You sense a conflict between {god} and {rival}.",
    "You are trying to convert an altar. It works (level + 2) times in (level + 8); the next message tells.",
  ),
  increase: message("You feel the power of {god} increase.", "The altar is now your god's, and Luck rose by 1."),
  decrease: message(
    "Unluckily, you feel the power of {god} decrease.",
    "The altar stays with its god, and Luck fell by 1. You can try again; do not pray while Luck is negative.",
  ),
  altarGlows: message(
    "The altar glows {color}.",
    "The altar is now your god's: white lawful, gray neutral, black chaotic.",
  ),
  veryAngry: message(
    "You feel {god} is very angry at you!",
    "The altar's old god sends hostile minions: two in SLASH'EM, one to three in NetHack brass.",
  ),
  indiscretion: message('"Thou shalt pay for {thy} indiscretion!"', "The altar's god sent a hostile minion."),
  altarVanishes: message(
    "The altar suddenly vanishes!",
    "SLASH'EM Extended: an accepted corpse can destroy the altar.",
  ),
} as const;
