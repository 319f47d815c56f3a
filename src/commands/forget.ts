import { jobsShowing } from "../contests/card-jobs.ts";
import { hostMark } from "../contests/challenges.ts";
import { markSeenContests } from "../contests/seen.ts";
import { Refusal } from "../engine/refusal.ts";
import { say, small } from "../engine/text.ts";
import { controlId } from "../render/screen.ts";
import { redrawFollowers } from "../table/following.ts";
import { changeAndSync } from "../table/live-board.ts";
import type { Command } from "../table/services.ts";
import { SEARCHED_GAMES } from "./listing.ts";

export const forgetCommand: Command = {
  name: "forget",
  about: say("command-forget"),

  run: ({ answer, user }) =>
    answer.whisper({
      lines: [say("forget-question")],
      controls: [
        [
          { id: controlId("forget", user, "yes"), label: say("forget-yes"), style: "danger" },
          { id: controlId("forget", user, "no"), label: say("cancel") },
        ],
      ],
    }),

  async press({ answer, user, parts: [asked, reply], services }) {
    if (asked !== user) throw new Refusal(say("forget-not-yours"));
    if (reply !== "yes") return answer.update({ lines: [say("forget-cancelled")] });
    await markSeenContests(services, user);
    await services.store.contests.markHost(user, hostMark(services, user), services.now());
    const jobs = await jobsShowing(services, user);
    const unfinished = await services.store.games.ofUser({ user, unfinished: true }, SEARCHED_GAMES);
    const { channels, ...counts } = await services.store.people.forget(user);
    for (const key of channels) {
      const channel = await services.store.channels.find(key);
      if (channel) await changeAndSync(services, channel, {});
    }
    for (const { id } of unfinished) redrawFollowers(services, id);
    await services.store.jobs.add(...jobs);
    const isErased = await services.store.upkeep.erase();
    return answer.update({ lines: [say("forget-done", counts), !isErased && small(say("forget-after-backup"))] });
  },
};
