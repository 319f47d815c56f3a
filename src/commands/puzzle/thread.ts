import { PermissionFlagsBits, type TextChannel } from "discord.js";
import { payloadOf } from "../../discord/answer.ts";
import { Refusal } from "../../engine/refusal.ts";
import { shorten } from "../../engine/words.ts";
import { lines, subtext } from "../../render/markdown.ts";
import { gameLine } from "../boards/board.ts";
import { puzzleBoard } from "./board.ts";
import type { PuzzlePress } from "./session.ts";
import { canThread } from "./thread-rights.ts";

export async function moveToThread(press: PuzzlePress): Promise<void> {
  const { interaction, session, answer } = press;
  const { game } = session;
  const { message } = interaction;
  if (
    !message ||
    !canThread(press, game) ||
    !interaction.memberPermissions?.has(PermissionFlagsBits.CreatePublicThreads)
  ) {
    throw new Refusal(
      "A thread cannot be made here: you and I both need Create Public Threads. The game goes on here.",
    );
  }
  await answer.defer();
  const { threads } = interaction.channel as TextChannel;
  // A thread shares the id of the message that it grows from.
  const thread = message.hasThread
    ? await threads.fetch(message.id)
    : await threads.create({ startMessage: message.id, name: shorten(`Warren puzzle: ${game.title}`, 100) });
  if (!thread) throw new Refusal("This message's thread is gone. The game goes on here.");
  await thread.send(payloadOf(await puzzleBoard(press, session, { isInThread: true })));
  // The old board goes only once the new one is there.
  await answer.update({ content: lines(`🧵 This game goes on in <#${thread.id}>.`, subtext(gameLine(game))) });
  for (const { user, seat } of game.players) if (user && seat !== null) await thread.members.add(user);
}
