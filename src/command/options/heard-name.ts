import type { Listener } from "../../ask/listen.ts";
import type { Names } from "../kinds.ts";

const LONGEST = 3;

/** The longest run of the question's words that is one of these names. */
export const nameFrom =
  <T>(names: Names<T>): Listener =>
  ({ rest, game }) => {
    const { lexicon } = names.search(game, "");
    const words = rest.split(" ");
    for (let length = Math.min(LONGEST, words.length); length > 0; length--)
      for (let i = 0; i < words.length; i++) {
        const [found] = lexicon.known(words.slice(i, i + length).join(" "));
        if (found) return found.name;
      }
    return undefined;
  };
