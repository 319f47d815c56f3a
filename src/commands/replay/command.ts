import { MessageFlags } from "discord.js";
import { matching, slashCommand, unknownControl } from "../../discord/command.ts";
import { customId, question } from "../../discord/components.ts";
import { Refusal } from "../../engine/refusal.ts";
import { shorten } from "../../engine/words.ts";
import { gameToWatch, hasFinishedDaily, isSecret, whyClosed } from "../../sessions/access.ts";
import type { Session } from "../../sessions/sessions.ts";
import type { Game } from "../../store/games.ts";
import { english } from "../../text/language.ts";
import { openingFor } from "../boards/board.ts";
import { gameChoices, SEARCHED_GAMES, typedGameId } from "../boards/listing.ts";
import { openGame } from "../boards/playable.ts";
import { playableOf, postBoard } from "../boards/playables.ts";
import type { Call, Command, Press } from "../services.ts";
import { SOLVE } from "../solve/answer.ts";
import { animate } from "./animate.ts";
import { exportSteps, importSteps } from "./files.ts";
import type { ReplayView } from "./reel.ts";
import { scrubber } from "./scrubber.ts";

export const replayCommand: Command = {
  definition: slashCommand("replay", "Watch, export or check a stored game")
    .addStringOption((option) =>
      option.setName("game").setDescription("Which game (default: your latest)").setAutocomplete(true),
    )
    .addIntegerOption((option) => option.setName("step").setDescription("The step to open it at"))
    .addAttachmentOption((option) => option.setName("file").setDescription("A .steps file to check and watch"))
    .addBooleanOption((option) => option.setName("export").setDescription("Get the game as a .steps file")),

  async run(call) {
    const { options } = call.interaction;
    const [typed, file] = [options.getString("game"), options.getAttachment("file")];
    const step = options.getInteger("step") ?? 0;
    if (file) {
      if (typed !== null || options.getBoolean("export"))
        throw new Refusal("A file goes without the game and export options.");
      const { game, verdict } = await importSteps(call, file);
      const note = `✅ ${english.markdown(verdict)}`;
      if (game) return open(call, game, step, note);
      return call.answer.whisper(`${note}\nIt is too long to keep and watch here. \`warren replay FILE\` shows it.`);
    }
    const id = typed === null ? call.services.store.catalogue.lastPlayed(call.user)?.id : typedGameId(typed);
    if (id === undefined)
      throw new Refusal("You have no games yet. Play one with /dungeon, or pick one of this server's.");
    const game = watchable(call, id);
    return options.getBoolean("export") ? exportSteps(call, opened(call, game)) : open(call, game, step);
  },

  async press(press) {
    const [id = "", shown = "", view, control] = press.parts;
    if (id === "pick") {
      const [picked = "", step] = press.value.split(":");
      return open(press, watchable(press, picked), Number(step ?? 0));
    }
    if (!/^\d+$/.test(shown) || (view !== "text" && view !== "picture")) throw unknownControl();
    const game = watchable(press, id);
    const number = checkStep(game, Number(shown));
    if (control === "open") return open(press, game, number);
    if (control === "animate")
      return animate(press, game, press.interaction.message?.flags.has(MessageFlags.Ephemeral) ?? true);
    if (control === "export") return exportSteps(press, opened(press, game));
    if (control === "branch") return branch(press, opened(press, game), number);
    if (control === "jump") {
      const ask = {
        title: "Jump to a step",
        label: "Step",
        help: `From 0 to ${game.steps}`,
        example: "12",
        maxLength: 12,
      };
      return press.answer.showModal(question(customId("replay", id, number, view, "to"), ask));
    }
    const flipped: ReplayView = view === "text" ? "picture" : "text";
    return press.answer.update(
      await scrubber(press, game, target(press, game, number), control === "view" ? flipped : view),
    );
  },

  suggest({ interaction, services, user, guild }) {
    const { store } = services;
    const now = services.now();
    const mine = store.catalogue.ofUser(user, SEARCHED_GAMES);
    const others = (guild === null ? [] : store.catalogue.ofGuild(guild, SEARCHED_GAMES)).filter(
      (game) => !mine.some(({ id }) => id === game.id) && (!isSecret(game, now) || hasFinishedDaily(store, game, user)),
    );
    return matching(interaction, gameChoices([...mine, ...others].sort((a, b) => b.playedAt - a.playedAt)));
  },
};

function watchable(call: Call, id: string): Game {
  return gameToWatch(call.services.store, id, call, call.services.now());
}

/** For export and branches, which show all of a game. */
function opened({ services }: Call, game: Game): Session {
  if (game.kind === SOLVE)
    throw new Refusal("A solved maze has no steps to export or play on from. /solve gives its route.");
  const closed = whyClosed(game, services.now());
  if (closed) throw new Refusal(closed);
  return openGame(services, game);
}

/** In public only where everyone present may watch it anyway. */
async function open(call: Call, game: Game, step: number, note?: string): Promise<void> {
  const isPrivate = isSecret(game, call.services.now()) || game.guild !== call.guild;
  if (isPrivate) call.answer.expectPrivate();
  checkStep(game, step);
  const post = await scrubber(call, game, step, "text", note);
  await (isPrivate ? call.answer.whisper(post) : call.answer.send(post));
}

function checkStep({ steps }: Game, step: number, typed = String(step)): number {
  if (Number.isInteger(step) && step >= 0 && step <= steps) return step;
  throw new Refusal(`The step must be from 0 to ${steps} in this game, not ${shorten(typed, 20)}.`);
}

function target({ parts, value, services }: Press, game: Game, shown: number): number {
  const { steps } = services.store;
  switch (parts[3]) {
    case "first":
      return 0;
    case "back":
      return Math.max(0, shown - 1);
    case "forward":
      return Math.min(game.steps, shown + 1);
    case "last":
      return game.steps;
    case "previous event":
      return steps.milestoneBefore(game.key, shown) ?? 0;
    case "next event":
      return steps.milestoneAfter(game.key, shown) ?? game.steps;
    case "to":
      return checkStep(game, Number(value), value);
    case "view":
      return shown;
    default:
      throw unknownControl();
  }
}

function branch(call: Call, source: Session, number: number): Promise<void> {
  const { sessions } = call.services;
  const { game, rules } = source;
  const frame = sessions.timeline(source).frameAt(number);
  if (rules.status(frame.state) !== "playing") {
    throw new Refusal("The game has ended at this step. Go back a step or more, and play from there.");
  }
  const opening = openingFor(call, game.title, playableOf(game.kind).branchBoard(source, frame));
  return postBoard(call, sessions.fork(source, number, { ...opening, origin: "branch" }));
}
