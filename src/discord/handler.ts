// Turns an interaction, as plain data, into its response. It sends nothing, so any transport can use it.
import { randomBytes } from "node:crypto";
import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessageComponentInteraction,
  ApplicationCommandOptionType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
} from "discord.js";
import type { Logger } from "pino";
import { COMMANDS } from "../../commands/index.ts";
import type { Pythia } from "../app/pythia.ts";
import { refusalReply } from "../command/execute.ts";
import type { Question } from "../command/line.ts";
import { Refusal } from "../refusal.ts";
import type { Reply, Scalar } from "../reply/card.ts";
import { readPress, SHARE_ID } from "./controls.ts";
import { faultOf } from "./log.ts";
import { type MessageData, messageOf, sharedCopy } from "./message.ts";

interface Invocation {
  readonly name: string;
  readonly options?: readonly APIApplicationCommandInteractionDataOption[];
}

const OUTDATED = "That control is out of date. Please type the command again.";

const userOf = ({ member, user }: APIInteraction): string => (member?.user ?? user)?.id ?? "";

function questionOf({ name, options = [] }: Invocation): Question & { focused: string } {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand) {
    return questionOf({ name: `${name} ${first.name}`, options: first.options });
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

const posting = (data: MessageData): APIInteractionResponse => ({
  type: InteractionResponseType.ChannelMessageWithSource,
  data,
});

const suggesting = (names: readonly string[]): APIInteractionResponse => ({
  type: InteractionResponseType.ApplicationCommandAutocompleteResult,
  data: { choices: names.map((name) => ({ name, value: name })) },
});

export class Handler {
  constructor(
    private readonly pythia: Pythia,
    private readonly log: Logger,
  ) {}

  /** Never rejects: a fault becomes a private apology. */
  async respond(interaction: APIInteraction): Promise<APIInteractionResponse> {
    try {
      return await this.route(interaction);
    } catch (error) {
      const reply = refusalReply(error instanceof Refusal ? error : this.apology(error));
      const isTyping = interaction.type === InteractionType.ApplicationCommandAutocomplete;
      return isTyping ? suggesting([]) : posting(messageOf(reply));
    }
  }

  private apology(error: unknown): Refusal {
    const id = randomBytes(4).toString("hex");
    this.log.error({ id, fault: faultOf(error) }, "a request failed");
    return new Refusal(`Sorry, something went wrong on Pythia's side. If you report it, quote ${id}.`);
  }

  private async route(interaction: APIInteraction): Promise<APIInteractionResponse> {
    switch (interaction.type) {
      case InteractionType.Ping:
        return { type: InteractionResponseType.Pong };
      case InteractionType.ApplicationCommand:
        return posting(messageOf(await this.pythia.question(questionOf(interaction.data))));
      case InteractionType.ApplicationCommandAutocomplete: {
        const question = questionOf(interaction.data);
        return suggesting(await this.pythia.suggest(question, question.focused));
      }
      case InteractionType.MessageComponent:
        return posting(await this.press(interaction));
      default:
        throw new Refusal(OUTDATED);
    }
  }

  private async press(interaction: APIMessageComponentInteraction): Promise<MessageData> {
    const { data, message } = interaction;
    const user = userOf(interaction);
    if (data.custom_id === SHARE_ID) return sharedCopy(message, user);
    const press = readPress(data.custom_id, message.embeds?.[0]?.footer?.text ?? "");
    if (!press) throw new Refusal(OUTDATED);
    const choice = "values" in data ? data.values[0] : undefined;
    const reply: Reply = await this.pythia.line(press.line, press.verb, choice ? { [press.option]: choice } : {});
    if (reply.roll && press.verb === "roll") return messageOf(reply, `<@${user}> rolled`);
    // What follows from a private reply stays private. A refusal's menu only finishes the question that was asked.
    const discreet = !press.option && Boolean((message.flags ?? 0) & MessageFlags.Ephemeral);
    return messageOf(discreet ? { ...reply, private: true } : reply);
  }
}
