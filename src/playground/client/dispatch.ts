import { GatewayDispatchEvents, InteractionContextType } from "discord.js";
import { characters } from "../rules/schema.ts";
import { canEnter, holdsMessages } from "../world/directory.ts";
import type { Upload } from "../world/files.ts";
import { type Answer, expectAcknowledgement, Interaction, type Trigger } from "../world/interaction.ts";
import { authorizingOwners, channelPayload, memberPayload } from "../world/payloads.ts";
import { reopenForSending } from "../world/places.ts";
import { canSee, type Post } from "../world/posts.ts";
import { blankPost, refetch } from "../world/writing.ts";
import { Blocked, requireRange, type Seat } from "./seat.ts";

/** An interaction on its way to the bot. */
export interface Sent {
  interaction: Interaction;
  answer: Promise<Answer>;
  /** Dispatches the very same event again. */
  redeliver(): void;
}

export function visiblePost({ world, user }: Seat, messageId: string): Post {
  const post = world.posts.get(messageId);
  if (!post) throw new Blocked("That message no longer exists.");
  if (!canSee(user, post)) throw new Blocked(`${user.global_name} cannot see that message: it is private.`);
  return post;
}

function requireOpen({ world, user, place }: Seat): void {
  if (!world.directory.has(place)) throw new Blocked("That channel no longer exists.");
  if (!canEnter(user, place)) throw new Blocked(`${user.global_name} cannot see that place.`);
  if (!holdsMessages(place)) throw new Blocked(`${place.name} holds no messages.`);
  if (place.thread?.locked) throw new Blocked("This thread is locked.");
}

function describeCaller({ world, user, place: { guild } }: Seat): object {
  if (!guild) return { context: InteractionContextType.BotDM, user };
  const locale = world.directory.localeOf(guild);
  return {
    context: InteractionContextType.Guild,
    guild_id: guild.id,
    guild: { id: guild.id, locale, features: [] },
    guild_locale: locale,
    member: { ...memberPayload(user, guild), user },
  };
}

export function dispatch(seat: Seat, trigger: Omit<Trigger, "user" | "place">, data: object): Sent {
  requireOpen(seat);
  const { world, user, place } = seat;
  const source = trigger.sourceId === undefined ? undefined : visiblePost(seat, trigger.sourceId);
  const interaction = new Interaction(world.nextId(), { ...trigger, user, place }, world.now());
  const payload = {
    id: interaction.id,
    token: interaction.token,
    type: trigger.type,
    version: 1,
    application_id: world.directory.bot.id,
    data,
    // Even an outdated client's press arrives with the message as it is now.
    message: source && refetch(world, source),
    channel_id: place.id,
    channel: channelPayload(place),
    app_permissions: String(place.settings.appPermissions),
    attachment_size_limit: place.settings.attachmentSizeLimit,
    authorizing_integration_owners: authorizingOwners(user, place),
    entitlements: [],
    locale: world.directory.localeOf(user),
    ...describeCaller(seat),
  };
  const send = (): boolean => world.gateway.dispatch(place.guild?.id, GatewayDispatchEvents.InteractionCreate, payload);
  const answer = interaction.awaitAnswer();
  world.interactions.set(interaction.token, interaction);
  expectAcknowledgement(world, interaction);
  const { eventDelayMs } = world.link;
  if (eventDelayMs > 0) interaction.excused = true;
  world.link.download(() => {
    if (send()) return;
    interaction.excused = true;
    interaction.lastRejection = "finding the bot offline";
  }, eventDelayMs);
  function redeliver(): void {
    interaction.excused = true;
    send();
  }
  return { interaction, answer, redeliver };
}

/** A person's plain message. As in Discord's client, a long paste becomes a file. */
export function postMessage(seat: Seat, text: string, uploads: readonly Upload[]): Post {
  requireOpen(seat);
  const { world, user, place } = seat;
  if (!text.trim() && uploads.length === 0) throw new Blocked("A message needs text or a file.");
  const isLong = characters(text) > 2000;
  const files = isLong ? [...uploads, { name: "message.txt", bytes: Buffer.from(text) }] : uploads;
  requireRange("The number of files", files.length, 0, 10);
  reopenForSending(world, place);
  const attachments = files.map((upload) => world.files.add(upload, place.id, false));
  return world.posts.save(blankPost(world, place, user, { content: isLong ? "" : text.trim(), attachments }));
}
