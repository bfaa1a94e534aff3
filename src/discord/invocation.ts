// Reads who asked what out of an interaction.
import {
  type APIApplicationCommandInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";
import { ask } from "../../commands/ask/command.ts";
import { COMMANDS } from "../../commands/index.ts";
import type { Asker } from "../command/asker.ts";
import type { Question } from "../command/line.ts";
import { Refusal } from "../refusal.ts";
import type { Scalar } from "../reply/card.ts";
import { targetOf } from "./target.ts";

interface Invocation {
  readonly name: string;
  readonly options?: readonly APIApplicationCommandInteractionDataOption[];
}

const BY_NAME = new Map(COMMANDS.map((command) => [command.name, command]));

const MANAGING = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

const THREADS: readonly ChannelType[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];

const holds = ({ member }: APIInteraction, anyOf: bigint): boolean => (BigInt(member?.permissions ?? 0) & anyOf) !== 0n;

/** The server, unless a user merely brought Pythia into it. */
const hostOf = ({ guild_id, authorizing_integration_owners: installs }: APIInteraction): string | undefined =>
  installs?.[ApplicationIntegrationType.GuildInstall] === undefined ? undefined : guild_id;

/** The channel or forum that a thread is in. Any other channel's parent is only its category. */
const parentOf = ({ channel }: APIInteraction): string | undefined =>
  (channel && THREADS.includes(channel.type) && "parent_id" in channel && channel.parent_id) || undefined;

export const userOf = ({ member, user }: APIInteraction): string => (member?.user ?? user)?.id ?? "";

export const managesMessages = (interaction: APIInteraction): boolean =>
  holds(interaction, PermissionFlagsBits.ManageMessages | PermissionFlagsBits.Administrator);

export function askerOf(interaction: APIInteraction): Asker {
  const { member, channel, context } = interaction;
  const server = hostOf(interaction);
  const parent = server && parentOf(interaction);
  return {
    user: userOf(interaction),
    channel: server && (parent ?? channel?.id),
    thread: parent && channel?.id,
    server,
    inCompany: member !== undefined || context === InteractionContextType.PrivateChannel,
    manages: holds(interaction, MANAGING),
  };
}

/** The permission for want of which Discord shows every reply to the asker alone, in a server without Pythia. */
export function barToSharing(interaction: APIInteraction): string | undefined {
  if (!interaction.member || hostOf(interaction)) return undefined;
  const { Administrator, UseExternalApps, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
  const [sending, name] = parentOf(interaction)
    ? [SendMessagesInThreads, "Send Messages in Threads"]
    : [SendMessages, "Send Messages"];
  if (!holds(interaction, Administrator | UseExternalApps)) return "Use External Apps";
  return holds(interaction, Administrator | sending) ? undefined : name;
}

export function slashQuestion({ name, options = [] }: Invocation): Question & { focused: string } {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) {
    return slashQuestion({ name: `${name} ${first.name}`, options: first.options });
  }
  const command = BY_NAME.get(name);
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
  const message = data.resolved.messages[data.target_id];
  const target = message && targetOf(message);
  if (!target?.text) throw new Refusal("That message has no text to read. Pythia cannot read pictures.");
  return { command: ask, given: { question: target.text, ...(target.hidden && { private: true }) } };
}
