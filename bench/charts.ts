// Resident memory while the pool draws one chart after another.
import { Pool } from "../src/app/pool.ts";
import { Pythia } from "../src/app/pythia.ts";

const [CHARTS, READINGS] = [2000, 5];

export async function charts() {
  const pool = new Pool();
  const pythia = new Pythia({ pool });
  const megabytes = [];
  for (let drawn = 1; drawn <= CHARTS; drawn++) {
    const { picture, error } = await pythia.line(`/roll dice:3d${6 + (drawn % 40)}+${drawn}`, { verb: "chart" });
    if (!picture) throw new Error(error);
    if (drawn % (CHARTS / READINGS) === 0) megabytes.push(Math.round(process.memoryUsage.rss() / 2 ** 20));
  }
  await pool.close();
  console.log(`\nResident MB at each fifth of ${CHARTS} charts: ${megabytes.join(", ")}`);
}
