/** Lines that members have put on a channel's board, for another to pick. Any step that is played ends them all. */

import type { Step } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { dotted, lines, type Part, say, spaced, type Text } from "../../engine/text.ts";
import type { Action } from "../../games/back-end.ts";
import { controlId, PLAN_SIGNS } from "../../render/screen.ts";
import { MINUTE_MS } from "../../time/calendar.ts";
import type { Change } from "../decide/decision.ts";
import { stateAfter } from "../frames.ts";
import { describeLine } from "../last-moves.ts";
import { named } from "../names.ts";
import type { Person } from "../seating/seating.ts";
import { placeOf, withPerson } from "../seating/seats.ts";
import type { Table } from "../table.ts";
import type { Plan } from "../table-state.ts";

/** A newer plan cannot push one off a full board before people have had the time to read it. */
const SAFE_MS = 2 * MINUTE_MS;

export function canTry(table: Table): boolean {
  const { channel, game, backEnd } = table;
  if (!channel || channel.isResting || game.status !== "playing") return false;
  return backEnd.channel?.trials?.isOffered(table) ?? false;
}

/** Without those of people who were forgotten or barred since. */
export function openPlans({ tableState, game, members }: Pick<Table, "tableState" | "game" | "members">): Plan[] {
  return tableState.plans.filter(({ player }) => {
    const user = game.players[player]?.user;
    return typeof user === "string" && !members.isBarred(user);
  });
}

/** Describes the result of playing these steps from the table's position; `state` is the state after them. */
export function describeEffect(table: Table, steps: readonly Step[], state: unknown = stateAfter(table, steps)): Text {
  const { backEnd, rules, setup } = table;
  const harm = backEnd.channel?.trials?.harm(setup, table.state, state);
  return dotted(
    say("steps", { count: steps.length }),
    rules.status(state) === "won" && say("plan-wins"),
    harm && spaced("⚠️", harm),
    backEnd.hints?.isLost?.({ setup, state }) && spaced("⚠️", say("plan-dead-end")),
  );
}

/** It takes the place of its author's earlier plan, or else a free one, or else the oldest. */
export function proposed(table: Table, actor: Person & { readonly now: number }, steps: readonly Step[]): Change {
  const { game, rules } = table;
  if (rules.status(stateAfter(table, steps)) === "lost") throw new Refusal(say("plan-is-fatal"));
  const players = withPerson(game.players, actor);
  const player = placeOf(players, actor.user);
  const plans = openPlans(table);
  const twin = plans.find((plan) => JSON.stringify(plan.steps) === JSON.stringify(steps));
  if (twin) throw new Refusal(say("plan-is-there", { user: named(players[twin.player]) }));

  const own = plans.find((plan) => plan.player === player);
  const free = PLAN_SIGNS.findIndex((_, slot) => !plans.some((plan) => plan.slot === slot));
  const oldest = plans[0] as Plan;
  if (!own && free < 0 && actor.now - oldest.at < SAFE_MS)
    throw new Refusal(say("plans-full", { when: { moment: oldest.at + SAFE_MS } }));
  const slot = own?.slot ?? (free < 0 ? oldest.slot : free);
  const plan = { id: game.revision, slot, player, at: actor.now, steps };
  return { players, tableState: { plans: [...plans.filter((other) => other.slot !== slot), plan] } };
}

function inOrder(table: Table): Plan[] {
  return openPlans(table).sort((a, b) => a.slot - b.slot);
}

/** A picture shows their paths. Without one, their moves are written out. */
export function describePlans(table: Table, hasPicture: boolean): Part {
  const listed = inOrder(table).map(({ slot, player, steps }) =>
    dotted(
      spaced(PLAN_SIGNS[slot], named(table.game.players[player])),
      describeEffect(table, steps),
      !hasPicture && describeLine(table, steps),
    ),
  );
  return listed.length > 0 && lines(...listed);
}

/** Plans are picked from a menu: as buttons they would come and go under a thumb, and each plays a whole line. */
export function planActions(table: Table): (Action | false)[] {
  return [
    canTry(table) && { id: "try", label: say("try-it") },
    ...inOrder(table).map(({ id, slot, player, steps }) => ({
      id: controlId("plan", id),
      label: say("plan-pick", { user: named(table.game.players[player]) }),
      description: dotted(describeEffect(table, steps), describeLine(table, steps)),
      emoji: PLAN_SIGNS[slot],
      isRare: true,
    })),
  ];
}
