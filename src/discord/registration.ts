import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { Command } from "../command/define.ts";
import { familiesOf, subcommandOf } from "../command/line.ts";
import { shapeOf } from "../command/shape.ts";
import { at } from "../lists.ts";

export type Registration = RESTPostAPIApplicationCommandsJSONBody;

const { String: STRING, Integer: INTEGER, Boolean: BOOLEAN, Subcommand: SUBCOMMAND } = ApplicationCommandOptionType;
const TYPES = { string: STRING, integer: INTEGER, boolean: BOOLEAN } as const;

const MENU_ENTRY = "Ask Pythia";

const IN_SERVERS = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};
const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

function optionsOf({ options }: Command): APIApplicationCommandOption[] {
  return Object.entries(options)
    .map(([name, option]) => {
      const { description, required = false, suggest } = option.spec;
      const shape = shapeOf(option);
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
export function registrationOf(commands: readonly Command[], global: boolean): Registration[] {
  const slashCommands = familiesOf(commands).entries.map(({ name, value: family }): Registration => {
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
      description: first.summary,
      options,
      default_member_permissions: first.forManagers ? String(PermissionFlagsBits.ManageGuild) : undefined,
      ...(global && (first.forManagers ? IN_SERVERS : EVERYWHERE)),
    };
  });
  return [...slashCommands, { type: ApplicationCommandType.Message, name: MENU_ENTRY, ...(global && EVERYWHERE) }];
}

const COMPARED =
  /^(type|name|description|options|required|m(in|ax)_(value|length)|choices|value|autocomplete|default_member_permissions)$/;

/** Discord adds ids and versions to what it was sent, and drops what is false or empty. */
function essence(node: unknown, global: boolean): unknown {
  if (Array.isArray(node)) return node.map((child) => essence(child, global));
  if (typeof node !== "object" || node === null) return node;
  const matters = ([key, value]: [string, unknown]): boolean =>
    (COMPARED.test(key) || (global && key in EVERYWHERE)) && (value === 0 || (Boolean(value) && String(value) !== ""));
  const entries = Object.entries(node).filter(matters);
  return Object.fromEntries(entries.map(([key, value]) => [key, essence(value, global)]));
}

/** Overwrites Discord's list only when it differs, and returns whether it did. */
export async function register(
  rest: REST,
  commands: readonly Command[],
  applicationId: string,
  guildId?: string,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const wanted = registrationOf(commands, !guildId);
  const current = (await rest.get(route)) as Registration[];
  const comparable = (list: Registration[]): unknown =>
    essence(
      list.toSorted((a, b) => a.name.localeCompare(b.name)),
      !guildId,
    );
  if (isDeepStrictEqual(comparable(current), comparable(wanted))) return false;
  await rest.put(route, { body: wanted });
  return true;
}
