import type { Command } from "../src/command/define.ts";
import { altar } from "./altar.ts";
import { angel } from "./angel.ts";
import { artifact } from "./artifact.ts";
import { ask } from "./ask.ts";
import { crystalBall } from "./crystal-ball.ts";
import { eat } from "./eat.ts";
import { enchant } from "./enchant.ts";
import { excalibur } from "./excalibur.ts";
import { hallucination } from "./hallucination.ts";
import { help } from "./help.ts";
import { hero } from "./hero.ts";
import { item } from "./item.ts";
import { lightsaber } from "./lightsaber.ts";
import { message } from "./message.ts";
import { monster } from "./monster.ts";
import { pray } from "./pray.ts";
import { price } from "./price.ts";
import { roll } from "./roll.ts";
import { sacrifice } from "./sacrifice.ts";
import { settings } from "./settings.ts";
import { wish } from "./wish.ts";

/** Every command, in the order in which help lists them. */
export const COMMANDS: readonly Command[] = [
  ask,
  sacrifice,
  altar,
  pray,
  eat,
  wish,
  enchant,
  excalibur,
  crystalBall,
  hallucination,
  angel,
  lightsaber,
  monster,
  item,
  artifact,
  price,
  message,
  roll,
  hero,
  settings,
  help,
].flat();
