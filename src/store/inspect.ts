import { Refusal } from "../engine/refusal.ts";
import { say, type Text } from "../engine/text.ts";
import { lookInto, nameOf } from "./location.ts";

/** Says what a sound database holds, and throws a `Refusal` for any other. */
export async function inspect(location: string): Promise<Text> {
  const path = nameOf(location);
  const count = await lookInto(location, async ({ sql }) => {
    await sql.check();
    return (await sql.read((whole) => whole.values<number>("SELECT count(*) FROM games")))[0];
  });
  if (count === undefined) throw new Refusal(say("database-missing", { path }));
  return say("database-sound", { path, count });
}
