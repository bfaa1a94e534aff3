import type { Listener } from "../../ask/listen.ts";
import { range } from "../../lists.ts";
import type { Names } from "../kinds.ts";

const LONGEST = 3;

/** The longest run of the question's words that is one of these names. */
export const nameFrom =
  <T>(names: Names<T>): Listener =>
  ({ rest, game }) => {
    const { lexicon } = names.search(game, "");
    const words = rest.split(" ");
    const runs = range(1, LONGEST)
      .reverse()
      .flatMap((length) => words.map((_, i) => words.slice(i, i + length).join(" ")));
    return runs.map((run) => lexicon.known(run)[0]?.name).find(Boolean);
  };
