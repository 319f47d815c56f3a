import { say, small, type Text } from "../engine/text.ts";
import { DAILIES, GAMES } from "../games/index.ts";
import { type Button, controlId, type Screen } from "../render/screen.ts";
import type { Call, Command } from "../table/services.ts";

const TOPICS = new Map<string, Text>([
  ["solve", say("help-solve")],
  ...GAMES.map(({ rules, help }) => [rules.kind, help.page] as const),
  ["split", say("help-split")],
  ["walk", say("help-walk")],
  ["rules", say("help-puzzle-rules")],
  ["replay", say("help-replay")],
  ["daily", say("help-daily")],
  ["challenge", say("help-challenge")],
  ["channels", say("help-channels")],
  ["levels", say("help-levels")],
  ["privacy", say("help-privacy")],
]);

const STARTERS: readonly Button[][] = [
  GAMES.map(({ rules, name }) => ({
    id: controlId(rules.kind, "new"),
    label: say("help-play", { game: name }),
    style: "main",
  })),
  DAILIES.map(({ rules, name }) => ({
    id: controlId("daily", "new", rules.kind),
    label: say("ranking-daily", { game: name }),
  })),
];

export const helpCommand: Command = {
  name: "help",
  about: say("command-help"),
  options: [{ name: "topic", type: "string", about: say("option-help-topic"), choices: [...TOPICS.keys()] }],
  run: (call) => call.answer.whisper(helpPage(call, call.interaction.options.getString("topic") ?? "")),
  press: (press) => press.answer.update(helpPage(press, press.value)),
};

function helpPage({ services: { privacyUrl, commandIds } }: Call, topic: string): Screen {
  const page = TOPICS.get(topic);
  const overview = [say("help-heading"), ...GAMES.map(({ help }) => help.summary), say("help-overview")];
  const policy =
    privacyUrl && (!page || topic === "privacy") && small(say("help-policy", { link: { link: privacyUrl } }));
  const options = ["overview", ...TOPICS.keys()].map((value) => ({ label: say("choice", { value }), value }));
  return {
    lines: [...(page ? [page] : overview), policy],
    commandIds,
    controls: [...(page ? [] : STARTERS), { id: controlId("help", "topic"), placeholder: say("help-more"), options }],
  };
}
