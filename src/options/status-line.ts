// Reads a hero from the game's status lines, as 3.4.3, 3.6 and 5.0 print them (botl.c).
import { lazy } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { readData } from "../tables/tables.ts";

/** Each role's rank titles, from role.c of the core games. */
const ranks = lazy(() => Object.entries(JSON.parse(readData("ranks.json")) as Record<string, string[]>));

const NUMBERS = {
  // "HD" stands in its place while polymorphed, and is not the hero's level.
  level: /\b(?:Xp|Exp|XL):(\d+)/i,
  turn: /\bT:(\d+)/,
  int: /\bIn:(\d+)/i,
  charisma: /\bCh:(\d+)/i,
} as const;

/** A name can hold "the" too, so the title is the longest one that ends the part before the attributes. */
function roleOf(line: string, roles: readonly string[]): string | undefined {
  const heading =
    line
      .split(/\bSt:/)[0]
      ?.replace(/[\s\]]+$/, "")
      .toLowerCase() ?? "";
  const fits = ranks()
    .filter(([role]) => roles.includes(role))
    .flatMap(([role, titles]) =>
      titles.filter((title) => heading.endsWith(` the ${title.toLowerCase()}`)).map((title) => ({ role, title })),
    );
  const [best, rival] = fits.sort((a, b) => b.title.length - a.title.length);
  return best?.title === rival?.title ? undefined : best?.role;
}

export function parseStatusLine(pasted: string, roles: readonly string[]): Record<string, Scalar> {
  const line = pasted.replace(/`|\\n/g, " ");
  const found: Record<string, Scalar> = {};
  for (const [name, pattern] of Object.entries(NUMBERS)) {
    const digits = pattern.exec(line)?.[1];
    if (digits) found[name] = Number(digits);
  }
  if (!Object.keys(found).length) {
    const problem = "status-line: paste the game's two bottom lines, with fields such as In:9, Xp:4 or T:2750.";
    throw new Refusal(problem, { options: ["status-line"] });
  }
  const role = roleOf(line, roles);
  const alignment = /\b(Lawful|Neutral|Chaotic)\b/i.exec(line.slice(Math.max(0, line.search(/\bSt:/))))?.[1];
  return { ...found, ...(role && { role }), ...(alignment && { alignment: alignment.toLowerCase() }) };
}
