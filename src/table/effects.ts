/** Carries out what a decision asks for, other than storing and showing the game. */

import { messageLink } from "../discord/message.ts";
import { threadOn } from "../discord/threads.ts";
import { say } from "../engine/text.ts";
import { titleOf } from "../games/index.ts";
import { controlId } from "../render/screen.ts";
import { boardOf } from "./board.ts";
import type { Effect, Requirement, TablePress } from "./decide/decision.ts";
import { followAsMember } from "./following.ts";
import { showHint } from "./hints.ts";
import { claimInvitations, warnIfUnseen } from "./invitations.ts";
import { leadToLiveBoard } from "./live-board.ts";
import { answerRematch, postNextGame } from "./next-game.ts";
import { answerTry } from "./plans/press-trial.ts";
import { hasHands } from "./seating/hands.ts";
import type { Press } from "./services.ts";
import { postBoard } from "./start.ts";
import type { Table } from "./table.ts";

/** Refuses if it cannot be met. Meeting one twice does no more than once. */
export async function meet(press: Press, { table, preferences }: TablePress, requirement: Requirement): Promise<void> {
  const { services, interaction, answer } = press;
  switch (requirement.kind) {
    case "worker":
      return services.workers.checkRoom(press);
    case "invitation":
      return claimInvitations(press, [{ ...requirement.guest, seat: null, invited: true }], interaction.id);
    case "thread": {
      await answer.defer();
      const audience = { preferences, canThread: false, isInThread: true };
      const board = await boardOf(services, table, audience);
      const language = answer.languageOf(board);
      const name = language.plain(say("thread-name", { game: table.backEnd.name, title: titleOf(table.game, 100) }));
      await threadOn(interaction, requirement.message, name);
      const posted = await services.poster.post(requirement.message, board, language, interaction.id);
      if (hasHands(table)) followAsMember(press, table, audience, requirement.message, posted);
    }
  }
}

/** `table` is the game as the press has left it. */
export async function carryOut(press: Press, table: Table, effect: Effect): Promise<void> {
  const { answer, services } = press;
  switch (effect.kind) {
    case "send":
    case "whisper":
      return answer[effect.kind](effect.screen);
    case "form":
      return answer.ask(effect.form);
    case "hint":
      return showHint(press, table, effect);
    case "trial":
      return answerTry(press, effect.channel);
    case "privateBoard":
      return postBoard(press, table.game, {}, true);
    case "pingTurn":
      return pingTurn(press, effect.user);
    case "rematch":
      return answerRematch(press, table, effect.name, effect.rematch);
    case "nextGame":
      return postNextGame(press, table, effect.name, effect.rematch);
    case "warnIfUnseen":
      return warnIfUnseen(press, table);
    case "leadToLiveBoard":
      return leadToLiveBoard(press, table);
    case "addToThread":
      for (const { user, seat } of table.game.players) {
        if (user && seat !== null) await services.poster.addToThread(effect.thread, user);
      }
  }
}

async function pingTurn({ services, interaction, answer }: Press, user: string): Promise<void> {
  if (!interaction.message || (await services.store.people.preferences(user)).pings === "off") return;
  await answer.send({
    lines: [say("your-turn", { user: { user }, link: { link: messageLink(interaction.message) } })],
    controls: [[{ id: controlId("profile", "pings", "off"), label: say("pings-stop"), emoji: "🔕" }]],
    ping: [user],
  });
}
