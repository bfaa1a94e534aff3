import { compare } from "../command/compare.ts";
import { execute, refusalReply, type Surroundings } from "../command/execute.ts";
import type { Question } from "../command/line.ts";
import { present } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Verb } from "../reply/card.ts";

async function charted(reply: Reply): Promise<Reply> {
  if (reply.error) return reply;
  if (!reply.chart) return refusalReply(new Refusal("That answer has no spread to chart."));
  const chart = reply.chart();
  const { draw } = await import("../chart/draw.ts");
  const alt = present([`Chart: ${chart.title}.`, chart.summary, chart.mark && `Marked: ${chart.mark.label}.`]).join(
    " ",
  );
  return {
    title: reply.title,
    lead: chart.summary,
    picture: { png: draw(chart), alt },
    wiki: reply.wiki,
    again: reply.again,
    againAs: "chart",
    private: reply.private,
    footer: { ...reply.footer, seed: undefined },
    room: "all",
    actions: [],
  };
}

/** Does what a verb asks with a question. Comparing and drawing are always slow enough to offload. */
export async function perform(question: Question, verb: Verb, surroundings: Surroundings): Promise<Reply> {
  const { command, given } = question;
  if (verb === "ask") return execute(question, surroundings);
  if (verb === "roll")
    return execute("roll" in command.options ? { command, given: { ...given, roll: true } } : question, surroundings);
  if (surroundings.offload)
    return surroundings.offload(question, verb, surroundings).catch((error: unknown) => {
      if (error instanceof Refusal) return refusalReply(error);
      throw error;
    });
  return verb === "compare" ? compare(question, surroundings) : charted(await execute(question, surroundings));
}
