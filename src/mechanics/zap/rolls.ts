// Whether magic hits, and whether the monster shrugs it off.
import { clamp, range } from "../../lists.ts";
import { Chance } from "../../odds/chance.ts";
import { hasTrait } from "../../tables/rows.ts";
import { resists } from "../monster/resistance.ts";
import type { SpellRank } from "../spell/chance.ts";
import type { Caster, Zap } from "./rules.ts";

const AIM: Readonly<Record<SpellRank, number>> = { unskilled: -4, basic: 0, skilled: 2, expert: 3 };

/** zap.c spell_hit_bonus */
const aimOf = ({ skill, dexterity }: Caster): number =>
  AIM[skill] + (dexterity < 8 ? Math.floor(dexterity / 2) - 4 : Math.max(0, dexterity - 14));

/** zap.c bhitm */
export const boltHits = ({ ac }: Zap): Chance => Chance.of(clamp(9 + ac, 0, 20), 20);

/** zap.c zap_hit. One roll in 20 is a d10 against the whole armor class; the others weaken a negative one. */
export function rayHits(zap: Zap): Chance {
  const aim = zap.source === "spell" ? aimOf(zap) : 0;
  const armors = zap.ac < 0 ? range(zap.ac, -1) : [zap.ac];
  const usual = armors.reduce((ways, ac) => ways + clamp(16 + ac + aim, 0, 19), 0);
  return Chance.of(10 * usual + armors.length * clamp(zap.ac + aim - 1, 0, 10), 200 * armors.length);
}

/** zap.c resist. explode.c takes a wand's blast for a spell's. */
export function resistChance({ source, effect, level, monster }: Zap, monsterLevel: number): Chance {
  const attack = source === "spell" || effect.kind === "blast" ? level : source === "wand" ? 12 : 9;
  const defense = monsterLevel < 1 && hasTrait(monster, "player monster") ? level : clamp(monsterLevel, 1, 50);
  const faces = 100 + attack - defense;
  return Chance.of(Math.min(monster.mr, faces), faces);
}

/** Why the effect can do nothing to this monster, to follow its name. */
export function immunityOf({ effect, monster, source, game }: Zap): string | undefined {
  const is = (trait: string): boolean => hasTrait(monster, trait);
  const magic = (): string | undefined => (resists(monster, "magic", game) ? "has magic resistance" : undefined);
  switch (effect.kind) {
    case "ray":
    case "blast":
    case "barrage":
      if (effect.element === "magic") return magic();
      return resists(monster, effect.element, game) ? `resists ${effect.element}` : undefined;
    case "sleep":
      return resists(monster, "sleep", game) ? "resists sleep" : undefined;
    case "death":
      if (!resists(monster, "death", game)) return undefined;
      if (monster.name === "Death") return "is only healed and strengthened by it";
      return is("nonliving") ? "is not alive" : is("demon") ? "is a demon" : (magic() ?? "resists death");
    case "bolt":
    case "polymorph":
      return magic();
    case "turning":
      return is("undead") ? undefined : "is not undead";
    case "fear":
      return source === "wand" && is("undead") ? "is undead" : undefined;
    case "taming":
      return ["Wizard of Yendor", "Medusa"].includes(monster.name) || is("wants the quest artifact")
        ? "can be neither tamed nor pacified"
        : undefined;
    default:
      return undefined;
  }
}
