// Looks in a game's source for a cited function, and for the pieces from which it prints a message.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Words that the games' helpers add, such as You_feel(), body_part() and vtense(). */
const GLUE = new Set(
  "you your youre feel hear see the a an there it its is are has have cant of neck head hand fing leg feet foot eye face body stomach hair blood lung spine arm nose toe floor amb er black blue light golden green orange purple red silv white".split(
    " ",
  ),
);
const SLOT = "\0";
const BREAK = /%[-+ 0-9.*]*l*[a-z]/;

/** A final s is dropped and a final er set apart, as the games add them to other strings. */
const tokensOf = (text: string): string[] =>
  (
    text
      .toLowerCase()
      .replaceAll("'", "")
      .replace(/(?<=[a-z]{4})er\b/g, " er")
      .match(/[a-z]+|\0/g) ?? []
  ).map((word) => (GLUE.has(word) ? word : word.replace(/(?<=..)(?:ie|e)?s$|(?<=..)[ye]$/, "")));
const isGlue = (token: string): boolean => token === SLOT || GLUE.has(token) || GLUE.has(`${token}e`);

export class GameSource {
  private readonly texts = new Map<string, string>();
  private readonly pieces = new Map<string, Set<string>>();

  constructor(private readonly folder: string) {}

  private text(file: string): string {
    if (!this.texts.has(file)) {
      const path = ["src", "include", "dat"].map((part) => join(this.folder, part, file)).find(existsSync);
      this.texts.set(file, path ? readFileSync(path, "latin1") : "");
    }
    return this.texts.get(file) ?? "";
  }

  /** The files of a citation such as "read.c seffects|seffect_fire" in which it holds. A file may stand alone. */
  filesOf(citation: string): string[] {
    const [files = "", names] = citation.split(" ");
    const defines = new RegExp(
      `^(?:#\\s*define\\s+|[^\\s/].*?[\\s*]|\\s*[^\\s(]*\\}?\\s*\\*?(?:const )?(?=\\w+\\[))?(?:${names})\\s*[([=\\s]`,
      "m",
    );
    return files.split("|").filter((file) => this.text(file) && (!names || defines.test(this.text(file))));
  }

  private piecesOf(file: string): Set<string> {
    const known = this.pieces.get(file);
    if (known) return known;
    const code = this.text(file)
      .replace(/\\\n/g, "")
      .replace(/\/\*[\s\S]*?\*\/|'(?:\\.|[^\\'\n])'|("(?:\\.|[^"\\\n])*")/g, "$1");
    const literals = (code.match(/(?:"(?:\\.|[^"\\\n])*"\s*)+/g) ?? []).map((run) =>
      (run.match(/"(?:\\.|[^"\\\n])*"/g) ?? []).map((each) => each.slice(1, -1)).join(""),
    );
    const pieces = new Set(
      literals.flatMap((text) => text.replace(/\\[nt]/g, " ").split(BREAK)).map((piece) => tokensOf(piece).join(" ")),
    );
    this.pieces.set(file, pieces);
    return pieces;
  }

  /** Whether whole strings of these files, slots and glue make up the message, and not single words alone. */
  prints(message: string, files: readonly string[]): boolean {
    const tokens = tokensOf(message.replace(/\{\w+\}/g, ` ${SLOT} `));
    const sets = files.map((file) => this.piecesOf(file));
    // The longest string used on the way to each position, where it can be reached.
    const reached: (number | undefined)[] = [0];
    tokens.forEach((token, start) => {
      const longest = reached[start];
      if (longest === undefined) return;
      const reach = (end: number, length: number): void => {
        reached[end] = Math.max(reached[end] ?? 0, longest, length);
      };
      if (isGlue(token)) reach(start + 1, 0);
      for (let end = start + 1; end <= tokens.length; end++)
        if (sets.some((set) => set.has(tokens.slice(start, end).join(" ")))) reach(end, end - start);
    });
    return (reached[tokens.length] ?? 0) >= (tokens.filter((token) => !isGlue(token)).length > 3 ? 2 : 1);
  }
}
