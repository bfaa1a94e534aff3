// What stops a monster's attacks, and what the odds leave out.
import { oncePer, present, unique } from "../../src/lists.ts";
import { actsInMelee } from "../../src/mechanics/threat/round.ts";
import type { DefenderStatus, Scene } from "../../src/mechanics/threat/scene.ts";
import { type Attack, hasTrait, type Monster } from "../../src/tables/rows.ts";

const meleeAttacks = oncePer((monster: Monster): readonly Attack[] => monster.attacks.filter(actsInMelee));

export const meleeOf = ({ foe }: Scene): readonly Attack[] => meleeAttacks(foe.monster);

export const hasEffect = (scene: Scene, effect: string): boolean =>
  meleeOf(scene).some((attack) => attack.effect === effect);

export const canDrown = (scene: Scene): boolean =>
  meleeOf(scene).some(({ how, effect }) => effect === "wrap" && how !== "engulf") &&
  !scene.you.status.has("breathless");

type Remedy = readonly [status: DefenderStatus, name: string];

const resisting = (status: DefenderStatus): Remedy => [status, `${status} resistance`];

const REMEDIES: Readonly<Record<string, Remedy>> = {
  ...Object.fromEntries((["fire", "cold", "shock", "acid", "sleep", "poison"] as const).map((s) => [s, resisting(s)])),
  "dexterity poison": resisting("poison"),
  "constitution poison": resisting("poison"),
  "drain life": resisting("drain"),
  disease: resisting("sickness"),
  pestilence: resisting("sickness"),
  petrification: ["petrification", "stoning resistance"],
  paralysis: ["free-action", "free action"],
  tickle: ["free-action", "free action"],
  slime: ["unchanging", "unchanging"],
  death: ["magic-resistance", "magic resistance"],
  digest: ["slow-digestion", "slow digestion"],
  "drain intelligence": ["helmet", "a helmet (7 times in 8)"],
  "wound legs": ["boots", "high boots (4 times in 5)"],
};

const GRIP: Remedy = ["oilskin", "an oilskin cloak"];

function remedyFor({ how, effect }: Attack): Remedy | undefined {
  const grips = effect === "wrap" ? how !== "engulf" : how === "hug" && effect === "physical";
  return grips ? GRIP : REMEDIES[effect];
}

const CANCELLED_BY_MC =
  /^(fire|cold|shock|(\w+ )?poison|drain life|paralysis|tickle|sleep|slime|lycanthropy|stick|teleport)$/;

export const meetsMc = ({ how, effect }: Attack): boolean =>
  CANCELLED_BY_MC.test(effect) && !["gaze", "engulf", "explode"].includes(how);

/** Whether the hero lacks what would stop this attack's effect, if anything would. */
export function isOpenTo({ you }: Scene, attack: Attack): boolean {
  const remedy = remedyFor(attack);
  return !remedy || !you.status.has(remedy[0]);
}

export function remediesIn(scene: Scene): string[] {
  const open = meleeOf(scene).filter((attack) => isOpenTo(scene, attack));
  const needsSight = open.some(({ how, effect }) => how === "gaze" || (how === "explode" && !REMEDIES[effect]));
  return unique(
    present([
      ...open.map((attack) => remedyFor(attack)?.[1]),
      needsSight && "a blindfold",
      canDrown(scene) && "magical breathing",
    ]),
  );
}

export const hasRemedies = (scene: Scene): boolean => meleeOf(scene).some(remedyFor);

const UNTRACKED: Readonly<Record<string, string>> = {
  rust: "rusted armor",
  decay: "rotted armor",
  corrode: "corroded armor",
  disenchant: "disenchanted gear",
  slow: "lost speed",
  famine: "hunger",
  "drain energy": "drained energy",
  "steal intrinsic": "a stolen intrinsic",
  "steal amulet": "a stolen quest item",
  "wound legs": "wounded legs",
  death: "lost maximum HP",
};

export const untrackedIn = (scene: Scene): string[] =>
  unique(present(meleeOf(scene).map(({ effect }) => UNTRACKED[effect])));

/** They never summon (mhitu.c mattacku). */
const LONE_DEMONS = ["balrog", "succubus", "incubus", "amorous demon"];

/** What comes on top of the odds: `near` can kill in the very round that was asked about. */
export function leftOutOf(scene: Scene): { readonly near: string[]; readonly far: string[] } {
  const { monster, status } = scene.foe;
  const has = (how: string): boolean => monster.attacks.some((attack) => attack.how === how);
  const isWhole = !status.has("cancelled");
  const stones = meleeOf(scene).some(({ how, effect }) => how === "gaze" && effect === "petrification");
  const summons =
    hasTrait(monster, "werecreature") || (hasTrait(monster, "demon") && !LONE_DEMONS.includes(monster.name));
  return {
    near: present([
      stones && isWhole && !scene.you.status.has("petrification") && "her gaze, which stones you on sight",
      has("cast") && isWhole && "its spells",
      canDrown(scene) && !status.has("in-water") && "drowning, if it grabs you from water",
      summons && isWhole && "the help that it summons",
    ]),
    far: present([
      has("breath") && isWhole && "its breath at range",
      has("spit") && isWhole && "its spit at range",
      has("weapon") && "what it throws or fires",
      has("passive") && "what it does when you hit it",
      has("explode on death") && "its blast when killed",
      scene.foe.weapon?.item.material === "silver" && "silver damage, if you hate silver",
      has("multiply") && "its copies",
      monster.name === "long worm" && "its tail",
    ]),
  };
}
