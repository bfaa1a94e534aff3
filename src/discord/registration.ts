import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord.js";
import type { Command } from "../command/define.ts";
import { familiesOf, subcommandOf, summaryOf } from "../command/line.ts";
import { at } from "../lists.ts";

export type Registration = RESTPostAPIApplicationCommandsJSONBody;

const { String: STRING, Integer: INTEGER, Boolean: BOOLEAN, Subcommand: SUBCOMMAND } = ApplicationCommandOptionType;
const TYPES = { string: STRING, integer: INTEGER, boolean: BOOLEAN } as const;

const MENU_ENTRY = "Ask Pythia";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

export const EITHER_INSTALL: readonly ApplicationIntegrationType[] = [GuildInstall, UserInstall];

const IN_SERVERS = { integration_types: [GuildInstall], contexts: [Guild] };

function optionsOf({ options }: Command): APIApplicationCommandOption[] {
  return Object.entries(options)
    .filter(([, { spec }]) => !spec.foldedInto)
    .map(([name, option]) => {
      const { description, required = false, suggest } = option.spec;
      if (option.spec.isFile) return { type: ApplicationCommandOptionType.Attachment, name, description, required };
      const shape = option.spec.shape;
      return {
        type: TYPES[shape.type],
        name,
        description,
        required,
        min_value: shape.minimum,
        max_value: shape.maximum,
        max_length: shape.maxLength,
        choices: shape.enum?.map((value) => ({ name: value, value })),
        autocomplete: suggest ? true : undefined,
      };
    })
    .sort((a, b) => Number(b.required) - Number(a.required)) as APIApplicationCommandOption[];
}

/** Where a command may be used can only be said of global commands. */
export function registrationOf(
  commands: readonly Command[],
  global: boolean,
  installs = EITHER_INSTALL,
): Registration[] {
  const everywhere = {
    integration_types: [...installs],
    contexts: installs.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
  };
  const offered = commands.filter(({ forManagers }) => !forManagers || !global || installs.includes(GuildInstall));
  const slashCommands = familiesOf(offered).entries.map(({ name, value: family }): Registration => {
    const first = at(family, 0);
    const subcommands = family.map((command) => ({
      type: SUBCOMMAND,
      name: subcommandOf(command),
      description: command.summary,
      options: optionsOf(command),
    }));
    const options = subcommandOf(first) ? (subcommands as APIApplicationCommandOption[]) : optionsOf(first);
    return {
      type: ApplicationCommandType.ChatInput,
      name,
      description: summaryOf(family),
      options,
      default_member_permissions: first.forManagers ? String(PermissionFlagsBits.ManageGuild) : undefined,
      ...(global && (first.forManagers ? IN_SERVERS : everywhere)),
    };
  });
  return [...slashCommands, { type: ApplicationCommandType.Message, name: MENU_ENTRY, ...(global && everywhere) }];
}

const COMPARED =
  /^(type|name|description|options|required|m(in|ax)_(value|length)|choices|value|autocomplete|default_member_permissions)$/;

/** Discord adds ids and versions to what it was sent, and drops what is false or empty. */
function essence(node: unknown, global: boolean): unknown {
  if (Array.isArray(node)) return node.map((child) => essence(child, global));
  if (typeof node !== "object" || node === null) return node;
  const matters = ([key, value]: [string, unknown]): boolean =>
    (COMPARED.test(key) || (global && key in IN_SERVERS)) && (value === 0 || (Boolean(value) && String(value) !== ""));
  const entries = Object.entries(node).filter(matters);
  return Object.fromEntries(entries.map(([key, value]) => [key, essence(value, global)]));
}

export function isRegistered(wanted: Registration[], current: Registration[], global: boolean): boolean {
  const comparable = (list: Registration[]): unknown =>
    essence(
      list.toSorted((a, b) => a.name.localeCompare(b.name)),
      global,
    );
  return isDeepStrictEqual(comparable(current), comparable(wanted));
}
