#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { checkNativeModules } from "./app/native-modules.ts";
import { runProgram } from "./cli/program.ts";
import { Refusal } from "./engine/refusal.ts";
import { say } from "./engine/text.ts";
import { english } from "./text/language.ts";
import { usableBytes } from "./workers/admission.ts";

const SMALL_HOST_BYTES = 600e6;

/** Loaded only here, so that the other commands start without discord.js. */
async function start(file: string | undefined, mayPlay: boolean): Promise<void> {
  // With memory to spare, V8 lets garbage grow to three times what is in use.
  setFlagsFromString("--heap-growing-percent=15");
  // This saves 30 MB and costs a fifth of the presses a second, so it is only for a host that needs it.
  if (usableBytes() < SMALL_HOST_BYTES) setFlagsFromString("--semi-space-growth-factor=1");
  const [{ readSettings }, { isUrl }] = await Promise.all([import("./app/settings.ts"), import("./store/location.ts")]);
  const settings = readSettings({ file, mayPlay });
  await checkNativeModules("sharp");
  if (!isUrl(settings.WARREN_DB)) await checkNativeModules("better-sqlite3");
  const { serve, withPort } = await import("./app/serve.ts");
  if (settings.DISCORD_TOKEN)
    return serve(settings, { token: settings.DISCORD_TOKEN, apiUrl: settings.DISCORD_API_URL });
  if (!mayPlay) throw new Refusal(say("setting-token-missing"));

  const [{ startPlayground }, { Directory, userIdOf }, { checkIsPlaygrounds }] = await Promise.all([
    import("./playground/server.ts"),
    import("./playground/world/directory.ts"),
    import("./store/owner.ts"),
  ]);
  const { guilds, regulars } = new Directory();
  await checkIsPlaygrounds(settings.WARREN_DB, {
    guilds: guilds.map(({ id }) => id),
    isUser: ({ user, name }) => regulars.some(({ id }) => id === user) || user === userIdOf(name?.toLowerCase() ?? ""),
  });
  const playground = await withPort("PORT", startPlayground({ port: settings.PORT }));
  const online = (): void => console.log(`\n${english.plain(say("cli-playground", { url: playground.url }))}\n`);
  await serve(settings, playground, online);
}

await runProgram({ start, doctor: async (file) => (await import("./app/doctor.ts")).doctor(file) });
