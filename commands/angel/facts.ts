import { among, CORE_GAMES, type Facts } from "../../src/command/info.ts";
import type { Game } from "../../src/games/games.ts";
import { NEWEST_GAME } from "../../src/games/games.ts";
import { unique } from "../../src/lists.ts";
import { randomAngels } from "../../src/mechanics/angel/games.ts";
import { missileDice } from "../../src/mechanics/angel/missile.ts";
import { ARTIFACT_ONE_IN, REFLECTION_ONE_IN, WORTHY_RECORD } from "../../src/mechanics/angel/spawn.ts";
import { amount, odds } from "../../src/reply/numbers.ts";
import { listed } from "../../src/words.ts";

export function angelFacts(game: Game): Facts {
  const is = among(game);
  const core = is(...CORE_GAMES);
  const geared = randomAngels.has(game);
  // Where the gear has not been examined, no fact below draws on these.
  const rules = randomAngels.rulesIn(geared ? game : NEWEST_GAME);
  const { level, enchantmentToHit } = game.tables.monster("Angel");
  const arms = unique(rules.arms);
  const weapons = arms.map(({ weapon, enchantment }) => `${weapon} (+${amount(enchantment).replace("to ", "to +")})`);
  const artifacts = arms.map(({ weapon, artifacts }) => `a ${weapon} becomes ${listed(artifacts, "or")}`);
  return {
    "where found": [
      core && "Rare at random, and never in Gehennom. The Astral Plane has Angels of all three gods and of Moloch.",
      core && "An angry god may send one, but only a lawful god.",
      geared &&
        rules.mayServeAGod &&
        "1 random Angel in 3 serves a god. It is peaceful 2 times in 3 if that god is yours, else 1 in 3.",
      geared &&
        `${rules.mayServeAGod ? "Any other" : "It"} is peaceful exactly when you are lawful with a record of 0 or more.`,
      core &&
        `Reach the Astral Plane with a record of ${WORTHY_RECORD} or more and a guardian joins you. Conflict, then or later, swaps it for ${amount(rules.hostilesForConflict)} hostile ones.`,
      is("3.6.7", "5.0.0") && "An animated statue of one becomes a human zombie.",
      core && `Creating one in wizard mode gives a human zombie${is("3.6.7", "5.0.0") ? ", unless you force it" : ""}.`,
    ],
    "how it works": [
      geared &&
        `It has a blessed erodeproof ${listed(weapons, "or")}, and an uncursed erodeproof +0 shield: of reflection 1 time in ${REFLECTION_ONE_IN}, else large.`,
      core &&
        `In melee its missile does ${missileDice(level, rules)}d6 at level ${level} and fizzles ${odds(rules.fizzle(level, false))}. Magic resistance stops it; reflection does not${rules.halfSpellHelps ? "; half spell damage halves it" : ", nor does half spell damage help"}.`,
      core && "At range it is a 2d6 ray, fired on 2 turns in 3 when you are lined up.",
      core &&
        "It flies, sees invisible and follows you between levels. It leaves no corpse, and you cannot genocide it or polymorph into it.",
    ],
    artifacts: [geared && `1 time in ${ARTIFACT_ONE_IN}, ${listed(artifacts)}, unless that one exists.`],
    tactics: [
      core &&
        "Have magic resistance before you melee one. Death rays do nothing, and its MR and shield blunt other wands.",
      core && "It resists cold and shock, so Fire Brand, Stormbringer or a skilled fireball serve best.",
      core && "On the Astral Plane, hurry: a cockatrice corpse or a wand of teleportation beats a fight.",
      core &&
        `Hold off conflict until your guardian is dead. ${is("5.0.0") ? "Whether it resists is a roll of your Charisma and level against its level" : "Its MR can delay its leaving"}, so do not count on that.`,
    ],
    "in this game": [
      enchantmentToHit !== undefined && `Only a +${enchantmentToHit} or better weapon hurts it.`,
      is("5.0.0") &&
        "Demonbane still turns up, as a mace; the wiki's note says that only Sunsword can. A neutral or chaotic god's minion has neither.",
      is("5.0.0") && "If you never had a pet, the guardian is peaceful, not tame.",
      is("3.4.3", "slashem") && "No random Angel serves a god; the wiki's 1 in 3 came with 3.6.",
      is("unnethack") && "Angels and major demons attack each other on sight.",
      is("splicehack") && "Angel was once a starting race here, but is not now.",
      !geared && "Its gear and behavior have not been examined in this game.",
    ],
  };
}
