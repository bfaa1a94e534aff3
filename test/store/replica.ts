import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { PATIENT } from "./stores.ts";

export const CAN_FILL_DISK = spawnSync("prlimit", ["--version"]).status === 0;

/** Call once in a test file. It gives a way to start a store in another process, through a `wrapper` command if any. */
export function replicas() {
  // Beside the built bot, where the store looks for its thread.
  const outfile = `dist/replica-${randomUUID()}.mjs`;
  const options = { outfile, bundle: true, packages: "external", platform: "node", format: "esm" };
  beforeAll(async () => void (await build({ entryPoints: ["test/store/replica-process.ts"], ...options })));
  afterAll(() => rmSync(outfile));

  return (url, { limits, wrapper = [] } = {}) => {
    const [program, ...args] = [...wrapper, process.execPath, outfile, url, JSON.stringify({ ...PATIENT, ...limits })];
    const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit", "ipc"] });
    const ended = new Promise((resolve) => child.once("exit", () => resolve({ isKilled: true })));
    const waiting = [];
    child.on("message", ({ id, ...outcome }) => waiting[id](outcome));
    const kill = async () => {
      child.kill("SIGKILL");
      await ended;
    };
    onTestFinished(kill);
    return {
      kill,
      /** Resolves to `{ result }`, `{ error }` or `{ isKilled }`. */
      call(method, ...args) {
        const answer = new Promise((resolve) => child.send({ id: waiting.push(resolve) - 1, method, args }, () => {}));
        return Promise.race([answer, ended]);
      },
      /** The system refuses the process's writes beyond this offset in any file, as it does on a full disk. */
      limitFiles: (bytes) => execFileSync("prlimit", [`--pid=${child.pid}`, `--fsize=${bytes}:`]),
    };
  };
}
