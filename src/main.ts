#!/usr/bin/env node
import { runProgram } from "./cli/program.ts";
import { say } from "./engine/text.ts";
import { english } from "./text/language.ts";

/** Loaded only here, so that the other commands start without discord.js. */
async function start(): Promise<void> {
  const [{ readSettings }, { serve, withPort }] = await Promise.all([import("./settings.ts"), import("./serve.ts")]);
  const settings = readSettings();
  if (settings.DISCORD_TOKEN)
    return serve(settings, { token: settings.DISCORD_TOKEN, apiUrl: settings.DISCORD_API_URL });

  const { startPlayground } = await import("./playground/server.ts");
  const playground = await withPort("PORT", startPlayground({ port: settings.PORT }));
  await serve(settings, playground);
  console.log(`\n${english.plain(say("cli-playground", { url: playground.url }))}\n`);
}

await runProgram(start);
