// Turns an interaction, as plain data, into its response. It sends nothing, so any transport can use it.

import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessageComponentInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type RawFile,
} from "discord.js";
import type { Logger } from "pino";
import { COMMANDS } from "../../commands/index.ts";
import type { Pythia, Request } from "../app/pythia.ts";
import { refusalReply } from "../command/execute.ts";
import { parseLine } from "../command/line.ts";
import { Refusal } from "../refusal.ts";
import type { Details } from "../reply/brief.ts";
import { detailsOf } from "../reply/brief.ts";
import type { Reply } from "../reply/card.ts";
import { asRefusal, report } from "../service/log.ts";
import { Throttle, tooFast } from "../service/throttle.ts";
import { attachmentsOf } from "./attachment.ts";
import type { Press, Toggle } from "./controls.ts";
import { isToggle, readPress, SHARE_ID } from "./controls.ts";
import { PICTURE_NAME } from "./embed.ts";
import { askerOf, barToSharing, questionOf, slashQuestion } from "./invocation.ts";
import { type MessageData, messageOf, NO_PINGS, sharedCopy, toggledCopy } from "./message.ts";
import { pasteBoxFor, readPaste } from "./paste.ts";

export interface Response {
  readonly body: APIInteractionResponse;
  readonly files?: RawFile[];
}

/** What is known of a response before it is ready, in case it must be deferred. */
export interface Progress {
  private: boolean;
  /** It will change the pressed message instead of posting one. */
  inPlace?: boolean;
}

/** Autocomplete fires as the user types, so it has an allowance of its own. */
const KEYSTROKES_PER_REQUEST = 10;
const OUTDATED = "That control is out of date. Please type the command again.";

const posting = (data: MessageData): Response => ({
  body: { type: InteractionResponseType.ChannelMessageWithSource, data },
});

const replying = (reply: Reply, to?: APIInteraction, content?: string): Response => ({
  ...posting(messageOf(reply, content, !(reply.private && to && barToSharing(to)))),
  files: reply.picture && [{ name: PICTURE_NAME, data: reply.picture.png, contentType: "image/png" }],
});

const suggesting = (names: readonly string[]): Response => ({
  body: {
    type: InteractionResponseType.ApplicationCommandAutocompleteResult,
    data: { choices: names.map((name) => ({ name, value: name })) },
  },
});

const requestOf = (interaction: APIInteraction, progress: Progress): Request => ({
  asker: askerOf(interaction),
  onPrivate: () => Object.assign(progress, { private: true }),
});

export class Handler {
  private readonly keystrokes?: Throttle;

  constructor(
    private readonly pythia: Pythia,
    private readonly log: Logger,
    private readonly requests?: Throttle,
    private readonly apiUrl?: string,
  ) {
    this.keystrokes = requests && new Throttle(requests.perMinute * KEYSTROKES_PER_REQUEST);
  }

  /** Never rejects: a fault becomes a private apology. */
  async respond(interaction: APIInteraction, progress: Progress = { private: false }): Promise<Response> {
    const isTyping = interaction.type === InteractionType.ApplicationCommandAutocomplete;
    try {
      if (interaction.type === InteractionType.Ping) return { body: { type: InteractionResponseType.Pong } };
      const wait = (isTyping ? this.keystrokes : this.requests)?.wait(askerOf(interaction).user);
      if (wait) throw tooFast(wait);
      return await this.route(interaction, progress);
    } catch (error) {
      const reply = refusalReply(asRefusal(this.log, error));
      return isTyping ? suggesting([]) : replying(reply);
    }
  }

  /** What to send in place of a response that Discord refused. */
  undelivered(error: unknown): Response {
    const id = report(this.log, error, "Discord refused a reply");
    const content = `Sorry, Discord refused Pythia's reply; the server's AutoMod can do that. If you report it, quote ${id}.`;
    return posting({ content, flags: MessageFlags.Ephemeral, allowed_mentions: NO_PINGS });
  }

  private async route(interaction: APIInteraction, progress: Progress): Promise<Response> {
    switch (interaction.type) {
      case InteractionType.ApplicationCommand: {
        const question = questionOf(interaction);
        const box = pasteBoxFor(question);
        if (box) return { body: { type: InteractionResponseType.Modal, data: box } };
        const request = { ...requestOf(interaction, progress), open: attachmentsOf(interaction, this.apiUrl) };
        return replying(await this.pythia.question(question, request), interaction);
      }
      case InteractionType.ModalSubmit: {
        const pasted = readPaste(interaction.data);
        if (!pasted) throw new Refusal(OUTDATED);
        const request = { ...requestOf(interaction, progress), open: pasted.open };
        return replying(await this.pythia.question(pasted.question, request), interaction);
      }
      case InteractionType.ApplicationCommandAutocomplete: {
        const question = slashQuestion(interaction.data);
        return suggesting(await this.pythia.suggest(question, question.focused, askerOf(interaction)));
      }
      case InteractionType.MessageComponent:
        return this.press(interaction, progress);
      default:
        throw new Refusal(OUTDATED);
    }
  }

  private async toggle(
    pressed: Toggle,
    { line, option }: Press,
    interaction: APIMessageComponentInteraction,
    progress: Progress,
  ): Promise<Response> {
    progress.inPlace = true;
    let details: Details | undefined;
    if (pressed === "details") {
      // A line that would save something never gets this button, so only a forged id holds one.
      if (parseLine(line, COMMANDS).command.personal) throw new Refusal(OUTDATED);
      const [printed = 0, rows = 0, lines = 0] = option.split("-").map(Number);
      const verb = option.endsWith("-compare") ? "compare" : "ask";
      const reply = await this.pythia.line(line, { verb, asker: askerOf(interaction), whole: true });
      if (reply.error) return replying(reply);
      details = detailsOf(reply, [printed, rows, lines]);
    }
    const data = toggledCopy(interaction.message, pressed, details);
    return { body: { type: InteractionResponseType.UpdateMessage, data } };
  }

  private async press(interaction: APIMessageComponentInteraction, progress: Progress): Promise<Response> {
    const { data, message } = interaction;
    const { user } = askerOf(interaction);
    if (data.custom_id === SHARE_ID) {
      const bar = barToSharing(interaction);
      if (bar) throw new Refusal(`That cannot be shared: you lack the ${bar} permission here.`);
      return posting(sharedCopy(message, user));
    }
    const press = readPress(data.custom_id, message.embeds?.[0]);
    if (!press) throw new Refusal(OUTDATED);
    if (isToggle(press.verb)) return this.toggle(press.verb, press, interaction, progress);
    const choice = "values" in data ? data.values[0] : undefined;
    // What follows from a private reply stays private, but for a roll. A menu's line says for itself.
    const followsPrivate = Boolean((message.flags ?? 0) & MessageFlags.Ephemeral);
    const staysPrivate = followsPrivate && !press.option && press.verb !== "roll";
    const reply = await this.pythia.line(press.line, {
      ...requestOf(interaction, progress),
      verb: press.verb,
      // As an option, privacy passes into the line of any menu that the reply has.
      added: { ...(choice && press.option && { [press.option]: choice }), ...(staysPrivate && { private: true }) },
    });
    return replying(reply, interaction, reply.roll && press.verb === "roll" ? `<@${user}> rolled` : undefined);
  }
}
