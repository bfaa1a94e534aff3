// Messages that players ask about most, beyond the mechanics that have rules. Read from the source of NetHack 3.4.3 and 5.0.0.
import { type Message, message } from "../shared/message.ts";

type Sign = readonly [meaning: string, ...texts: string[]];

const signs = (frame: (meaning: string) => string, rows: readonly Sign[]): Message[] =>
  rows.flatMap(([meaning, ...texts]) => texts.map((text) => message(text, frame(meaning))));

/** engrave.c doengrave */
const ENGRAVING = signs(
  (wand) => `You engraved with a wand of ${wand}. Name the wand now.`,
  [
    ["striking", "The wand unsuccessfully fights your attempt to write!"],
    ["slow monster", "The bugs on the {surface} slow down!"],
    ["speed monster", "The bugs on the {surface} speed up!"],
    ["magic missile", "The {surface} is riddled by bullet holes!"],
    ["sleep or death; the price tells which, as death has base 500", "The bugs on the {surface} stop moving!"],
    ["cold", "A few ice cubes drop from the wand."],
    [
      "cancellation, make invisible or teleportation (or cold, on a burned engraving). Keep it out of a bag of holding until you know",
      "The engraving on the {surface} vanishes!",
    ],
    ["polymorph", "The engraving now reads: {words}"],
    ["digging", "Gravel flies up from the floor.", "You hear drilling!", "You feel tremors."],
    ["fire", "Flames fly from the wand.", "You feel the wand heat up."],
    ["lightning", "Lightning arcs from the wand.", "You hear crackling!", "Your hair stands up!"],
  ],
);

/** do.c dosinkring */
const SINKS = signs(
  (ring) => `The ring that you dropped down the sink was ${ring}. Name that kind now.`,
  [
    ["searching, and you get it back", "You thought your {item} got lost in the sink, but there it is!"],
    ["slow digestion, and you get it back", "The ring is regurgitated!"],
    ["levitation", "The sink quivers upward for a moment."],
    ["poison resistance", "You smell rotten {fruit}."],
    ["aggravate monster", "Several flies buzz angrily around the sink."],
    ["a meat ring", "Several flies buzz around the sink."],
    ["shock resistance", "Static electricity surrounds the sink."],
    ["conflict", "You hear loud noises coming from the drain."],
    ["sustain ability", "The water flow seems fixed."],
    [
      "gain strength (weaker if its enchantment is negative)",
      "The water flow seems stronger now.",
      "The water flow seems weaker now.",
    ],
    [
      "gain constitution (lesser if its enchantment is negative)",
      "The water flow seems greater now.",
      "The water flow seems lesser now.",
    ],
    [
      "increase accuracy (misses if its enchantment is negative)",
      "The water flow hits the drain.",
      "The water flow misses the drain.",
    ],
    [
      "increase damage (smaller if its enchantment is negative)",
      "The water's force seems greater now.",
      "The water's force seems smaller now.",
    ],
    ["hunger", "Suddenly, {item} {vanish} from the sink!"],
    ["teleportation", "The sink vanishes.", "The sink momentarily vanishes."],
    ["polymorph", "The sink momentarily looks like a fountain.", "The sink transforms into {item}!"],
    ["adornment", "The faucets flash brightly for a moment."],
    ["regeneration", "The sink looks as good as new."],
    ["invisibility", "You don't see anything happen to the sink."],
    ["free action", "You see the ring slide right down the drain!"],
    ["see invisible", "You see some air in the sink.", "You see some oxygen molecules in the sink."],
    ["stealth", "The sink seems to blend into the floor for a moment."],
    ["fire resistance", "The hot water faucet flashes brightly for a moment."],
    ["cold resistance", "The cold water faucet flashes brightly for a moment."],
    ["protection from shape changers", "The sink looks nothing like a fountain."],
    [
      "protection (black if its enchantment is negative)",
      "The sink glows silver for a moment.",
      "The sink glows black for a moment.",
    ],
    ["warning", "The sink glows white for a moment."],
    ["teleport control", "The sink looks like it is being beamed aboard somewhere."],
    ["polymorph control", "The sink momentarily looks like a regularly erupting geyser."],
  ],
);

const heard = (meaning: string, ...sounds: string[]): Sign => [meaning, ...sounds.map((sound) => `You hear ${sound}`)];

/** sounds.c dosounds. The last of each row is what a hallucinating hero hears. */
const SOUNDS = signs(
  (what) => `This level has ${what}.`,
  [
    heard("a fountain", "bubbling water.", "water falling on coins.", "the splashing of a naiad.", "a soda fountain!"),
    heard("a sink", "a slow drip.", "a gurgling noise.", "dishes being washed!"),
    heard(
      "a vault with gold in it: a closed 2 by 2 room, reached by digging or teleporting",
      "someone counting money.",
      "someone counting gold coins.",
      "the quarterback calling the play.",
    ),
    heard("a vault whose gold is gone", "someone searching."),
    heard(
      "a vault: a closed 2 by 2 room, reached by digging or teleporting. A guard comes if you linger",
      "the footsteps of a guard on patrol.",
      "Ebenezer Scrooge!",
    ),
    heard("a shop", "someone cursing shoplifters.", "the chime of a cash register.", "Neiman and Marcus arguing!"),
    heard(
      "a throne room, full of monsters",
      "the tones of courtly conversation.",
      "a sceptre pounded in judgment.",
      "Queen Beruthiel's cats!",
    ),
    ["a throne room, full of monsters", 'Someone shouts "Off with {whose} head!"'],
    ["a swamp, with eels in its pools", "You hear mosquitoes!", "You smell marsh gas!", "You hear Donald Duck!"],
    heard("a beehive: poisonous bees, and royal jelly", "a low buzzing.", "an angry drone.", "bees in your bonnet!"),
    [
      "a graveyard, full of undead",
      "You suddenly realize it is unnaturally quiet.",
      "The hair on the back of your neck stands up.",
      "The hair on your head seems to stand up.",
    ],
    heard(
      "a barracks, full of soldiers",
      "blades being honed.",
      "loud snoring.",
      "dice being thrown.",
      "General MacArthur!",
    ),
    heard(
      "a zoo: sleeping monsters on gold",
      "a sound reminiscent of an elephant stepping on a peanut.",
      "a sound reminiscent of a seal barking.",
      "Doctor Dolittle!",
    ),
    heard(
      "a temple with its priest",
      "someone praising {god}.",
      "someone beseeching {god}.",
      "an animal carcass being offered in sacrifice.",
      "a strident plea for donations.",
    ),
    heard(
      "the Oracle. Sokoban's stairs are on the level below",
      "a strange wind.",
      "convulsive ravings.",
      "snoring snakes.",
      'someone say "No more woodchucks!"',
      "a loud ZOT!",
    ),
  ],
);

/** eat.c givit while hallucinating, attrib.c adjabil, and sit.c attrcurse. */
const INTRINSICS = signs(
  (change) => `You ${change}.`,
  [
    ["gained fire resistance", "You be chillin'.", "You feel cool!"],
    ["gained cold resistance", "You feel warm!"],
    ["gained disintegration resistance", "You feel totally together, man."],
    ["gained shock resistance", "You feel grounded in reality.", "You feel insulated!"],
    ["gained poison resistance", "You feel especially healthy.", "You feel hardy!"],
    ["gained teleportitis", "You feel diffuse."],
    ["gained teleport control", "You feel centered in your personal space.", "You feel controlled!"],
    ["gained telepathy", "You feel in touch with the cosmos."],
    ["gained acid resistance, for 3 to 18 turns", "You feel secure from flashbacks."],
    ["gained stoning resistance, for 3 to 18 turns", "You feel unusually limber."],
    ["gained intrinsic speed", "You feel quick!"],
    ["gained stealth", "You feel stealthy!"],
    ["gained automatic searching", "You feel perceptive!"],
    ["gained warning", "You feel sensitive!"],
    ["gained invisibility for good, from a stalker's corpse", "You feel hidden!"],
    ["lost intrinsic invisibility", "You feel paranoid."],
    ["lost intrinsic see invisible", "You thought you saw something!", "You tawt you taw a puttie tat!"],
    ["lost intrinsic stealth", "You feel clumsy."],
    ["lost intrinsic protection", "You feel vulnerable."],
    ["no longer aggravate monsters", "You feel less attractive."],
    ["lost intrinsic speed with a level", "You feel slow!"],
    ["lost shock resistance with a level", "You feel conductive!"],
    ["lost teleport control with a level", "You feel uncontrolled!"],
    ["lost automatic searching with a level", "You feel unaware!"],
  ],
);

const CURES = "Eat a lizard or an acidic corpse, quaff acid, cast stone to flesh on yourself, or pray.";
const TOO_LATE = "You are turning to stone and can no longer move. Only life saving stops your death now.";

/** timeout.c stoned_dialogue */
const STONING: readonly Message[] = [
  message("You are slowing down.", `You are turning to stone, with 2 turns left to act. ${CURES}`),
  message("Your limbs are stiffening.", `You are turning to stone, and this is your last turn to act. ${CURES}`),
  ...["Your limbs have turned to stone.", "You have turned to stone.", "You are a statue."].map((text) =>
    message(text, TOO_LATE),
  ),
].map((each) => ({ ...each, urgent: true }));

/** attrib.c adjattrib. "Very" means more than one point. */
const ATTRIBUTES = [
  ["Strength", "strong", "weak"],
  ["Intelligence", "smart", "stupid"],
  ["Wisdom", "wise", "foolish"],
  ["Dexterity", "agile", "clumsy"],
  ["Constitution", "tough", "fragile"],
  ["Charisma", "charismatic", "repulsive"],
].flatMap(([attribute, up, down]) =>
  Object.entries({ rose: up, fell: down }).flatMap(([way, word]) => [
    message(`You feel ${word}!`, `Your ${attribute} ${way} by 1.`),
    message(`You feel very ${word}!`, `Your ${attribute} ${way} by more than 1.`),
  ]),
);

const OTHERS = [
  // eat.c fix_petrification, pray.c fix_worst_trouble
  ...["You feel limber!", "You feel more limber."].map((text) => message(text, "You are no longer turning to stone.")),
  // mon.c monkilled
  message("You have a sad feeling for a moment, then it passes.", "A pet of yours died out of your sight."),
  // fountain.c drinkfountain
  message("You feel very self-conscious.", "A fountain gave you see invisible, while you were blind."),
];

/** do.c doaltarobj */
const ALTAR_DROPS = [
  message("There is an amber flash as {item} {hit} the altar.", "The item is blessed."),
  message("There is a black flash as {item} {hit} the altar.", "The item is cursed. Do not wear or wield it."),
  message("{item} {land} on the altar.", "With no flash, the item is uncursed."),
  message(
    "There is {color} flash as {item} {hit} the altar.",
    "The item is blessed or cursed. Hallucination hides which: drop it again later.",
  ),
];

export const SIGNS: readonly Message[] = [
  ...ENGRAVING,
  ...SINKS,
  ...SOUNDS,
  ...INTRINSICS,
  ...STONING,
  ...ATTRIBUTES,
  ...OTHERS,
  ...ALTAR_DROPS,
];
