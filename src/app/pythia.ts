import { COMMANDS } from "../../commands/index.ts";
import { Answerer, type Setup } from "./answerer.ts";

/** The whole bot, without a front end. */
export class Pythia extends Answerer {
  constructor(setup?: Setup) {
    super(COMMANDS, setup);
  }
}
