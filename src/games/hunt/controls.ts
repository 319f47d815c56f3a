/** A hunt's controls, and the moves that each comes to. */

import { type Hunt, letterOf } from "../../engine/hunt/hunt.ts";
import { BANK, floorOf, type HuntState, isCleared, surveyAt, toolsOffered } from "../../engine/hunt/rules.ts";
import { Refusal } from "../../engine/refusal.ts";
import { say, type Text } from "../../engine/text.ts";
import { controlId, type Menu } from "../../render/screen.ts";
import type { Control, GameControls, Interpretation, Play } from "../back-end.ts";

type HuntPlay = Play<Hunt, HuntState>;

const TOOL_EMOJI = { chalk: "🖍️", longbow: "🏹", plumb: "📍", sack: "💰" } as const;

/** Each names its floor, because with free turns a press may come from an older board, whose letters meant other caves. */
export function controls({ setup, state }: HuntPlay): GameControls {
  const { depth } = state;
  const actions = [{ id: "rules", label: say("hunt-rules") }];
  if (isCleared(setup, state)) {
    const options = toolsOffered(setup, state).map((tool) => ({
      value: tool,
      label: say("hunt-tool", { tool }),
      description: say("hunt-tool-about", { tool }),
      emoji: TOOL_EMOJI[tool],
    }));
    const bank = { id: controlId(BANK, depth), label: say("hunt-bank", { gems: state.gems }), emoji: "💎" };
    return { pad: [{ id: controlId("deeper", depth), placeholder: say("hunt-go-deeper"), options }, [bank]], actions };
  }
  const { enterable, shootable } = surveyAt(setup, state);
  const menu = (verb: string, placeholder: Text, caves: readonly number[], emoji: string): Menu => ({
    id: controlId(verb, depth),
    placeholder,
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

export function interpret({ state }: HuntPlay, _seat: number, { name, args }: Control): Interpretation | undefined {
  if (!["shoot", "explore", "deeper", BANK].includes(name)) return undefined;
  const [depth, ...picked] = args;
  if (depth !== `${state.depth}`) throw new Refusal(say("outdated"));
  return { moves: [[name, ...picked].join(" ")] };
}

export function nameMove(move: string): Text {
  const [verb, object = ""] = move.split(" ");
  if (verb === "shoot" || verb === "explore")
    return say(verb === "shoot" ? "hunt-shoot" : "hunt-enter", { cave: object.toUpperCase() });
  if (verb === "deeper") return say("hunt-went-deeper", { tool: say("hunt-tool", { tool: object }) });
  return say(verb === BANK ? "hunt-went-home" : "give-up");
}
