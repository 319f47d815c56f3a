/** An invitation pings someone and puts a game in their list. So they are limited, and a person may refuse them all. */

import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { type Button, controlId } from "../render/screen.ts";
import type { Game, Player } from "../store/games.ts";
import { named } from "./names.ts";
import type { Call } from "./services.ts";
import type { Table } from "./table.ts";

export const REFUSE_INVITATIONS: Button = {
  id: controlId("profile", "invitations", "off"),
  label: say("invitations-stop"),
  emoji: "🚫",
};

function markOf({ services }: Call, user: string): string {
  return services.store.keyedHash(`invitation ${user}`);
}

/** Counts an invitation from the caller to each invited player, or refuses. One `idempotencyKey` counts once. */
export async function claimInvitations(call: Call, players: readonly Player[], idempotencyKey: string): Promise<void> {
  const { store, now } = call.services;
  for (const player of players) {
    if (!player.invited || !player.user) continue;
    const who = named(player);
    const { invitations } = await store.people.preferences(player.user);
    if (invitations === "off") throw new Refusal(say("invitation-refused", { who }));
    const [sender, guest] = [markOf(call, call.user), markOf(call, player.user)];
    const over = await store.invitations.claim({
      idempotencyKey: store.keyedHash(idempotencyKey),
      sender,
      guest,
      at: now(),
    });
    if (over) throw new Refusal(say("invitation-limit", { limit: over.limit, who, when: { moment: over.until } }));
  }
}

/** Whoever takes up an invitation wanted it, so their company's invitations to them stop counting. */
export async function noteAcceptance(call: Call, before: Game, after: Game): Promise<void> {
  const own = ({ players }: Game): Player | undefined => players.find(({ user }) => user === call.user);
  if (!own(before)?.invited || own(after)?.invited !== false) return;
  const senders = after.players.flatMap(({ user }) => (user ? [markOf(call, user)] : []));
  // The move is stored by now, and must be shown whatever becomes of this.
  await call.services.store.invitations
    .release(senders, markOf(call, call.user))
    .catch((err: unknown) => call.services.log.warn({ err }, "An accepted invitation still counts"));
}

/** Warns the caller if Discord made private a message that the other players were meant to see. */
export async function warnIfUnseen({ answer }: Call, { game, seating }: Table): Promise<void> {
  if (!answer.wasMadePrivate || seating.audience === "one" || game.status !== "playing") return;
  await answer.tell(say("made-private", { id: game.id }));
}
