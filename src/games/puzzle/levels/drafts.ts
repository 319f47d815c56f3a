/** Making a level in a form: drafting, testing, sharing and remixing. */

import { SEARCHED_GAMES, stageNameOf } from "../../../commands/listing.ts";
import { checkMayChallenge, postChallenge } from "../../../contests/challenges.ts";
import { unknownControl } from "../../../discord/command.ts";
import { toTyped } from "../../../engine/puzzle/formats/typed-level.ts";
import { levelFaults, type NamedLevel, type PuzzleSetup, parseLevelFile } from "../../../engine/puzzle/index.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { dotted, lines, say, small, spaced, type Text, truncate } from "../../../engine/text.ts";
import { describeSlips } from "../../../render/puzzle/words.ts";
import { type Button, controlId, type Screen, type Suggestion } from "../../../render/screen.ts";
import { isPlayer, isSecret } from "../../../sessions/access.ts";
import type { Draft } from "../../../store/drafts.ts";
import { type Game, randomId } from "../../../store/games.ts";
import { compress } from "../../../store/setups.ts";
import { progressOf } from "../../../table/progress.ts";
import type { Call, Press } from "../../../table/services.ts";
import { boardFor, openingFor } from "../../../table/start.ts";
import { openTable } from "../../../table/table.ts";
import { puzzleBackEnd } from "../back-end.ts";
import { CAMPAIGN, DETAILS, singleCreation, stockLevels } from "../packs.ts";
import { judged, verdictScreen } from "./verdict.ts";

/** They all fit one menu. */
const MOST_DRAFTS = 25;
/** A form holds no more. */
const MOST_CHARACTERS = 4000;
const TEMPLATE = ["WWWWWWW", "W$..K.1", "W&....W", "WWWWWWW", "1 1 0", "# Title: My level"].join("\n");

function showForm({ answer }: Call, id: string, text: string): Promise<void> {
  return answer.ask({
    id: controlId("levels", "draft", id, "save"),
    title: say("draft-form-title"),
    field: {
      label: say("draft-form-label"),
      help: say("draft-form-help"),
      example: "WWWW",
      maxLength: MOST_CHARACTERS,
      isLong: true,
      text,
    },
  });
}

/** The limit is checked before the form opens, so that typed text is never refused. */
export async function newDraft(call: Call, text = TEMPLATE): Promise<void> {
  const drafts = await call.services.store.drafts.ofUser(call.user);
  if (drafts.length >= MOST_DRAFTS) throw new Refusal(say("drafts-too-many", { most: MOST_DRAFTS }));
  await showForm(call, randomId(), text);
}

export async function listDrafts({ services, user, answer }: Call): Promise<void> {
  const drafts = await services.store.drafts.ofUser(user);
  if (drafts.length === 0) throw new Refusal(say("drafts-none"));
  const options = drafts.map(({ id, text, savedAt }) => ({
    value: id,
    label: /^\s*#+\s*title\s*:(.*\S)/im.exec(text)?.[1]?.trim() ?? say("draft-untitled"),
    description: { ago: services.now() - savedAt },
  }));
  await answer.whisper({
    lines: [say("drafts-listed", { count: drafts.length, most: MOST_DRAFTS })],
    controls: [{ id: controlId("levels", "draft", "pick", "show"), placeholder: say("drafts-open"), options }],
  });
}

function levelOf({ text }: Draft): NamedLevel {
  const level = parseLevelFile(text);
  return { name: level.title ?? "level", level };
}

export async function pressDraft(press: Press): Promise<void> {
  const { services, user, answer, interaction } = press;
  const { drafts } = services.store;
  const [, named = "", control] = press.parts;
  const id = named === "pick" ? press.value : named;
  if (control === "save") await drafts.save(user, { id, text: press.value, savedAt: services.now() });
  const draft = (await drafts.ofUser(user)).find((one) => one.id === id);
  if (!draft) throw new Refusal(say("draft-gone"));
  switch (control) {
    case "save":
    case "show": {
      // A form that was opened from a draft's own message replaces that. Any other message is left alone.
      const isOnDraft = JSON.stringify(interaction.message?.components ?? []).includes(
        controlId("levels", "draft", id),
      );
      if (!isOnDraft) await answer.defer(true);
      const screen = await draftScreen(press, draft);
      return isOnDraft ? answer.update(screen) : answer.whisper(screen);
    }
    case "edit":
      return showForm(press, id, draft.text);
    case "test":
      return test(press, draft);
    case "share":
    case "share!":
      return share(press, draft, control === "share!");
    case "delete?":
      return answer.update(confirmScreen(draft, say("draft-delete-question"), "delete", say("draft-delete")));
    case "delete":
      await drafts.remove(user, id);
      return answer.update({ lines: [say("draft-deleted"), { block: draft.text.split("\n"), legend: [] }] });
    default:
      throw unknownControl();
  }
}

function confirmScreen({ id }: Draft, question: Text, control: string, label: Text): Screen {
  const yes: Button = { id: controlId("levels", "draft", id, control), label, style: "danger" };
  return {
    lines: [question],
    controls: [[{ id: controlId("levels", "draft", id, "show"), label: say("cancel") }, yes]],
  };
}

async function draftScreen(call: Call, draft: Draft): Promise<Screen> {
  const button = (name: string, label: Text, look: Omit<Button, "id"> = {}): Button => ({
    id: controlId("levels", "draft", draft.id, name),
    label,
    ...look,
  });
  const [edit, remove] = [button("edit", say("draft-edit"), { style: "main" }), button("delete?", say("draft-delete"))];
  const kept = small(say("draft-kept"));
  try {
    const screen = await verdictScreen(await judged(call, levelOf(draft)));
    return {
      ...screen,
      lines: [...screen.lines, kept],
      controls: [
        [edit, button("test", say("draft-test")), button("share", say("draft-share"), { style: "good" }), remove],
      ],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { lines: [error.reason, kept], controls: [[edit, remove]] };
  }
}

async function test(press: Press, draft: Draft): Promise<void> {
  const { services, answer } = press;
  const made = { ...singleCreation(levelOf(draft), null), seed: services.newSeed() };
  // In no server, or anyone there could watch it before it is shared.
  const { game } = await services.sessions.start(puzzleBackEnd.rules, made, {
    ...openingFor(press, made),
    guild: null,
  });
  await answer.whisper(await boardFor(press, await openTable(services, game)));
}

async function share(press: Press, draft: Draft, isConfirmed: boolean): Promise<void> {
  const { services, user, interaction } = press;
  await checkMayChallenge(press);
  const { verdict, ...named } = await judged(press, levelOf(draft));
  const made = singleCreation(
    named,
    verdict.verdict === "solved" ? { steps: verdict.steps, proven: verdict.proven } : null,
  );
  const isWon =
    verdict.verdict === "solved" ||
    (await services.store.games.hasWon(user, compress(JSON.stringify(made.setup)).hash));
  if (!isWon) throw new Refusal(say(verdict.verdict === "impossible" ? "draft-impossible" : "draft-not-won"));
  if (!isConfirmed && levelFaults(named.level).length > 0) {
    const question = lines(describeSlips(named.level), say("draft-share-question"));
    return press.answer.update(confirmScreen(draft, question, "share!", say("draft-share")));
  }
  const idempotencyKey = services.store.keyedHash(`draft ${draft.id} ${interaction.channelId} ${draft.text}`);
  await postChallenge(press, {
    backEnd: puzzleBackEnd,
    made,
    seed: services.newSeed(),
    idempotencyKey,
    isAuthored: true,
  });
}

function isStock({ title, details }: Game): boolean {
  return title === CAMPAIGN || DETAILS.safeParse(details).data?.firstPlace !== undefined;
}

function levelsWon({ kind, origin, stage, status }: Game): number {
  return kind !== puzzleBackEnd.rules.kind || origin === "import" ? 0 : stage + Number(status === "won");
}

/** Each is `campaign` or a game's id, and the level's place there. */
export async function suggestRemixes({ services, user }: Call): Promise<Suggestion[]> {
  const campaign = (await progressOf(services.store, user, puzzleBackEnd)).flatMap(
    ({ title, number, pack, best }, place) =>
      best ? [{ name: spaced(pack, `${number}.`, title), value: controlId(CAMPAIGN, place) }] : [],
  );
  const games = (await services.store.games.ofUser({ user }, SEARCHED_GAMES)).filter(
    (game) => !isSecret(game, services.now()),
  );
  const others = games.flatMap((game) =>
    Array.from({ length: isStock(game) ? 0 : levelsWon(game) }, (_, stage) => ({
      name: dotted(stageNameOf({ ...game, stage }), { ago: services.now() - game.playedAt }),
      value: controlId(game.id, stage),
    })),
  );
  return [...campaign, ...others];
}

export async function remix(call: Call, source: string, place: number): Promise<void> {
  const { services, user } = call;
  const game = await services.store.games.find(source);
  let named: NamedLevel | undefined;
  if (game && isPlayer(game, user) && place < levelsWon(game)) {
    if (isSecret(game, services.now()))
      throw new Refusal(say("closed-until", { when: { moment: game.closesAt ?? 0 } }));
    named = ((await openTable(services, game)).setup as PuzzleSetup).levels[place];
  } else if (source === CAMPAIGN && (await progressOf(services.store, user, puzzleBackEnd))[place]?.best) {
    named = stockLevels()[place]?.named;
  }
  if (!named) throw new Refusal(say("remix-not-won"));
  // Its other comments, such as a hint, are about the level that it was.
  const map = named.level.source.replace(/^\s*(#.*[a-z]{2}|\/\/).*\n?/gim, "").trimEnd();
  await newDraft(call, truncate(`${toTyped(map)}\n# Title: Remix`, MOST_CHARACTERS));
}
