import { among, type Facts } from "../../src/command/info.ts";
import type { Game } from "../../src/games/games.ts";
import { CORE_GAMES, VANILLA } from "../../src/games/games.ts";
import { unique } from "../../src/lists.ts";
import { guardians, missiles, randomAngels } from "../../src/mechanics/angel/games.ts";
import { WORTHY_RECORD } from "../../src/mechanics/angel/guardian.ts";
import { missileDice } from "../../src/mechanics/angel/missile.ts";
import { REFLECTING, type SpawnRules } from "../../src/mechanics/angel/rules.ts";
import { ARTIFACT_ONE_IN } from "../../src/mechanics/angel/spawn.ts";
import { Odds } from "../../src/odds/odds.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { capitalized, listed } from "../../src/words.ts";
import { weaponsText } from "./card.ts";
import { defenses } from "./missile-card.ts";
import type { POINTS } from "./questions.ts";

function shieldsText({ arms }: SpawnRules): string {
  const shields = Odds.even(arms).flatMap(({ shields }) => Odds.even(shields));
  return shields
    .ranked()
    .map(([name, chance]) => `${name === REFLECTING ? "of reflection" : name} ${odds(chance)}`)
    .join(", ");
}

function artifactsText({ arms, onlyLawfulBearArtifacts }: SpawnRules): string {
  const changes = unique(arms.map(({ weapon }) => weapon)).map((name) => {
    const artifacts = unique(arms.filter(({ weapon }) => weapon === name).flatMap((each) => each.artifacts));
    return `a ${name} becomes ${listed(
      artifacts.filter((artifact) => artifact !== "none"),
      "or",
    )}`;
  });
  const artifact = Odds.even(arms)
    .flatMap(({ artifacts }) => Odds.even(artifacts))
    .chance((name) => name !== "none");
  const oneIn = (ARTIFACT_ONE_IN * Number(artifact.outOf)) / Number(artifact.ways);
  const minions = onlyLawfulBearArtifacts ? " A neutral or chaotic god's minion never has one." : "";
  return `1 time in ${oneIn}, ${listed(changes)}, unless that one exists.${minions}`;
}

export function angelFacts(game: Game): Facts<keyof typeof POINTS> {
  const is = among(game);
  const core = is(...CORE_GAMES);
  const rules = randomAngels.rulesIn(game);
  const guardian = guardians.entry(game)?.rules;
  const missile = missiles.entry(game)?.rules;
  const { level, enchantmentToHit } = game.tables.monster("Angel");
  return {
    "where found": [
      [
        "finding",
        core && "Rare at random, and never in Gehennom. The Astral Plane has Angels of all three gods and of Moloch.",
      ],
      ["gods", core && "An angry god may send one, but only a lawful god."],
      rules.mayServeAGod &&
        "1 random Angel in 3 serves a god. It is peaceful 2 times in 3 if that god is yours, else 1 in 3.",
      `${rules.mayServeAGod ? "Any other" : "It"} is peaceful exactly when you are lawful with a record of 0 or more.`,
      [
        "guardian",
        guardian &&
          `Reach the Astral Plane with a record of ${WORTHY_RECORD} or more and a guardian joins you. Conflict${guardian.leavesOnConflict ? ", then or later," : " on arrival"} swaps it for ${amount(guardian.hostilesForConflict)} hostile ones.`,
      ],
      // makemon.c makemon
      [
        "renegades",
        is("3.6.7", "5.0.0") && "A renegade serves your god but is hostile, or serves another god but is peaceful.",
      ],
      ["statues", is("3.6.7", "5.0.0") && "An animated statue of one becomes a human zombie."],
      core && `Creating one in wizard mode gives a human zombie${is("3.6.7", "5.0.0") ? ", unless you force it" : ""}.`,
    ],
    "how it works": [
      `Its weapon: ${weaponsText(Odds.even(rules.arms))}. Its shield: ${shieldsText(rules)}.`,
      [
        "gear",
        is(...CORE_GAMES, "unnethack") &&
          "The weapon is blessed and erodeproof; the shield is uncursed, erodeproof and +0.",
      ],
      missile &&
        `In melee its missile does ${missileDice(level, missile)}d6 at level ${level} and fizzles ${odds(missile.fizzle(level, false))}. ${defenses(missile)}`,
      core && "At range it is a 2d6 ray, fired on 2 turns in 3 when you are lined up.",
      core &&
        "It flies, sees invisible and follows you between levels. It leaves no corpse, and you cannot genocide it.",
      ["polymorph", core && "You cannot polymorph into one."],
      // mon.c mm_aggression
      ["grudges", is(...VANILLA) && "Angels and demons bear each other no grudge."],
      // dog.c tamedog
      [
        "taming",
        core &&
          "Taming magic works on one that fails to resist, but never on a god's minion, such as those of the Astral Plane.",
      ],
    ],
    artifacts: [artifactsText(rules), randomAngels.entry(game)?.caveat],
    tactics: [
      ["fighting", core && "It resists cold and shock, so Fire Brand, Stormbringer or a skilled fireball serve best."],
      [
        "fighting",
        core &&
          "Have magic resistance before you melee one. Death rays do nothing, and its MR and shield blunt other wands.",
      ],
      core && "On the Astral Plane, hurry: a cockatrice corpse or a wand of teleportation beats a fight.",
      [
        "guardian",
        core &&
          `Hold off conflict until your guardian is dead. ${is("5.0.0") ? "Whether it resists is a roll of your Charisma and level against its level" : "Its MR can delay its leaving"}, so do not count on that.`,
      ],
    ],
    "in this game": [
      enchantmentToHit !== undefined && `Only a +${enchantmentToHit} or better weapon hurts it.`,
      is("5.0.0") && "Demonbane still turns up, as a mace; the wiki's note says that only Sunsword can.",
      guardian?.petless === "peaceful" && "If you never had a pet, the guardian is peaceful, not tame.",
      guardian?.petless === "none" && "If you never had a pet, no guardian comes.",
      ["guardian", !guardian && `There is no guardian Angel: ${guardians.about.instead?.[game.id]}.`],
      !missile && `${capitalized(missiles.about.instead?.[game.id] ?? "")}, not magic missiles.`,
      !rules.mayServeAGod && "No random Angel serves a god; the wiki's 1 in 3 came with 3.6.",
      ["grudges", is("slashem") && "Angels and demons attack each other on sight."],
      ["grudges", is("unnethack") && "Angels and major demons attack each other on sight."],
      is("splicehack") && "Angel was once a starting race here, but is not now.",
    ],
  };
}
