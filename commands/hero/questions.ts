import type { Asked } from "../../src/ask/listen.ts";
import { splitStatusLine } from "../../src/hero/status-line.ts";

/** A pasted status line is shown as it was read. Only /hero set saves it. */
export const asked: Asked = {
  examples: [],
  form: ({ original }) => (splitStatusLine(original) ? { "status-line": original } : undefined),
};
