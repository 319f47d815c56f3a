/** The controls that move the turn without a step, and the ways to get an absent player's turn played. */

import { unknownControl } from "../discord/command.ts";
import { messageLink } from "../discord/message.ts";
import { Refusal } from "../engine/refusal.ts";
import { say } from "../engine/text.ts";
import { controlId } from "../render/screen.ts";
import { asMover, checkCooldown } from "./crowd.ts";
import { changed, type Decision, type Handler, type TablePress } from "./decision.ts";
import {
  checkedIn,
  hasFreeTurns,
  holderOf,
  IDLE_MS,
  idleSeat,
  othersInPlay,
  playsAll,
  seatNumbers,
  seatToMove,
  turnTo,
} from "./seating.ts";

export const TURN_CONTROLS: Readonly<Record<string, Handler>> = {
  swap: pressSwap,
  pass: pressPass,
  turns: pressTurns,
  nudge: pressNudge,
  cover: pressCover,
};

function pressSwap({ table }: TablePress): Decision {
  const memory = turnTo(table, table.memory.turn + 1, []);
  if (!playsAll(table)) throw new Refusal(say("swap-not-yours"));
  if (memory.turn === table.memory.turn) throw new Refusal(say("nobody-else-can-move"));
  return changed({ memory });
}

/** Whoever passes a character is skipped until they act; in a party, only this once. The last one left hands the turn back, and who passed may take it. */
function pressPass(press: TablePress): Decision {
  const { table, services } = press;
  const { turn, resting } = table.memory;
  if (playsAll(table) || hasFreeTurns(table)) throw new Refusal(say("no-turn-to-pass"));
  const seat = seatToMove(table, press.user);
  checkCooldown(press, true);
  const others = othersInPlay(table);
  if (others.length === 0) throw new Refusal(say("nobody-else-can-move"));
  if (seat !== turn && !resting.includes(seat))
    throw new Refusal(say("not-your-turn", { seat: table.rules.seats[turn] ?? "" }));
  const isLastUp = others.every((other) => resting.includes(other));
  const handedOn =
    seat === turn
      ? turnTo(table, turn + 1, isLastUp || table.backEnd.isParty ? [] : [...resting, seat])
      : turnTo(
          table,
          seat,
          resting.filter((other) => other !== seat),
        );
  const { memory, players } = checkedIn(table, press, services.now());
  return { change: asMover(press, { players, memory: { ...memory, ...handedOn } }, true), show: {} };
}

function pressTurns({ table, control }: TablePress): Decision {
  const [turns] = control.args;
  if (table.memory.turns === "channel" || (turns !== "free" && turns !== "alternate")) throw unknownControl();
  return changed({ memory: { turns, ...turnTo(table, table.memory.turn, []) } });
}

function pressNudge({ table, user, services, answer }: TablePress): Decision {
  const { nudged } = table.memory;
  const seat = idleSeat(table, user, services.now());
  const idler = holderOf(table, seat)?.user ?? "";
  if (nudged.includes(seat)) throw new Refusal(say("already-nudged"));
  const nudge = { lines: [say("nudged", { user: { user: idler }, id: table.game.id })], ping: [idler] };
  return { ...changed({ memory: { nudged: [...nudged, seat] } }), afterwards: () => answer.send(nudge) };
}

function pressCover({ table, user, services }: TablePress): Decision {
  const { covered } = table.memory;
  if (playsAll(table)) return { show: {} };
  const uncovered = seatNumbers(table).filter((seat) => !covered.includes(seat));
  const seat = idleSeat(table, user, services.now(), uncovered);
  return changed({ memory: { covered: [...covered, seat], ...turnTo(table, seat, []) } });
}

/** Adds a ping for someone who is handed the turn while away. An edit of the board would notify nobody. */
export async function withTurnPing(press: TablePress, decision: Decision): Promise<Decision> {
  const { table, services, interaction, answer } = press;
  const { change } = decision;
  const turn = change?.memory?.turn;
  if (!change || turn === undefined || turn === table.memory.turn) return decision;
  const { turns, covered, pinged, activeAt } = { ...table.memory, ...change.memory };
  const user = holderOf(table, turn)?.user;
  const isAway = services.now() - (activeAt[turn] ?? table.game.playedAt) >= IDLE_MS;
  if (!user || user === press.user || !isAway || turns !== "alternate" || !interaction.message) return decision;
  const isOver = table.rules.status(change.frames?.at(-1)?.state ?? table.state) !== "playing";
  if (isOver || covered.includes(turn) || pinged.includes(turn)) return decision;
  if ((await services.store.people.preferences(user)).pings === "off") return decision;
  const ping = {
    lines: [say("your-turn", { user: { user }, link: { link: messageLink(interaction.message) } })],
    controls: [[{ id: controlId("profile", "pings", "off"), label: say("pings-stop"), emoji: "🔕" }]],
    ping: [user],
  };
  return {
    ...decision,
    change: { ...change, memory: { ...change.memory, pinged: [...pinged, turn] } },
    afterwards: () => answer.send(ping),
  };
}
