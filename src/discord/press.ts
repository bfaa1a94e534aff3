// What each button and menu does. Only Share and a roll add a message to the channel.
import { type APIMessageComponentInteraction, MessageFlags } from "discord.js";
import { COMMANDS } from "../../commands/index.ts";
import type { Request } from "../app/answerer.ts";
import type { Pythia } from "../app/pythia.ts";
import { formatOptions, parseLine } from "../command/line.ts";
import { present } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import { type Details, detailsOf } from "../reply/brief.ts";
import type { Verb } from "../reply/card.ts";
import { BACK_ID, isToggle, OPEN_ID, ownerIn, type Press, readPress, SHARE_ID, type Toggle } from "./controls.ts";
import { REFUSED } from "./embed.ts";
import { askerOf, barToSharing, managesMessages, userOf } from "./invocation.ts";
import { NO_PINGS, sharedBy, sharedCopy, toggledCopy } from "./message.ts";
import {
  messageFor,
  OUTDATED,
  type Progress,
  posting,
  type Response,
  replacing,
  replying,
  updating,
} from "./response.ts";
import { isVeiled } from "./spoiler.ts";
import { retrace, trailIn } from "./trail.ts";

interface Pressing {
  readonly pythia: Pythia;
  readonly interaction: APIMessageComponentInteraction;
  readonly progress: Progress;
}

const privately = ({ interaction }: Pressing): Request => ({ asker: askerOf(interaction), added: { private: true } });

async function toggle(
  pressed: Toggle,
  { line, option }: Press,
  { pythia, interaction, progress }: Pressing,
): Promise<Response> {
  progress.inPlace = true;
  let details: Details | undefined;
  if (pressed === "details") {
    // A line that would save something never gets this button, so only a forged id holds one.
    if (parseLine(line, COMMANDS).command.personal) throw new Refusal(OUTDATED);
    const [printed = 0, rows = 0, lines = 0] = option.split("-").map(Number);
    const verb = option.endsWith("-compare") ? "compare" : "ask";
    const reply = await pythia.line(line, { verb, asker: askerOf(interaction), whole: true });
    if (reply.error) return replying(reply, interaction);
    details = detailsOf(reply, [printed, rows, lines]);
  }
  return updating(toggledCopy(interaction.message, pressed, details));
}

async function share({ pythia, interaction }: Pressing): Promise<Response> {
  const bar = barToSharing(interaction);
  if (bar) throw new Refusal(`That cannot be shared: you lack the ${bar} permission here.`);
  const { message } = interaction;
  const asker = askerOf(interaction);
  const { here } = trailIn(message.embeds[0]);
  if (here?.kind !== "chart") return posting(sharedCopy(message, asker.user, await pythia.hidesSpoilers(asker)));
  // A private message's file cannot be reused, so the chart is drawn again.
  const reply = await retrace(pythia, here, { asker, added: { private: false } });
  return replying(reply, interaction, { content: reply.error ? undefined : sharedBy(asker.user) });
}

/** The message is emptied first, so that the answer is gone even if Discord then fails to delete it. */
function remove(owner: string, { interaction, progress }: Pressing): Response {
  if (userOf(interaction) !== owner && !managesMessages(interaction))
    throw new Refusal("Only the person who asked, or a member with the Manage Messages permission, can delete that.");
  progress.inPlace = true;
  return {
    ...replacing({ content: "Deleted.", embeds: [], components: [], allowed_mentions: NO_PINGS }),
    deletes: true,
  };
}

async function back(pressing: Pressing): Promise<Response> {
  const { pythia, interaction, progress } = pressing;
  const [step, ...behind] = trailIn(interaction.message.embeds[0]).behind;
  if (!step) throw new Refusal(OUTDATED);
  progress.inPlace = true;
  const reply = await retrace(pythia, step, privately(pressing));
  if (reply.error && step.kind !== "refusal") return replying(reply, interaction);
  return replacing(messageFor(reply, interaction, { behind, asked: step.line }), reply.picture);
}

/** A hidden reply, in private and with all its buttons. */
async function open(pressing: Pressing): Promise<Response> {
  const { pythia, interaction, progress } = pressing;
  const { here } = trailIn(interaction.message.embeds[0]);
  if (!here) throw new Refusal(OUTDATED);
  progress.private = true;
  return replying(await retrace(pythia, here, privately(pressing)), interaction);
}

async function follow(verb: Verb, { line, option }: Press, pressing: Pressing): Promise<Response> {
  const { pythia, interaction, progress } = pressing;
  const { data, message } = interaction;
  const [embed] = message.embeds ?? [];
  const choice = "values" in data && option && data.values[0] ? { [option]: data.values[0] } : undefined;
  const onPrivate = Boolean((message.flags ?? 0) & MessageFlags.Ephemeral);
  // A refusal's menu finishes a question, which is as public as it was asked to be.
  const finishes = choice !== undefined && embed?.color === REFUSED;
  const mayBePublic = finishes || (verb === "roll" && !onPrivate);
  const { here, behind } = trailIn(embed);
  // A reply to which there is no way back is left standing.
  const inPlace = onPrivate && (here !== undefined || finishes);
  const reply = await pythia.line(line, {
    verb,
    asker: askerOf(interaction),
    // As an option, privacy passes into the line of any menu that the reply has.
    added: { ...choice, ...(!mayBePublic && { private: true }) },
    onPrivate: () => Object.assign(progress, { private: true, inPlace }),
  });
  if (!reply.private) {
    const content = reply.roll && verb === "roll" ? `<@${userOf(interaction)}> rolled` : undefined;
    return replying(isVeiled(embed) ? { ...reply, spoiler: true } : reply, interaction, { content });
  }
  if (inPlace && !reply.error) {
    const next = messageFor(reply, interaction, { behind: present([here, ...behind]) });
    if (finishes || trailIn(next.embeds?.[0]).behind.length) return replacing(next, reply.picture);
  }
  return replying(reply, interaction, { asked: verb === "ask" ? line + formatOptions(choice ?? {}) : undefined });
}

export async function pressed(pressing: Pressing): Promise<Response> {
  const { data, message } = pressing.interaction;
  const id = data.custom_id;
  if (id === SHARE_ID) return share(pressing);
  if (id === BACK_ID) return back(pressing);
  if (id === OPEN_ID) return open(pressing);
  const owner = ownerIn(id);
  if (owner) return remove(owner, pressing);
  const press = readPress(id, message.embeds?.[0]);
  if (!press) throw new Refusal(OUTDATED);
  return isToggle(press.verb) ? toggle(press.verb, press, pressing) : follow(press.verb, press, pressing);
}
