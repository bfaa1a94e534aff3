// monmove.c onscary. The nemeses are those with MS_NEMESIS in monst.c.
import type { ElberethRules } from "../fear.ts";
import { anyOf, classic, ignoredBy, isHumanClass, isMinotaur, named } from "../fear.ts";

const isNemesis = named(
  ...["Minion of Huhetotl", "Aglaope", "Chromatic Dragon", "The Immortal Rot", "Jaquio", "Seducer Saint"],
  ...["fearful triceratops", "Tara Gilesbie", "Cyclops", "Ixoth", "Maugneshaagar", "Blackbeard's Ghost"],
  ...["Spearathan", "Moby Dick", "Nalzok", "Scorpius", "Elvis Presley", "Alduin", "Lightningrod", "Nihilanth"],
  ...["Count Dracula", "Lord Surtur"],
);

export const slashthem: ElberethRules = {
  ...classic,
  fear: ignoredBy(anyOf(isHumanClass, isMinotaur, isNemesis, named("Cthulhu"))),
};
