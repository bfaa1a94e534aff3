// fountain.c dowaterdemon.
import type { WaterDemon } from "../../shared/fountain.ts";

export const slashemDemon: WaterDemon = { wishPercent: (depth) => 40 - 5 * depth };
