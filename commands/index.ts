import { type Command, GROUPS } from "../src/command/define.ts";
import { familyOf } from "../src/command/line.ts";
import * as list from "./list.ts";

const rank = ({ group }: Command): number => GROUPS.indexOf(group ?? "Anything");
const family = ({ name }: Command): string => familyOf(name);

/** In the order in which help lists them: by group, then by name. */
export const COMMANDS: readonly Command[] = Object.values<Command | Command[]>(list)
  .flat()
  .sort((a, b) => rank(a) - rank(b) || (family(a) < family(b) ? -1 : Number(family(a) > family(b))));
