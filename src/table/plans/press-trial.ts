/** Opens, stores and answers a member's private copy, and puts its line on the channel's board. */

import { noteSeen } from "../../contests/seen.ts";
import { Refusal } from "../../engine/refusal.ts";
import { lines, type Part, say, small, truncate } from "../../engine/text.ts";
import type { Control } from "../../games/back-end.ts";
import type { Preferences } from "../../store/people.ts";
import type { Trial } from "../../store/trials.ts";
import { controlOf } from "../controls.ts";
import { draftOf, typingForm } from "../decide/moves.ts";
import { checkMayPost, linkToBoard, refreshLiveBoard, safetyJob } from "../live-board.ts";
import type { Press } from "../services.ts";
import { findGame, openTable } from "../table.ts";
import { canTry, proposed } from "./plans.ts";
import {
  type ChannelTable,
  type OpenTrial,
  openTrial,
  presentOf,
  pressedTrial,
  stepsAhead,
  trialControlId,
  trialScreen,
} from "./trial.ts";

/** Not the game's id, or an experiment would be offered in the form that moves the channel. */
const DRAFT_OWNER = "trial";

/** For Try it. A line that still fits is taken up again, because a private message is easily lost. */
export async function answerTry(press: Press, key: number): Promise<void> {
  const { services, user, guild, answer } = press;
  answer.expectPrivate();
  await services.queue.inTurn(`trial ${user}`, async () => {
    const live = await liveTable(press, key);
    const known = await services.store.trials.find(user, key);
    const kept = known?.game === live.game.id && (await opened(press, known, live));
    const open = kept && stepsAhead(kept)?.length ? kept : await copied(press, live, known);
    await answer.whisper(await trialScreen(open, await services.store.people.preferences(user, guild)));
  });
}

/** Its id's parts are `try`, the channel's key, the copy's revision and the control. */
export async function pressTrial(press: Press): Promise<void> {
  const { services, user, guild, answer } = press;
  const { people, trials } = services.store;
  const [, key = "", revision, ...parts] = press.parts;
  const control = controlOf(press, parts);
  answer.expectPrivate();
  await services.queue.inTurn(`trial ${user}`, async () => {
    const live = await liveTable(press, Number(key));
    const trial = await trials.find(user, live.channel.key);
    const preferences = await people.preferences(user, guild);
    const show = async (open: OpenTrial, note?: Part): Promise<void> =>
      answer.update(await trialScreen(open, preferences, note));
    if (!trial || control.name === "restart") return show(await copied(press, live, trial));
    const open = await opened(press, trial, live);
    const { input } = open.copied.backEnd;
    const info = input?.infoControl?.(presentOf(open), control);
    if (info) return answer.whisper(info);
    if (input?.preferences?.includes(control.name)) {
      const chosen = { [control.name]: control.args[0] };
      await people.prefer(user, chosen);
      return answer.update(await trialScreen(open, { ...preferences, ...chosen }));
    }
    if (`${trial.revision}` !== revision) {
      const kept = control.name === "typed" && (await keep(press, control));
      return show(open, lines(small(say("trial-outdated")), kept));
    }
    if (control.name === "propose") return show(open, await propose(press, open));
    if (control.name === "type")
      return answer.ask(typingForm(open.copied, DRAFT_OWNER, preferences, trialControlId(open, "typed")));
    const { next, note } = await played(press, open, control, preferences);
    await show(openTrial(next, open.copied, live), note);
  });
}

async function played(
  press: Press,
  open: OpenTrial,
  control: Control,
  preferences: Preferences,
): Promise<{ next: Trial; note?: Part }> {
  const { services, user } = press;
  const { people, trials } = services.store;
  try {
    const { trial, note } = pressedTrial(open, control, preferences);
    const next = trial === open.trial ? trial : { ...trial, revision: trial.revision + 1 };
    if (next !== open.trial) await trials.save(user, open.live.channel.key, next);
    if (control.name === "typed" && preferences.draft) await people.prefer(user, { draft: undefined });
    return { next, note };
  } catch (error) {
    if (control.name !== "typed" || !(error instanceof Refusal)) throw error;
    throw new Refusal(lines(error.reason, await keep(press, control)));
  }
}

/** Typed moves that were not played are offered again by the next form. */
async function keep({ services, user }: Press, { text }: Control): Promise<Part> {
  await services.store.people.prefer(user, { draft: draftOf(DRAFT_OWNER, text) });
  return say("typed-kept", { text: truncate(text, 80) });
}

async function liveTable({ services, user, guild }: Press, key: number): Promise<ChannelTable> {
  const channel = await services.store.channels.find(key);
  if (channel?.guild !== guild || channel.pauseReason === "off") throw new Refusal(say("channel-is-off"));
  if (channel.game === null) throw new Refusal(say("next-level-coming"));
  const table = await openTable(services, await findGame(services, channel.game));
  if (table.members.isBarred(user)) throw new Refusal(say("you-are-barred"));
  return { ...table, channel };
}

async function copied(press: Press, live: ChannelTable, before: Trial | undefined): Promise<OpenTrial> {
  const { game, tableState, channel } = live;
  if (!canTry(live)) throw new Refusal(say("trial-not-offered", { link: linkToBoard(channel) }));
  const revision = (before?.revision ?? 0) + 1;
  const trial = { game: game.id, step: game.steps, presses: [], turn: tableState.turn, revision };
  await noteSeen(press, live);
  await press.services.store.trials.save(press.user, channel.key, trial);
  return openTrial(trial, live, live);
}

async function opened({ services }: Press, trial: Trial, live: ChannelTable): Promise<OpenTrial> {
  const table = trial.game === live.game.id ? live : await openTable(services, await findGame(services, trial.game));
  const state = trial.step === table.steps ? table.state : await services.sessions.timeline(table).stateAt(trial.step);
  return openTrial(trial, { ...table, state }, live);
}

/** Uses the game's queue, so that the position cannot change between checking the plan and storing it. */
function propose(press: Press, open: OpenTrial): Promise<Part> {
  const { services, user, name, interaction } = press;
  return services.queue.inTurn(open.trial.game, async () => {
    const live = await liveTable(press, open.live.channel.key);
    const { channel } = live;
    const steps = canTry(live) && stepsAhead({ ...open, live });
    if (!steps || steps.length === 0) throw new Refusal(say("trial-left-behind"));
    if (channel.pauseReason !== null) checkMayPost(press);
    const now = services.now();
    const { players, tableState } = proposed(live, { user, name, now }, steps);
    const act = { interaction: interaction.id, user, players, job: safetyJob(channel, now) };
    if (!(await services.sessions.commit(live, { ...act, tableState: { ...live.tableState, ...tableState } })))
      throw new Refusal(say("game-contended"));
    await refreshLiveBoard(press, channel);
    return say("plan-proposed", { channel: { channel: channel.id } });
  });
}
