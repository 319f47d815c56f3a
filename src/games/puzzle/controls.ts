/** A puzzle's controls, and the moves that each comes to. */

import { isDirection } from "../../engine/direction.ts";
import {
  type Attempt,
  currentLevel,
  type DestinationKind,
  destinations,
  goTo,
  isSeat,
  LETTERS,
  type PuzzleSetup,
  type PuzzleState,
  parseTypedMoves,
  runMoves,
  SEATS,
  type Seat,
  sceneOf,
  singleStep,
  stride,
} from "../../engine/puzzle/index.ts";
import { openRiddle } from "../../engine/puzzle/riddle.ts";
import { BOMB, KEY, TORCH } from "../../engine/puzzle/tiles.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say, spaced } from "../../engine/text.ts";
import { wholeMap } from "../../render/puzzle/text.ts";
import { ARROWS, type Button, controlId, type Menu, PAD, type Screen } from "../../render/screen.ts";
import type { Preferences } from "../../store/people.ts";
import { english } from "../../text/language.ts";
import type { Control, GameControls, Interpretation, Movers, Play } from "../back-end.ts";
import { inEnglish } from "../spellings.ts";

type PuzzlePlay = Play<PuzzleSetup, PuzzleState>;

const MOST_DESTINATIONS = 25;

const EMOJI: Record<DestinationKind, string> = {
  key: "🔑",
  bomb: "💣",
  torch: "🔦",
  switch: "🔘",
  riddle: "❓",
  door: "🚪",
  crate: "📦",
  spring: "🌀",
  partner: "👋",
};

function strides(preferences: Preferences): boolean {
  return preferences.strides !== "0";
}

export function controls(play: PuzzlePlay, { seats, preferences }: Movers): GameControls {
  const { setup, state } = play;
  const { players } = state.position;
  const movers = seats.filter(isSeat);
  const { grid, dark, ghosts } = currentLevel(setup, state);
  const arrows = PAD.map((way): Button => ({ id: way, emoji: ARROWS[way], style: "main" }));
  const always = [
    players.some(({ out }) => out) && { id: "enter", label: say("puzzle-step-back-in"), isRare: true },
    {
      id: controlId("strides", Number(!strides(preferences))),
      label: say(strides(preferences) ? "puzzle-single-steps" : "puzzle-strides"),
      isRare: true,
    },
    { id: "rules", label: say("puzzle-how-to-play"), isRare: true },
    { id: "map", label: say("puzzle-whole-map"), isRare: true },
  ];
  const riddle = openRiddle(setup, state);
  if (riddle) {
    const answers = LETTERS.map((letter): Button => {
      const disabled = riddle.wrongLetters.includes(letter);
      return { id: controlId("answer", letter), label: letter.toUpperCase(), style: "main", disabled };
    });
    const walkAway = { id: "walk away", label: say("puzzle-walk-away") };
    return { pad: movers.length > 1 ? [answers, arrows] : [answers], actions: [walkAway, ...always] };
  }
  const hasLoad = movers.some((seat) => players[seat].item !== null || players[seat].keys > 0);
  // Which controls there are must not tell what the dark holds.
  const canCarry = dark !== null || [KEY, BOMB, TORCH].some((tile) => grid.includes(tile));
  const drop = canCarry && { id: "drop", label: say("puzzle-drop"), disabled: !hasLoad };
  // Waiting only matters where there may be bombs or ghosts.
  const wait = (dark !== null || ghosts.length > 0 || grid.includes(BOMB)) && { id: "wait", label: say("puzzle-wait") };
  return { pad: [arrows], menu: goToMenu(play, movers), actions: [drop, wait, ...always] };
}

function goToMenu({ setup, state }: PuzzlePlay, seats: readonly Seat[]): Menu {
  const options = seats.flatMap((seat) =>
    destinations(setup, state, seat)
      .slice(0, MOST_DESTINATIONS / seats.length)
      .map(({ id, kind, label, where, distance }) => ({
        value: controlId(seat, id),
        label: seats.length > 1 ? spaced(SEATS[seat], label) : label,
        description: say("puzzle-destination", { where, steps: distance }),
        emoji: EMOJI[kind],
      })),
  );
  const seat = seats.map((mover) => SEATS[mover]).join(" ");
  return { id: "go", placeholder: say(options.length > 0 ? "puzzle-go-to" : "puzzle-go-nowhere", { seat }), options };
}

export function infoControl({ setup, state }: PuzzlePlay, { name }: Control): Screen | undefined {
  if (name === "rules") return { lines: [say("help-puzzle-rules")] };
  if (name !== "map") return undefined;
  const bytes = Buffer.from(`${english.plain(wholeMap(sceneOf(setup, state)))}\n`);
  return { lines: [say("puzzle-whole-map-now")], files: [{ name: "map.txt", bytes }] };
}

export function interpret(
  play: PuzzlePlay,
  mover: number,
  control: Control,
  preferences: Preferences,
): Interpretation | undefined {
  const { name, args } = control;
  const { position } = play.state;
  const seat = mover as Seat;
  if ((name === "answer" || name === "walk away") && position.asking?.seat !== seat) {
    throw new Refusal(say("puzzle-partners-riddle"));
  }
  if (name === "answer") return { moves: [`answer ${args[0]}`] };
  const attempt = attemptOf(play, seat, control, preferences);
  if (!attempt) return undefined;
  const { moves, stopped = "", fatal, next } = attempt;
  const who = SEATS[seat];
  if (fatal) return { moves, risk: { move: fatal.move, warning: say("puzzle-fatal", { who, reason: fatal.reason }) } };
  if (moves.length > 0) {
    const note = stopped
      ? say("puzzle-stopped", { reason: stopped })
      : next && say("puzzle-in-place", { who, arrow: ARROWS[next] });
    return { moves, note };
  }
  // Bumps are part of play, and a private message for each would push the controls up a phone's screen.
  if (isDirection(name) && !position.players[seat].out)
    return { moves, note: say("puzzle-bump", { who, reason: stopped }) };
  throw new Refusal(stopped);
}

function attemptOf(
  { setup, state }: PuzzlePlay,
  seat: Seat,
  { name, args, text }: Control,
  preferences: Preferences,
): Attempt | undefined {
  if (isDirection(name)) return (strides(preferences) ? stride : singleStep)(setup, state, seat, name);
  if (name === "wait" || name === "drop" || name === "enter") return singleStep(setup, state, seat, name);
  if (name === "walk away") return singleStep(setup, state, seat, "wait");
  if (name === "typed") return runMoves(setup, state, seat, parseTypedMoves(inEnglish(text)));
  if (name !== "go") return undefined;
  if (Number(args[0]) !== seat) throw new Refusal(say("puzzle-others-destination", { who: SEATS[seat] }));
  return goTo(setup, state, seat, args[1] ?? "");
}
