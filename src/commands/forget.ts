import { slashCommand } from "../discord/command.ts";
import { button, customId, row } from "../discord/components.ts";
import { Refusal } from "../engine/refusal.ts";
import { count } from "../engine/words.ts";
import type { Command } from "./services.ts";

const QUESTION = `**Delete your data?** This cannot be undone.
- Your own games and maps are deleted.
- In shared games your seat becomes anonymous, and your partner keeps the replay.
- You leave every leaderboard, and your streak ends.
- A daily that you began today does not become ranked again.`;

export const forgetCommand: Command = {
  definition: slashCommand("forget", "Delete all that Warren stores about you"),

  run({ answer, user }) {
    const choices = row(
      button(customId("forget", user, "yes"), { label: "Yes, delete my data", style: "danger" }),
      button(customId("forget", user, "no"), { label: "Cancel" }),
    );
    return answer.whisper({ content: QUESTION, components: [choices] });
  },

  press({ answer, user, parts: [asked, choice], services }) {
    if (asked !== user) throw new Refusal("That question was for someone else. Use /forget for your own data.");
    if (choice !== "yes") return answer.update({ content: "Nothing was deleted." });
    const { deleted, anonymised } = services.store.forget(user);
    const shared = `you are anonymous in ${count(anonymised, "shared game")}`;
    return answer.update({
      content: `Done: ${count(deleted, "game")} deleted, and ${shared}. Messages already posted stay in Discord.`,
    });
  },
};
