// Input as players type it, with what the answer must hold. The cases are model-labelled.

import { describe, expect, test } from "vitest";
import { answer } from "../src/index.ts";
import { faultOf } from "./support/cases.ts";
import { fixtureFiles, readFixture } from "./support/fixtures.ts";

describe.each(fixtureFiles("cases"))("%s", (file) => {
  test.each(readFixture("cases", file))("$command", async (each) => {
    expect(faultOf(each, await answer(each.command))).toBeUndefined();
  });
});
