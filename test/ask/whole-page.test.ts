import { expect, test } from "vitest";
import { answer } from "../../src/index.ts";

const ask = (question) => answer(`/ask ${question}`);
const NO_FACT = "no fact on just that";

test.each([
  ["are there angels of moloch", "and of Moloch"],
  ["can a shopkeeper bless a potion of hallucination in slashem", "1 time in 4"],
])("%s: a fact from anywhere on the page follows the lead", async (question, fact) => {
  const { line } = await ask(question);
  expect(line).toContain(fact);
  expect(line).not.toMatch(new RegExp(`•|${NO_FACT}`));
});

test.each(["does a lightsaber work underwater", "can you throw a lightsaber"])(
  "%s: the general card says first that it is no answer",
  async (question) => {
    expect((await ask(question)).line).toMatch(new RegExp(`^Pythia has ${NO_FACT}`));
  },
);

test.each(["what is a lightsaber", "what do you know about crystal balls", "how do lightsabers work in hackem"])(
  "%s: the general card is the answer",
  async (question) => {
    const { command, line } = await ask(question);
    expect(command).toMatch(/ info\b/);
    expect(line).not.toContain(NO_FACT);
  },
);
