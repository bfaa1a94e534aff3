// Two processes make random changes at once, while things go wrong. What the database then holds must be what
// some order of the confirmed changes gives, with any of the unknown ones and none of the refused.
import { setTimeout as sleep } from "node:timers/promises";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { range } from "../../src/lists.ts";
import { relayTo } from "./relay.ts";
import { CAN_FILL_DISK, replicas } from "./replica.ts";
import { DATABASES, OWNERS } from "./stores.ts";

const SEED = process.env.STORE_SEED ?? "1";
const ROUNDS = Number(process.env.STORE_ROUNDS ?? 40);
const NAMES = ["level", "int", "luck", "turn"];
const limits = { lock: 150 };

const start = replicas();

function applied(state, { forget, save }) {
  const kept = Object.entries(state).filter(([name]) => forget !== "all" && !forget.includes(name));
  return { ...Object.fromEntries(kept), ...save };
}

/** Every state that the changes may have left. */
function possible(state, changes) {
  const onward = changes.flatMap((next) =>
    possible(
      applied(state, next.change),
      changes.filter((other) => other !== next),
    ),
  );
  return changes.some(({ verdict }) => verdict === "saved") ? onward : [state, ...onward];
}

function verdictOf({ error, isKilled }) {
  if (isKilled || /unknown whether/.test(error)) return "unknown";
  if (error) expect(error).toMatch(/was not saved/);
  return error ? "refused" : "saved";
}

for (const { kind, fresh, isSkipped } of DATABASES) {
  const title = `${kind} holds what was confirmed and nothing that was refused (seed ${SEED})`;
  test.skipIf(isSkipped)(title, { timeout: ROUNDS * 3000 }, async () => {
    const random = seedrandom(SEED);
    const below = (n) => Math.floor(random() * n);
    const some = (list) => list.filter(() => below(2));
    const database = await fresh();
    const relay = database.path ? undefined : await relayTo(database.url);
    const launch = async () => {
      const replica = start(relay?.url ?? database.url, { limits });
      expect(await replica.call("open")).toEqual({});
      return replica;
    };
    const processes = await Promise.all([launch(), launch()]);

    // Each is given the round's work to run, and a process and a moment to strike.
    const locked = (what, isBrief) => async (work, _, ms) => {
      const release = await database.lock(what);
      const done = work();
      await (isBrief ? sleep(ms) : done);
      await Promise.all([release(), done]);
    };
    const faults = [
      (work) => work(),
      locked("writes", false),
      locked("writes", true),
      locked("everything", true),
      async (work, victim, ms) => {
        await Promise.all([work(), sleep(ms).then(processes[victim].kill)]);
        processes[victim] = await launch();
      },
    ];
    if (relay) {
      faults.push((work, _, ms) => Promise.all([work(), sleep(ms).then(relay.cut)]));
      faults.push(async (work) => {
        relay.losesCommit = true;
        await work();
        relay.losesCommit = false;
      });
    } else if (CAN_FILL_DISK) {
      faults.push(async (work, victim, ms) => {
        processes[victim].limitFiles(ms * 1500);
        await work();
        processes[victim].limitFiles("unlimited");
      });
    }

    let serial = 0;
    const randomChange = () => ({
      forget: [[], [], "all", some(NAMES)][below(4)],
      save: Object.fromEntries((below(4) ? some(NAMES) : []).map((name) => [name, ++serial])),
    });
    const counts = { saved: 0, refused: 0, unknown: 0 };
    let states = OWNERS.map(() => ({}));
    for (const round of range(1, ROUNDS)) {
      const changes = OWNERS.flatMap((owner) =>
        range(1, 3).map(() => ({ owner, by: below(2), change: randomChange() })),
      );
      const attempt = async (entry) => {
        entry.verdict = verdictOf(await processes[entry.by].call("change", entry.owner, entry.change));
        counts[entry.verdict]++;
      };
      // The first rounds meet each fault in turn, so that none is missed.
      const fault = faults[round < faults.length ? round : below(faults.length)];
      await fault(() => Promise.all(changes.map(attempt)), below(2), below(25));

      const rows = await database.rows();
      states = OWNERS.map((owner, index) => {
        const found = rows.filter((row) => row.owner === owner).map(({ name, value }) => [name, JSON.parse(value)]);
        const made = changes.filter((entry) => entry.owner === owner && entry.verdict !== "refused");
        const story = `round ${round}: ${JSON.stringify([states[index], changes])}`;
        expect(possible(states[index], made), story).toContainEqual(Object.fromEntries(found));
        return Object.fromEntries(found);
      });
      // A read may fail, but must not be wrong.
      for (const replica of processes)
        expect([states, undefined]).toContainEqual((await replica.call("recall", OWNERS)).result);
    }
    if (process.env.STORE_ROUNDS) console.log(kind, counts);
    expect(Math.min(counts.saved, counts.refused)).toBeGreaterThan(0);
  });
}
