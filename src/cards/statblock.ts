// A monster's figures in words.
import { present } from "../lists.ts";
import type { Line } from "../reply/card.ts";
import type { Monster } from "../tables/rows.ts";
import { grouped } from "../words.ts";

export function statBlock(monster: Monster): { lead: string; lines: Line[] } {
  const { difficulty, level, speed, ac, mr, attacks, resists, size, weight, nutrition, experience, alignment } =
    monster;
  return {
    lead: `Difficulty ${difficulty}, level ${level}, speed ${speed}, AC ${ac}, MR ${mr}`,
    lines: present<Line>([
      {
        label: "Attacks",
        text: attacks
          .map(({ how, effect, dice }) => present([effect === "physical" ? how : effect, dice]).join(" "))
          .join(", "),
      },
      resists && { label: "Resists", text: resists.join(", ") },
      {
        label: "Body",
        text: `${size}, weight ${grouped(weight)}, nutrition ${nutrition}, alignment ${alignment}, ${experience} experience`,
      },
    ]),
  };
}
