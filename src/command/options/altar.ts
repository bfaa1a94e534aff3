import type { Listener } from "../../ask/listen.ts";
import * as hero from "./hero.ts";

/** Whose altar a question names. Of a cross-aligned one, any rival will do. */
export const heardAltar: Listener = (heard) => {
  const named =
    /\b(lawful|neutral|chaotic|unaligned|moloch)(?:'s)? (?:high )?(?:altar|temple)|altar (?:is|of|to) (lawful|neutral|chaotic|moloch)/.exec(
      heard.rest,
    );
  if (named) return named[1] ?? named[2];
  const isRival = /cross-? ?aligned altar|convert\w* (an? |the |this |that )?(\S+ )?altar|altar conversion/.test(
    heard.rest,
  );
  return isRival ? (hero.alignment.spec.listener?.(heard) === "lawful" ? "chaotic" : "lawful") : undefined;
};
