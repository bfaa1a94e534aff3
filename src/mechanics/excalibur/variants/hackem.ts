// fountain.c dipfountain and trap.c erode_obj.
import type { ExcaliburRules } from "../excalibur.ts";
import { evilhack, RUSTED_AWAY } from "./evilhack.ts";

const { driesUp: _, ...inherited } = evilhack;

export const hackem = {
  ...inherited,
  rustThrough: () => RUSTED_AWAY,
  exceptions: ["Once crowned, any lawful hero counts as a Knight.", ...evilhack.exceptions],
} satisfies Partial<ExcaliburRules>;
