// The format of data/knowledge, which docs/knowledge.md explains.
import * as z from "zod";

const line = (most: number) => z.string().min(2).max(most);
/** One text for all of an entry's games, or one for each group of them. */
const text = (most: number) => z.union([line(most), z.record(z.string(), line(most))]);
const list = <T extends z.ZodType>(each: T) =>
  z.union([each.transform((one) => [one]), z.array(each)]).default([]) as z.ZodType<z.output<T>[]>;

const name = z.string().min(1);
const common = { games: z.string(), source: text(400) };
const LEAD = 230;
const FACT = 260;

export const SCHEMAS = {
  items: z.strictObject({
    ...common,
    about: list(name),
    does: text(LEAD),
    ...Object.fromEntries(
      ["danger", "blessed", "cursed", "confused", "tell", "wielded", "carried", "invoked"].map((field) => [
        field,
        text(FACT).optional(),
      ]),
    ),
    risky: z.boolean().optional(),
    notes: list(text(FACT)),
  }),
  messages: z.strictObject({
    ...common,
    text: list(name),
    means: text(FACT),
    urgent: z.boolean().optional(),
    wiki: name.optional(),
  }),
  topics: z.strictObject({
    ...common,
    title: line(48),
    aliases: list(name),
    lead: text(LEAD),
    facts: list(text(FACT)),
    asks: z.array(name).min(4),
    urgent: z.boolean().optional(),
    command: z.string().startsWith("/").optional(),
    wiki: name.optional(),
  }),
  monsters: z.strictObject({
    ...common,
    about: list(name),
    effects: list(name),
    how: list(name),
    danger: text(130),
    stops: text(170),
    deadly: z.boolean().optional(),
    notes: list(text(FACT)),
  }),
};

/** The field that every game of an entry must have a text for. */
export const MAIN_FIELD = { items: "does", messages: "means", topics: "lead", monsters: "danger" } as const;
