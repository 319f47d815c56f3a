import { offeredCommands } from "../client/commands.ts";
import type { Seat } from "../client/seat.ts";
import type { PlaceView, View } from "../shared/protocol.ts";
import { canEnter, isGuest, type Place } from "../world/directory.ts";
import { listSamples } from "./samples.ts";

function noteOn(place: Place): string {
  if (place.recipient) return "Only you and the bot";
  if (place.thread?.locked) return "Locked thread";
  if (place.thread) return place.thread.archived ? "Archived thread" : "Thread";
  return isGuest(place) ? "The app is installed on your account, not in this server" : "";
}

function describePlace(place: Place, botName: string): PlaceView {
  const { id, name, guild, thread } = place;
  const common = { id, isThread: thread !== undefined, note: noteOn(place) };
  if (!guild) return { ...common, key: "dm", name: `@ ${botName}`, group: "Direct messages" };
  return { ...common, key: thread ? id : name, name: `${thread ? "↳" : "#"} ${name}`, group: `${guild.name} server` };
}

export function viewFrom(seat: Seat): View {
  const { world, user, place } = seat;
  const { bot, regulars } = world.directory;
  // A DM exists only once it has been looked for.
  world.directory.findPlace("dm", user);
  const open = [...world.directory.places.values()].filter((candidate) => canEnter(user, candidate));
  const places = open
    .filter(({ thread }) => !thread)
    .flatMap((channel) => [channel, ...open.filter(({ thread }) => thread?.parentId === channel.id)]);
  return {
    me: user,
    users: regulars.includes(user) ? regulars : [...regulars, user],
    bot,
    online: world.gateway.online,
    place: describePlace(place, bot.username),
    places: places.map((each) => describePlace(each, bot.username)),
    commands: offeredCommands(seat),
    samples: listSamples(),
  };
}
