// Turns an interaction, as plain data, into its response. It sends nothing, so any transport can use it.

import { type APIInteraction, InteractionResponseType, InteractionType, MessageFlags } from "discord.js";
import type { Logger } from "pino";
import type { Request } from "../app/answerer.ts";
import type { Pythia } from "../app/pythia.ts";
import { refusalReply } from "../command/execute.ts";
import { formatLine } from "../command/line.ts";
import { Refusal } from "../refusal.ts";
import { asRefusal, report } from "../service/log.ts";
import { Throttle, tooFast } from "../service/throttle.ts";
import { attachmentsOf } from "./attachment.ts";
import { askerOf, questionOf, slashQuestion, userOf } from "./invocation.ts";
import { messageOf, NO_PINGS } from "./message.ts";
import { pasteBoxFor, readPaste } from "./paste.ts";
import { pressed } from "./press.ts";
import { OUTDATED, type Progress, posting, type Response, replying } from "./response.ts";

/** Autocomplete fires as the user types, so it has an allowance of its own. */
const KEYSTROKES_PER_REQUEST = 10;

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
      const wait = (isTyping ? this.keystrokes : this.requests)?.wait(userOf(interaction));
      if (wait) throw tooFast(wait);
      return await this.route(interaction, progress);
    } catch (error) {
      const reply = refusalReply(asRefusal(this.log, error));
      return isTyping ? suggesting([]) : posting(messageOf(reply));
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
        const reply = await this.pythia.question(question, request);
        return replying(reply, interaction, {
          asked: reply.error && formatLine(question.command.name, question.given),
        });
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
        return pressed({ pythia: this.pythia, interaction, progress });
      default:
        throw new Refusal(OUTDATED);
    }
  }
}
