import type { Command } from "../src/command/define.ts";
import { angel } from "./angel.ts";
import { artifact } from "./artifact.ts";
import { crystalBall } from "./crystal-ball.ts";
import { hallucination } from "./hallucination.ts";
import { help } from "./help.ts";
import { item } from "./item.ts";
import { lightsaber } from "./lightsaber.ts";
import { monster } from "./monster.ts";
import { price } from "./price.ts";
import { roll } from "./roll.ts";
import { sacrifice } from "./sacrifice.ts";

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly Command[] = [
  sacrifice,
  crystalBall,
  hallucination,
  angel,
  lightsaber,
  monster,
  item,
  artifact,
  price,
  roll,
  help,
].flat();
