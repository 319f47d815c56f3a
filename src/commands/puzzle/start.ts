import { loadCampaign } from "../../content/campaign.ts";
import { makeSetup, puzzleRules, type Riddle } from "../../engine/puzzle/index.ts";
import { Refusal } from "../../engine/refusal.ts";
import { subtext } from "../../render/markdown.ts";
import { whyClosed } from "../../sessions/access.ts";
import { randomId } from "../../store/games.ts";
import { openingFor } from "../boards/board.ts";
import { SEARCHED_GAMES } from "../boards/listing.ts";
import type { Call } from "../services.ts";
import { puzzleBoard } from "./board.ts";
import { CAMPAIGN, campaignPack, endlessPack, fromLevel, type Pack } from "./packs.ts";
import { seatOf } from "./seating.ts";
import { newBoard, type PuzzleBoard, type PuzzlePress, type Turns } from "./session.ts";

interface Start {
  readonly pack: Pack;
  readonly riddles?: readonly Riddle[];
  readonly seed: string;
  readonly turns: Turns;
  /** The caller's own id stands for playing solo. */
  readonly partner?: string;
  readonly look?: Pick<PuzzleBoard, "view" | "strides">;
}

const UNDER_WAY = subtext("This is a new game. To go on with your earlier campaign, pick it in `/games`.");

export async function startPuzzle(call: Call, { pack, riddles, seed, turns, partner, look }: Start): Promise<void> {
  const { services, user } = call;
  const setup = puzzleRules.writeSetup(makeSetup(pack.levels, riddles ?? loadCampaign().riddles));
  const board = { ...newBoard(pack, turns, partner === user, services.now()), ...look };
  const opening = openingFor(call, pack.title, board);
  const invited = partner === undefined || partner === user ? [] : [partner];
  const players = [...opening.players, ...invited.map((guest) => ({ user: guest, seat: 1, invited: true }))];
  const note = pack.isRanked && pack.skipped === 0 && hasCampaignUnderWay(call) ? UNDER_WAY : undefined;
  const session = services.sessions.start(puzzleRules, { setup, seed }, { ...opening, players });
  await call.answer.send({ ...(await puzzleBoard(call, session, { note })), ping: invited });
}

function hasCampaignUnderWay({ services, user }: Call): boolean {
  const recent = services.store.catalogue.unfinished(user, SEARCHED_GAMES);
  return recent.some(({ kind, title, steps }) => kind === "puzzle" && title === CAMPAIGN && steps > 0);
}

/** Another game like this one: from the level that was lost, or with the next endless level. The pair stays together. */
export async function playAgain(press: PuzzlePress): Promise<void> {
  const { session, user, control, services } = press;
  const { game, setup, state } = session;
  const { board } = game;
  const isSeated = seatOf(game, user) !== undefined;
  const other = game.players.find((player) => player.seat !== null && player.user !== user)?.user ?? undefined;
  const table = {
    seed: randomId(),
    turns: board.turns,
    partner: isSeated && board.turns !== "channel" ? (board.solo ? user : other) : undefined,
    look: { view: board.view, strides: board.strides },
  };
  if (control === "next" && board.difficulty) {
    return startPuzzle(press, { ...table, pack: await endlessPack(press, board.difficulty, table.seed) });
  }
  const closed = whyClosed(game, services.now());
  if (closed && board.isRanked) return startPuzzle(press, { ...table, pack: campaignPack() });
  if (closed) throw new Refusal(closed);
  const pack = { ...board, title: game.title, levels: setup.levels };
  const first = state.status === "won" ? 1 : state.levelIndex + 1;
  return startPuzzle(press, { ...table, pack: fromLevel(pack, first), riddles: setup.riddles });
}
