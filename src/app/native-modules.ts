import { Refusal } from "../engine/refusal.ts";
import { oneLine, say, truncate } from "../engine/text.ts";

/** An install can leave either without its compiled part, and still report success. */
const MODULES = {
  "better-sqlite3": async () => new (await import("better-sqlite3")).default(":memory:").close(),
  sharp: () => import("sharp"),
} as const;

/** Throws a `Refusal` that says how to fix it, if one of these cannot be loaded. */
export async function checkNativeModules(...names: (keyof typeof MODULES)[]): Promise<void> {
  for (const name of names) {
    await MODULES[name]().catch((cause: Error) => {
      const said = truncate(oneLine(cause.message.split("\n")[0] ?? ""), 200);
      throw new Refusal(say(name === "sharp" ? "module-sharp-missing" : "module-sqlite-missing", { cause: said }), {
        cause,
      });
    });
  }
}
