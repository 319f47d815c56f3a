/** A hunt's controls, and the moves that each comes to. */

import { type Hunt, letterOf, type Tool } from "../../engine/hunt/hunt.ts";
import {
  BANK,
  floorOf,
  type HuntState,
  huntRules,
  isCleared,
  surveyAt,
  toolsOffered,
} from "../../engine/hunt/rules.ts";
import { Refusal } from "../../engine/refusal.ts";
import { lines, present, say, small, type Text } from "../../engine/text.ts";
import { nameCaves, TOOL_EMOJI } from "../../render/hunt/words.ts";
import { type Button, controlId, type Menu } from "../../render/screen.ts";
import type { Control, GameControls, Interpretation, Play } from "../back-end.ts";

type HuntPlay = Play<Hunt, HuntState>;

/** Each names its floor, because with free turns a press may come from an older board, whose letters meant other caves. */
export function controls({ setup, state }: HuntPlay): GameControls {
  const { depth } = state;
  const actions = [{ id: "rules", label: say("hunt-rules"), isRare: floorOf(setup, state).moon !== undefined }];
  if (isCleared(setup, state)) {
    const bank = { id: controlId(BANK, depth), label: say("hunt-bank", { gems: state.gems }), emoji: "💎" };
    return { pad: [wayDown(depth, toolsOffered(setup, state)), [bank]], actions };
  }
  const { enterable, shootable } = surveyAt(setup, state);
  const menu = (verb: string, placeholder: Text, caves: readonly number[], emoji: string): Menu => ({
    id: controlId(verb, depth),
    placeholder,
    takesSeveral: true,
    options: caves
      .map((cave) => letterOf(floorOf(setup, state), cave).toLowerCase())
      .map((letter) => ({ value: letter, label: nameMove(`${verb} ${letter}`), emoji })),
  });
  return {
    pad: [
      menu("shoot", say("hunt-shoot-menu"), shootable, "🏹"),
      menu("explore", say("hunt-enter-menu"), enterable, "👣"),
    ],
    actions,
  };
}

/** With one tool left there is nothing to pick. */
function wayDown(depth: number, tools: readonly Tool[]): Menu | Button[] {
  const options = tools.map((tool) => ({
    value: tool,
    label: say("hunt-tool", { tool }),
    description: say("hunt-tool-about", { tool }),
    emoji: TOOL_EMOJI[tool],
  }));
  if (tools.length > 1) return { id: controlId("deeper", depth), placeholder: say("hunt-go-deeper"), options };
  return options.map(({ value, emoji }) => ({
    id: controlId("deeper", depth, value),
    label: nameMove(`deeper ${value}`),
    emoji,
  }));
}

export function interpret(play: HuntPlay, _seat: number, { name, args }: Control): Interpretation | undefined {
  if (!["shoot", "explore", "deeper", BANK].includes(name)) return undefined;
  const [depth, ...picked] = args;
  if (depth !== `${play.state.depth}`) throw new Refusal(say("outdated"));
  return name === "shoot" || name === "explore"
    ? inMenuOrder(play, name, picked)
    : { moves: [[name, ...picked].join(" ")] };
}

/** Plays the picked caves up to the first wrong pick, skipping at no cost any that have opened meanwhile. */
function inMenuOrder({ setup, state: before }: HuntPlay, verb: string, letters: readonly string[]): Interpretation {
  const floor = floorOf(setup, before);
  const letterAt = (cave: number): string => letterOf(floor, cave).toLowerCase();
  const picked = floor.lettered.filter((cave) => letters.includes(letterAt(cave)));
  if (picked.length === 0) throw new Refusal(say("hunt-out-of-reach"));
  const [moves, unplayed]: [string[], number[]] = [[], []];
  let [state, isWrong] = [before, false];
  for (const cave of picked) {
    const isSkipped = isWrong || state.isOpen[cave] || isCleared(setup, state);
    isWrong ||= floor.monsters.has(cave) !== (verb === "shoot");
    if (isSkipped) {
      unplayed.push(cave);
      continue;
    }
    const move = `${verb} ${letterAt(cave)}`;
    const result = huntRules.step(setup, state, { seat: 0, move });
    if (!result.ok) throw new Refusal(result.reason);
    moves.push(move);
    state = result.state;
  }
  const [open, closed] = [
    unplayed.filter((cave) => state.isOpen[cave]),
    unplayed.filter((cave) => !state.isOpen[cave]),
  ];
  const notes = present([
    open.length > 0 && small(say("hunt-open-already", { caves: nameCaves(floor, open) })),
    closed.length > 0 && small(say("hunt-not-played", { caves: nameCaves(floor, closed) })),
  ]);
  return { moves, note: notes.length > 0 ? lines(...notes) : undefined };
}

export function nameMove(move: string): Text {
  const [verb, object = ""] = move.split(" ");
  if (verb === "shoot" || verb === "explore")
    return say(verb === "shoot" ? "hunt-shoot" : "hunt-enter", { cave: object.toUpperCase() });
  if (verb === "deeper") return say("hunt-went-deeper", { tool: say("hunt-tool", { tool: object }) });
  return say(verb === BANK ? "hunt-went-home" : "give-up");
}
