import { say, type Text } from "../engine/text.ts";
import type { Player } from "../store/games.ts";

/**
 * A person, without a ping. A silent mention has no name in a client that has not met them, so it is only the last
 * resort: for a player of an old game whose name Discord has not yet been asked for.
 */
export function named(person: Pick<Player, "user" | "name"> | undefined): Text {
  if (!person?.user) return say("ranking-someone");
  return person.name === null ? { user: person.user } : { styled: person.name, style: "bold", isName: true };
}
