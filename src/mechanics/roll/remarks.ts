// Dice bots differ on what a modifier means, so a reply says how each one was read.
import { present, unique } from "../../lists.ts";
import { type Faces, MOST_EXPLOSIONS } from "../../odds/die.ts";
import { grouped, quoted } from "../../words.ts";
import { type Notation, type Pool, termsOf } from "./expression.ts";
import { soundsLikeDice } from "./labels.ts";

const facesText = ({ low, high }: Faces): string => unique([low, high]).map(grouped).join(" to ");

function rulesOf({ sides, reroll, explode, keep }: Pool): string[] {
  return present([
    reroll && `A d${sides} that shows ${facesText(reroll)} is rerolled ${reroll.once ? "once" : "until it does not"}.`,
    explode && `A d${sides} that shows ${facesText(explode)} adds another throw, at most ${MOST_EXPLOSIONS} times.`,
    explode && keep && "A die and its added throws are kept or dropped as one.",
  ]);
}

export function remarksOn(notation: Notation): string[] {
  const idle = notation.labels.find(soundsLikeDice);
  const hint = /\b(dis)?adv/i.test(idle ?? "") ? " Advantage is 2d20kh1, and disadvantage 2d20kl1." : "";
  return present([
    idle && `${quoted(idle)} is only a label, and did not change the roll.${hint}`,
    ...unique(termsOf(notation).flatMap((term) => (term.kind === "pool" ? rulesOf(term) : []))),
  ]);
}
