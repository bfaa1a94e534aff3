// Reading the files of data/. The tests validate every one, so loading need not.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { lazy } from "../lists.ts";
import { ROOT } from "../root.ts";

const folder = lazy(() => fileURLToPath(new URL("data/", ROOT)));

export const dataFile = (path: string): string => folder() + path;

export const readData = (path: string): string => readFileSync(dataFile(path), "utf8");

/** The rows of a file with one JSON record a line. */
export const readRows = <Row>(path: string): Row[] =>
  JSON.parse(`[${readData(path).trim().replaceAll("\n", ",")}]`) as Row[];
