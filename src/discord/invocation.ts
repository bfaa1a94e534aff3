// Reads who asked what out of an interaction.
import {
  type APIApplicationCommandInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  PermissionFlagsBits,
} from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import type { Asker } from "../command/asker.ts";
import type { Question } from "../command/line.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";

interface Invocation {
  readonly name: string;
  readonly options?: readonly APIApplicationCommandInteractionDataOption[];
}

const MANAGING = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

export function askerOf({
  member,
  user,
  channel,
  guild_id,
  authorizing_integration_owners: installs,
}: APIInteraction): Asker {
  // A server that a user merely brought Pythia into has no settings.
  const server = installs?.[ApplicationIntegrationType.GuildInstall] === undefined ? undefined : guild_id;
  const manages = (BigInt(member?.permissions ?? 0) & MANAGING) !== 0n;
  return { user: (member?.user ?? user)?.id ?? "", channel: server && channel?.id, server, manages };
}

export function slashQuestion({ name, options = [] }: Invocation): Question & { focused: string } {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) {
    return slashQuestion({ name: `${name} ${first.name}`, options: first.options });
  }
  const command = COMMANDS.find((known) => known.name === name);
  if (!command) throw new Refusal("That command no longer exists; /help lists the current ones.");
  const given: Record<string, Scalar> = {};
  let focused = "";
  for (const option of options) {
    if (!("value" in option) || !Object.hasOwn(command.options, option.name)) {
      throw new Refusal(`/${name} has changed. Please reload Discord and type it again.`);
    }
    given[option.name] = option.value;
    if ("focused" in option && option.focused) focused = option.name;
  }
  return { command, given, focused };
}

/** A slash command, or the message menu's entry, which is /ask with someone's message. */
export function questionOf({ data }: APIApplicationCommandInteraction): Question {
  if (data.type !== ApplicationCommandType.Message) return slashQuestion(data);
  const value = data.resolved.messages[data.target_id]?.content.trim();
  if (!value) throw new Refusal("That message has no text to read. Pythia cannot read pictures.");
  return slashQuestion({
    name: "ask",
    options: [{ type: ApplicationCommandOptionType.String, name: "question", value }],
  });
}
