import { GatewayDispatchEvents } from "discord.js";
import { ApiError } from "../rules/errors.ts";
import type { Place, Thread } from "./directory.ts";
import { channelPayload } from "./payloads.ts";
import type { World } from "./world.ts";

function announce(world: World, event: GatewayDispatchEvents, place: Place, extra: object = {}): void {
  world.gateway.dispatch(place.guild?.id, event, { ...channelPayload(place, world.directory.bot), ...extra });
  world.events.emit("change");
}

export function addThread(world: World, place: Place): void {
  world.directory.places.set(place.id, place);
  announce(world, GatewayDispatchEvents.ThreadCreate, place, { newly_created: true });
}

export function changeThread(world: World, place: Place, changes: Partial<Thread>): void {
  if (!place.thread) throw new ApiError("wrongChannelType");
  Object.assign(place.thread, changes);
  announce(world, GatewayDispatchEvents.ThreadUpdate, place);
}

/** Sending reopens an archived thread, unless it is locked. */
export function reopenForSending(world: World, place: Place): void {
  if (place.thread?.locked) throw new ApiError("threadLocked");
  if (place.thread?.archived) changeThread(world, place, { archived: false });
}

export function refuseIfArchived(place: Place): void {
  if (place.thread?.archived) throw new ApiError("threadArchived");
}
