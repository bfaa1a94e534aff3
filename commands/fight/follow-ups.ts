// Buttons to each half of the fight, for the same hero.
import type { Context } from "../../src/command/define.ts";
import { formatLine } from "../../src/command/line.ts";
import { present } from "../../src/lists.ts";
import { DEFENSES, WORN } from "../../src/mechanics/attack/fighter.ts";
import type { Duel, FightRules } from "../../src/mechanics/fight/duel.ts";
import { unmodeled } from "../../src/mechanics/threat/round.ts";
import { DEFENDER_STATUS } from "../../src/mechanics/threat/scene.ts";
import type { FollowUp, Scalar } from "../../src/reply/card.ts";

export function followUpsOf({ you, it }: Duel, { shown, commands, game, rules }: Context<FightRules>): FollowUp[] {
  const lineOf = (name: string, words: readonly string[], own: Record<string, Scalar | undefined> = {}): string => {
    const options = commands.find((command) => command.name === name)?.options ?? {};
    const status = String(shown.status)
      .split(",")
      .filter((word) => word === "aggravate" || words.includes(word));
    const shared = Object.entries(shown).filter(([option]) => option in options && !["roll", "seed"].includes(option));
    return formatLine(name, {
      ...Object.fromEntries(shared),
      status: status.join(",") || undefined,
      ...own,
      game: game.id,
    });
  };
  // For /threat, skill is your rank with its weapon.
  const skill = it.weapon && rules.threat.skillAim ? you.skill : undefined;
  return present([
    { label: "Your attack", line: lineOf("attack", [...WORN, ...DEFENSES]) },
    !unmodeled(it.monster) && { label: "Its round", line: lineOf("threat", DEFENDER_STATUS, { hp: you.hp, skill }) },
  ]);
}
