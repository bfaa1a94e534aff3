// The box that opens in place of a file that was not attached.
import {
  type APIModalInteractionResponseCallbackData,
  type APIModalSubmission,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import type { Command, Open } from "../command/define.ts";
import type { Question } from "../command/line.ts";
import { findGame } from "../games/find.ts";

const PREFIX = "1|paste";
/** Discord allows five fields of this length. */
const LONGEST_FIELD = 4000;
const FIELDS = [
  "Status lines, or the start of a dumplog",
  "Inventory (i), or more of the dumplog",
  "Attributes (^X), or more",
  "Skills (#enhance), or more",
  "Anything else",
];

const fileOptionOf = ({ entries }: Command): string | undefined =>
  entries.find(({ option }) => option.spec.isFile)?.name;

/** A box, if the command reads a file and has none. Its id carries the question, so any replica can take the answer. */
export function pasteBoxFor({ command, given }: Question): APIModalInteractionResponseCallbackData | undefined {
  const option = fileOptionOf(command);
  if (!option || option in given) return undefined;
  const game = given.game === undefined ? "" : findGame(String(given.game)).value.id;
  return {
    custom_id: [PREFIX, command.name, game].join("|"),
    title: "Paste your character",
    components: FIELDS.map((label, i) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        custom_id: String(i),
        style: TextInputStyle.Paragraph,
        max_length: LONGEST_FIELD,
        required: i === 0,
      },
    })),
  };
}

/** The question that a box was opened for, with what was pasted as its file. */
export function readPaste({
  custom_id,
  components,
}: APIModalSubmission): { question: Question; open: Open } | undefined {
  const [name, game] = custom_id.startsWith(`${PREFIX}|`) ? custom_id.slice(PREFIX.length + 1).split("|") : [];
  const command = COMMANDS.find((known) => known.name === name);
  const option = command && fileOptionOf(command);
  if (!command || !option) return undefined;
  const text = components
    .flatMap((row) => ("component" in row ? [row.component] : "components" in row ? row.components : []))
    .map((field) => (field.type === ComponentType.TextInput ? field.value : ""))
    .join("\n");
  return {
    question: { command, given: { [option]: "pasted", ...(game && { game }) } },
    open: async () => Buffer.from(text),
  };
}
