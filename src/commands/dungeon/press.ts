import { unknownControl } from "../../discord/command.ts";
import { button, row } from "../../discord/components.ts";
import { isDirection } from "../../engine/direction.ts";
import { stride } from "../../engine/dungeon/walks.ts";
import { GIVE_UP, type Step } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import { isPlayer, whyClosed } from "../../sessions/access.ts";
import { CONFIRMED_GIVE_UP, controlId } from "../boards/board.ts";
import { type BoardPress, OUTDATED } from "../boards/playable.ts";
import { rankDaily } from "../daily/ranking.ts";
import { dungeonBoard } from "./board.ts";
import { type DungeonSession, VIEWS } from "./session.ts";
import { postDungeon, startDungeon } from "./start.ts";

type DungeonPress = BoardPress<DungeonSession>;

/** Without it, such a press would look as if it had done nothing. */
const LOOPED = "↩️ That tunnel is a loop: you are back where you were.";

export async function pressDungeon(press: DungeonPress): Promise<void> {
  const { session, control, answer, services } = press;
  const { game } = session;
  if (control === "again") return startDungeon(press, game.board);
  if (control === "same") return trySameDungeon(press);
  if (!isPlayer(game, press.user)) {
    const own = button(controlId(game, "again"), { label: "Start my own dungeon", style: "main" });
    return answer.whisper({
      content: "This dungeon is someone else's. Would you like your own?",
      components: [row(own)],
    });
  }
  if (press.shown !== game.steps) return answer.update(await dungeonBoard(press, session, { note: OUTDATED }));
  if (control === "cancel") return answer.update(await dungeonBoard(press, session));
  if (control === GIVE_UP) return answer.update(await dungeonBoard(press, session, { confirmGiveUp: true }));

  const act = { interaction: press.interaction.id, user: press.user };
  const view = VIEWS.find((name) => control === "view" && name === press.args[0]);
  const after = view
    ? services.sessions.commit(session, { ...act, board: { ...game.board, view } })
    : services.sessions.commit(session, {
        ...act,
        frames: services.sessions.attempt(session, stepsOf(press)),
        alongside: (played) => rankDaily(services, played, played),
      });
  const now = await after;
  const isBack = isDirection(control) && now.state.location === session.state.location;
  return answer.update(await dungeonBoard(press, now, { note: isBack ? LOOPED : undefined }));
}

function stepsOf({ session, control, value }: DungeonPress): Step[] {
  if (isDirection(control)) return stride(session.setup, session.state, control);
  if (control === "shoot") return [{ seat: 0, move: `shoot ${value}` }];
  if (control === CONFIRMED_GIVE_UP) return [{ seat: 0, move: GIVE_UP }];
  throw unknownControl();
}

function trySameDungeon(press: DungeonPress): Promise<void> {
  const { game, rules, setup } = press.session;
  const closed = whyClosed(game, press.services.now());
  if (closed) throw new Refusal(closed);
  return postDungeon(press, { ...game.board, view: "text" }, { setup: rules.writeSetup(setup), seed: game.seed });
}
