import { viewersOf } from "../contests/seen.ts";
import { isManager } from "../discord/people.ts";
import { isMember } from "../discord/poster.ts";
import { say, small, type Text } from "../engine/text.ts";
import { DAILIES, GAMES, gameLabel } from "../games/index.ts";
import { type Button, controlId, type Row, type Screen } from "../render/screen.ts";
import type { Call, Command } from "../table/services.ts";

const TOPICS = new Map<string, readonly Text[]>([
  ["commands", [...GAMES.map(({ help }) => help.summary), say("help-commands")]],
  ["solve", [say("help-solve")]],
  ...GAMES.map(({ rules, help }) => [rules.kind, [help.page]] as const),
  ["split", [say("help-split")]],
  ["walk", [say("help-walk")]],
  ["rules", [say("help-puzzle-rules")]],
  ["replay", [say("help-replay")]],
  ["daily", [say("help-daily")]],
  ["challenge", [say("help-challenge")]],
  ["channels", [say("help-channels")]],
  ["levels", [say("help-levels")]],
  ["privacy", [say("help-privacy")]],
]);

const DAILY_PAGE = "dailies";
/** The last game is looked for among so many, since an import, an invitation or a channel's game does not count. */
const LATEST_GAMES = 20;

export const helpCommand: Command = {
  name: "help",
  about: say("command-help"),
  options: [{ name: "topic", type: "string", about: say("option-help-topic"), choices: [...TOPICS.keys()] }],
  async run(call) {
    call.answer.expectPrivate();
    await call.answer.whisper(await helpPage(call, call.interaction.options.getString("topic") ?? ""));
  },
  press: async (press) => press.answer.update(await helpPage(press, press.value || (press.parts[0] ?? ""))),
};

async function helpPage(call: Call, topic: string): Promise<Screen> {
  const { privacyUrl, commandIds } = call.services;
  const page = TOPICS.get(topic);
  const { lines, rows } = page ? { lines: page, rows: [] } : topic === DAILY_PAGE ? dailyPage() : await frontPage(call);
  const hasPolicy = topic === "privacy" || !(page || topic === DAILY_PAGE);
  const options = ["overview", ...TOPICS.keys()].map((value) => ({ label: say("choice", { value }), value }));
  return {
    lines: [...lines, hasPolicy && privacyUrl && small(say("help-policy", { link: { link: privacyUrl } }))],
    commandIds,
    controls: [...rows, { id: controlId("help", "topic"), placeholder: say("help-more"), options }],
  };
}

async function frontPage({ services, interaction, user }: Call): Promise<{ lines: Text[]; rows: Row[] }> {
  // Help works without a database.
  const latest = await services.store.games.ofUser({ user }, LATEST_GAMES).catch(() => []);
  const last = latest.find(
    (game) => game.origin !== "import" && game.channel === null && viewersOf(game).includes(user),
  );
  const maySetUp = isManager(interaction) && isMember(interaction);
  return {
    lines: [say("help-front")],
    rows: [
      GAMES.map((game): Button => ({ id: controlId(game.rules.kind, "new"), label: gameLabel(game), style: "main" })),
      [
        { id: controlId("help", DAILY_PAGE), label: say("help-dailies"), style: "good" },
        last && { id: controlId("resume", last.id), label: say("help-last-game") },
      ],
      [maySetUp && { id: controlId("setup", "show"), label: say("help-set-up"), emoji: "⚙️" }],
    ],
  };
}

function dailyPage(): { lines: Text[]; rows: Row[] } {
  const buttons = DAILIES.map(
    (game): Button => ({ id: controlId("daily", "new", game.rules.kind), label: gameLabel(game), style: "good" }),
  );
  return { lines: [say("help-dailies-page")], rows: [buttons] };
}
