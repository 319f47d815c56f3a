import { jobsShowing } from "../contests/card-jobs.ts";
import { personOf } from "../discord/people.ts";
import { isMember } from "../discord/poster.ts";
import { Refusal } from "../engine/refusal.ts";
import { joined, say } from "../engine/text.ts";
import { isRunning } from "../store/channels.ts";
import { isModerator } from "../table/bars.ts";
import { bringDown, changeAndSync } from "../table/live-board.ts";
import { named } from "../table/names.ts";
import { pressTrial } from "../table/plans/press-trial.ts";
import type { Command, SlashCall } from "../table/services.ts";

export const boardCommand: Command = {
  name: "board",
  about: say("command-board"),
  // Here and not in /setup, which Discord hides from moderators who may not manage the server.
  options: [
    { name: "bar", type: "user", about: say("option-board-bar") },
    { name: "unbar", type: "user", about: say("option-board-unbar") },
  ],

  async run(call) {
    const { interaction, services, guild, answer } = call;
    answer.expectPrivate();
    if (interaction.options.data.length > 0) return changeBars(call);
    if (guild === null || !isMember(interaction)) throw new Refusal(say("game-channels-need-server"));
    const running = (await services.store.channels.ofGuild(guild)).filter(isRunning);
    const here = running.find(({ id }) => id === interaction.channelId);
    if (here) return bringDown(call, here);
    if (running.length === 0) throw new Refusal(say("not-a-game-channel"));
    return answer.tell(
      say("game-channels-are", {
        channels: joined(
          "and",
          running.map(({ id }) => ({ channel: id })),
        ),
      }),
    );
  },

  press: pressTrial,
};

async function changeBars(call: SlashCall): Promise<void> {
  const { interaction, services, guild, answer } = call;
  const { store } = services;
  if (guild === null || !isMember(interaction)) throw new Refusal(say("bars-need-server"));
  if (!isModerator(call)) throw new Refusal(say("bars-need-moderator"));
  const said = [];
  for (const { name, user, member } of interaction.options.data) {
    if (!user) continue;
    const isBarred = name === "bar";
    const isNew = await store.servers.setBar(guild, store.members.barMark(guild, user.id), isBarred);
    await store.jobs.add(...(await jobsShowing(services, user.id, guild)));
    const who = named(personOf(user, member));
    said.push(say(isBarred ? "barred" : isNew ? "unbarred" : "was-not-barred", { user: who }));
  }
  // Barred members do not count in votes, so each board's tally may have changed.
  for (const channel of (await store.channels.ofGuild(guild)).filter(isRunning))
    await changeAndSync(services, channel, {});
  await answer.tell(...said);
}
