import { type APIInteraction, type APIInteractionResponse, InteractionResponseType, type RawFile } from "discord.js";
import type { Reply } from "../reply/card.ts";
import { barToSharing, userOf } from "./invocation.ts";
import { type Framing, type MessageData, messageOf } from "./message.ts";

export interface Response {
  readonly body: APIInteractionResponse;
  readonly files?: RawFile[];
  /** The pressed message is to be deleted once this has been sent. */
  readonly deletes?: boolean;
}

/** What is known of a response before it is ready, in case it must be deferred. */
export interface Progress {
  private: boolean;
  /** It will change the pressed message instead of posting one. */
  inPlace?: boolean;
}

export const OUTDATED = "That control is out of date. Please type the command again.";

const filesOf = ({ attachments }: MessageData, picture: Reply["picture"]): RawFile[] | undefined =>
  picture && attachments?.map(({ filename = "" }) => ({ name: filename, data: picture.png, contentType: "image/png" }));

export const posting = (data: MessageData, picture?: Reply["picture"]): Response => ({
  body: { type: InteractionResponseType.ChannelMessageWithSource, data },
  files: filesOf(data, picture),
});

export const updating = (data: MessageData, picture?: Reply["picture"]): Response => ({
  body: { type: InteractionResponseType.UpdateMessage, data },
  files: filesOf(data, picture),
});

/** An edit keeps whatever it does not name, so this names the text and the pictures. */
export const replacing = (data: MessageData, picture?: Reply["picture"]): Response =>
  updating({ ...data, content: data.content ?? "", attachments: data.attachments ?? [] }, picture);

export const messageFor = (reply: Reply, to: APIInteraction, { content, behind, asked }: Framing = {}): MessageData =>
  messageOf(reply, { content, behind, asked, owner: userOf(to), mayShare: reply.private && !barToSharing(to) });

export const replying = (reply: Reply, to: APIInteraction, framing?: Framing): Response =>
  posting(messageFor(reply, to, framing), reply.picture);
