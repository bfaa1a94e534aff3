// What dist/pythia.cjs holds. Each part runs only when it is asked for.
export const cli = () => import("./cli.ts");
export const library = () => import("./index.ts");
export const worker = () => import("./app/worker.ts");
export const rehearsal = () => import("./rehearsal.ts");
