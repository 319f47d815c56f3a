#!/usr/bin/env node
import { runProgram } from "./cli/program.ts";
import { Refusal } from "./engine/refusal.ts";
import { say } from "./engine/text.ts";
import { english } from "./text/language.ts";

/** Loaded only here, so that the other commands start without discord.js. */
async function start(file: string | undefined, mayPlay: boolean): Promise<void> {
  const [{ readSettings }, { serve, withPort }] = await Promise.all([
    import("./app/settings.ts"),
    import("./app/serve.ts"),
  ]);
  const settings = readSettings({ file, mayPlay });
  if (settings.DISCORD_TOKEN)
    return serve(settings, { token: settings.DISCORD_TOKEN, apiUrl: settings.DISCORD_API_URL });
  if (!mayPlay) throw new Refusal(say("setting-token-missing"));

  const { startPlayground } = await import("./playground/server.ts");
  const playground = await withPort("PORT", startPlayground({ port: settings.PORT }));
  const online = (): void => console.log(`\n${english.plain(say("cli-playground", { url: playground.url }))}\n`);
  await serve(settings, playground, online);
}

await runProgram({ start, doctor: async (file) => (await import("./app/doctor.ts")).doctor(file) });
