// Discord allows a command 25 options. A rare one beyond them is written inside another, as in status:"crowned, fed 3".
import { oncePer } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Question } from "./line.ts";

const foldsOf = oncePer(({ options }: Question["command"]) =>
  Object.entries(options).flatMap(([name, { spec }]) =>
    spec.foldedInto ? { name, host: spec.foldedInto, pattern: new RegExp(`\\b${name}\\b[ :=]*([^\\s,;]*)`, "i") } : [],
  ),
);

/** Takes the folded options out of those that hold them. */
export function unfolded({ command, given }: Question): Question["given"] {
  let whole = given;
  for (const { name, host, pattern } of foldsOf(command)) {
    if (whole[host] === undefined) continue;
    const text = String(whole[host]);
    const found = pattern.exec(text);
    if (!found) continue;
    if (name in given) throw new Refusal(`${name} is given twice: by itself, and in ${host}.`, { options: [host] });
    const rest = text.replace(found[0], "").replace(/^[\s,;]+|[\s,;]+$/g, "");
    whole = { ...whole, [name]: found[1] ?? "", [host]: rest || "none" };
  }
  return whole;
}
