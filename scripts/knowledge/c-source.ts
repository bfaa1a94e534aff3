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
const LITERAL = /"(?:\\.|[^"\\\n])*"/g;
const LONG_STRING = /(--|map\s*[(=]\s*)?\[\[([\s\S]*?)\]\]/g;
/** A name in the Quest's text, such as %l for the leader, with the letter that inflects it. */
const QUEST_CODE = /%(?:[dlno][HhIiJj]|[a-zA-Z][AaCPpSst]?)/g;

/** A final s is dropped and a final er set apart, as the games add them to other strings. */
const tokensOf = (text: string): string[] =>
  (
    text
      .toLowerCase()
      .replaceAll("'", "")
      .replace(/(?<=[a-z]{4})ers?\b/g, " er")
      .match(/[a-z]+|\0/g) ?? []
  ).map((word) => (GLUE.has(word) ? word : word.replace(/(?<=..)(?:ie|e)?s$|(?<=..)[ye]$/, "")));
const isGlue = (token: string): boolean => token === SLOT || GLUE.has(token) || GLUE.has(`${token}e`);

/** The strings of some code. Adjacent ones are one, as in C. */
const literalsOf = (code: string): string[] =>
  (code.match(/(?:"(?:\\.|[^"\\\n])*"\s*)+/g) ?? []).map((run) =>
    (run.match(LITERAL) ?? []).map((each) => each.slice(1, -1)).join(""),
  );

/** The strings that a C file makes as it runs, each from strings that the code at that place names. */
function madeAtRunTime(code: string): string[] {
  const tables = new Map<string, string[]>();
  for (const [, name = "", body = ""] of code.matchAll(/(\w+)\[\w*\]\s*=\s*\{([\s\S]*?)\}\s*[;,]/g))
    tables.set(name, literalsOf(body));
  const namedIn = (part: string): string[] => [
    ...literalsOf(part),
    ...(part.replace(LITERAL, "").match(/\w+(?=\[)/g) ?? []).flatMap((name) => tables.get(name) ?? []),
  ];
  const made: string[] = [];
  for (const block of code.split(/^\}/m)) {
    const statements = block.match(/(?:"(?:\\.|[^"\\\n])*"|[^;])+/g) ?? [];
    statements.forEach((statement, at) => {
      // A word joined at a %s that touches a letter: "un" in "%slucky", "r muscles" in "You%s".
      for (const format of literalsOf(statement))
        for (const { index } of format.matchAll(/(?<=[A-Za-z])%s|%s(?=[a-z])/g))
          for (const text of namedIn(statement))
            if (text !== format) made.push(format.slice(0, index) + text + format.slice(index + 2));
      // An ending put on what the statement before copied.
      const [, buffer, ending] = /Strcat\((\w+), "([a-z]+)"\)/.exec(statement) ?? [];
      const before = statements[at - 1] ?? "";
      if (ending && before.includes(`Strcpy(${buffer},`)) made.push(...namedIn(before).map((text) => text + ending));
      // A word swapped for another in one of the function's strings.
      const [, old, fresh = ""] = /strsubst\(.*,\s*"([^"]+)",\s*"([^"]*)"\)/s.exec(statement) ?? [];
      if (old)
        for (const text of namedIn(block)) if (text !== old && text.includes(old)) made.push(text.replace(old, fresh));
    });
  }
  return made;
}

/** What a file can print. The Quest's text counts only by whole lines or whole speeches, with a slot for each name. */
function stringsOf(file: string, text: string): string[] {
  const speeches: string[] = [];
  let rest = text;
  if (file === "quest.txt") {
    for (const [, speech = ""] of text.matchAll(/^%C.*\n([\s\S]*?)^%E/gm)) speeches.push(speech.replace(/^#.*/gm, ""));
    rest = "";
  } else if (file.endsWith(".lua"))
    rest = text.replace(LONG_STRING, (_, unprinted: string | undefined, speech: string) => {
      if (!unprinted) speeches.push(speech);
      return ";";
    });
  const code = rest.replace(/\\\n/g, "").replace(/\/\*[\s\S]*?\*\/|'(?:\\.|[^\\'\n])'|("(?:\\.|[^"\\\n])*")/g, "$1");
  const lines = speeches.flatMap((speech) => [speech, ...speech.split("\n")]);
  const literals = [...literalsOf(code), ...(file.endsWith(".c") ? madeAtRunTime(code) : [])].map((each) =>
    each.replace(/\\[nt]/g, " "),
  );
  if (/^quest\.(?:txt|lua)$/.test(file))
    return [...lines, ...literals].map((each) => each.replace(QUEST_CODE, ` ${SLOT} `));
  return [...lines, ...literals.flatMap((each) => each.split(BREAK))];
}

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
    const pieces = new Set(stringsOf(file, this.text(file)).map((piece) => tokensOf(piece).join(" ")));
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
