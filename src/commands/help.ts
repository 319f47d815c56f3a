import type { Post } from "../discord/answer.ts";
import { choices, slashCommand } from "../discord/command.ts";
import { customId, menu } from "../discord/components.ts";
import { lines, subtext } from "../render/markdown.ts";
import { HOW_TO_PLAY } from "./puzzle/rules-text.ts";
import type { Call, Command } from "./services.ts";

const OVERVIEW = `## Warren
- \`/dungeon\` starts a five-minute dungeon, at once.
- \`/puzzle partner:@friend\` starts a co-op adventure. \`/puzzle\` alone lets anyone join, or you play solo.
- \`/daily\` is today's game, the same for everyone. \`/leaderboard\` ranks this server.
- \`/solve map:maze.txt\` finds the route through a maze file.
- \`/resume\` posts your last board again, and \`/games\` lists them all. Games never expire.
- \`/replay\` shows a game step by step, or as an animation.
- \`/levels check file:mine.screen\` tests a level of your own.
- \`/forget\` deletes your data.`;

const TOPICS = {
  solve: `## /solve
Save this as a text file, and attach it: \`/solve map:maze.txt\`
\`\`\`
3 5 1
W.@.$
..@..
.....
\`\`\`
The first line is rows, columns and levels. \`.\` is open, \`@\` a wall, \`W\` the start, \`$\` the goal, and \`|\` a walkway to the next level. Coordinate lists and plain \`#\` grids work too.
- \`/solve map:maze.txt algorithm:compare\` shows what each search explores.
- \`/solve map:maze.txt output:coordinate time:True\` lists the steps, and times the search.
- \`/solve map:Berlin.map start:5,5 goal:1018,1018\` reads a Moving AI map.
- For a map that is already in the chat: open the message's menu, then Apps, then **Solve this map**.`,
  dungeon: `## /dungeon
Find the way out alive, and gather gems: a diamond scores 3, a ruby 2, a sapphire 1.
- An arrow button follows a tunnel to the next cave, but stops where it smells danger.
- A **faint** smell is one monster 2 moves away. A **strong** one is a monster 1 move away, or several within 2.
- An unhurt monster eats you, and a wounded one does half the time. **Shoot** it first: two hits kill. An arrow follows tunnels, crosses caves only straight on, and hits only at the distance you choose.
- \`/dungeon rows:12 columns:12 wrapping:True\` is larger, with passages across the borders.
- \`/dungeon monsters:0 seed:picnic\` is peaceful, and the same for everyone who types that.
- \`/dungeon mode:tour\` and \`mode:shortest\` walk it for you, with a transcript.`,
  puzzle: `## /puzzle
- \`/puzzle partner:@friend\` starts the campaign. Add \`level:5\` to skip ahead.
- \`/puzzle turns:free\` lets you both move at any time. \`turns:channel\` lets everyone here take turns.
- \`/puzzle pack:endless difficulty:hard\` makes a new level that is proven winnable.
- \`/puzzle file:mine.screen riddles:mine.txt\` plays your own.
${HOW_TO_PLAY}`,
  replay: `## /replay
- \`/replay\` shows your latest game. \`/replay game:<id> step:40\` opens any game of yours or of this server.
- **Animate** makes a picture of the whole game, and **Play from here** starts your own branch.
- \`/replay export:True\` gives a \`.steps\` file. \`/replay file:game.steps\` checks one and shows it.
Until a game has ended, its replay shows only what its players have seen.`,
  daily: `## /daily and /leaderboard
- \`/daily\` is today's dungeon, and \`/daily kind:puzzle\` today's puzzle. Both change at midnight UTC.
- Your first attempt is ranked, in the server where you start it. Win either one each day to keep your streak.
- \`/leaderboard\` shows today's ranking; its menu has streaks too. \`/leaderboard level:3\` ranks a campaign level.
Branches, imports and hinted runs are not ranked. Undone steps still count.`,
  levels: `## /levels
A level is a text file. \`W\` is wall, \`$\` and \`&\` are the starts, and the last line says that door 1 needs one key and no switches:
\`\`\`
WWWWWWW
W$ K  1
W&    W
WWWWWWW
1 1 0
\`\`\`
- \`/levels check file:mine.screen\` shows a preview, any faults, and whether it can be won.
- \`/levels add file:mine.screen pack:ours\` keeps it for this server, for \`/puzzle pack:ours\`.
- \`/levels list\` and \`/levels remove pack:ours level:mine\` tend the packs. Adding and removing need Manage Server.`,
  privacy: `## Your data
Warren stores your Discord id, the server's id, your moves with their results, and the files you give it. It stores no names, and reads no message unless you ask it to solve one. Maps go after 30 days; games stay until you use \`/forget\`. Games played in a server can be replayed there. Nothing is shared or sold.`,
};

const TOPIC_NAMES = Object.keys(TOPICS) as (keyof typeof TOPICS)[];

export const helpCommand: Command = {
  definition: slashCommand("help", "Learn each command by example").addStringOption((option) =>
    option.setName("topic").setDescription("What to explain").addChoices(choices(TOPIC_NAMES)),
  ),
  run: (call) => call.answer.whisper(helpPage(call, call.interaction.options.getString("topic"))),
  press: (press) => press.answer.update(helpPage(press, press.value)),
};

function helpPage({ services }: Call, name: string | null): Post {
  const topic = TOPIC_NAMES.find((candidate) => candidate === name);
  const policy =
    services.privacyUrl && (!topic || topic === "privacy") && subtext(`Privacy policy: <${services.privacyUrl}>`);
  const topics = ["overview", ...TOPIC_NAMES].map((value) => ({ label: value, value }));
  return {
    content: lines(topic ? TOPICS[topic] : OVERVIEW, policy),
    components: [menu(customId("help", "topic"), "More about…", topics)],
  };
}
