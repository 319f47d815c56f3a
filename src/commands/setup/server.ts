/** `/setup server`: the language, the view, and where games may be started. */

import { languageChoices } from "../../discord/server-languages.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say } from "../../engine/text.ts";
import type { Option } from "../../render/screen.ts";
import { changeAndSync } from "../../table/live-board.ts";
import type { SetupCall } from "./given.ts";

const MOST_GAME_CHANNELS = 25;
export const AUTOMATIC = "auto";

export const SERVER_OPTIONS: readonly Option[] = [
  {
    name: "language",
    type: "string",
    about: say("option-setup-language"),
    choices: [AUTOMATIC, ...languageChoices()],
  },
  { name: "view", type: "string", about: say("option-setup-view"), choices: ["picture", "text"] },
  { name: "allow", type: "channel", about: say("option-setup-allow") },
  { name: "disallow", type: "channel", about: say("option-setup-disallow") },
  { name: "everywhere", type: "boolean", about: say("option-setup-everywhere") },
];

export async function changeServer({ given, services, guild }: SetupCall): Promise<void> {
  const { servers, channels } = services.store;
  const { allow, disallow, view, language, everywhere: allowEverywhere } = given;
  const allowed = new Set(allowEverywhere ? [] : await servers.gameChannels(guild));
  if (allow) allowed.add(allow);
  if (allowed.size > MOST_GAME_CHANNELS) throw new Refusal(say("game-channels-too-many", { most: MOST_GAME_CHANNELS }));
  // An empty list would allow every channel, which is the opposite of what was asked.
  if (disallow && [...allowed].every((channel) => channel === disallow))
    throw new Refusal(say("game-channels-none-left"));
  if (disallow && !allowed.has(disallow))
    throw new Refusal(say("game-channel-not-listed", { channel: { channel: disallow } }));
  await servers.change(guild, { view, allow, disallow, allowEverywhere });
  if (language) await services.languages.choose(guild, language === AUTOMATIC ? null : language);
  for (const channel of view || language ? await channels.ofGuild(guild) : [])
    await changeAndSync(services, channel, { shown: "" });
}
