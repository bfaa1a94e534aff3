import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

/** A test for each plain question: the command that it runs, or its refusal, must match the pattern. */
export const testHearing = (rows) =>
  test.each(rows)("%s is answered as %s", async (question, wanted) => {
    const { command, error } = await answer(`/ask question:"${question}"`);
    expect(error ?? command).toMatch(wanted);
  });
