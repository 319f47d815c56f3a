import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import { lookInto, nameOf } from "./location.ts";

/** Says what a sound database holds, and throws a `Refusal` for any other. */
export async function inspect(location: string): Promise<{ well: Text; warning?: Text }> {
  const path = nameOf(location);
  const found = await lookInto(location, async ({ sql }) => {
    const warning = await sql.check();
    const [count = 0] = await sql.read((whole) => whole.values<number>("SELECT count(*) FROM games"));
    return { well: say("database-sound", { path, count }), warning };
  }).catch((cause: Error) => {
    throw cause instanceof Refusal
      ? cause
      : new Refusal(say("database-said", { path, cause: cause.message }), { cause });
  });
  if (!found) throw new Refusal(say("database-missing", { path }));
  return found;
}
