import { choices, slashCommand } from "../../discord/command.ts";
import { MODES, type Mode } from "../../engine/dungeon/dungeon.ts";
import { onBoard } from "../boards/playable.ts";
import type { Command } from "../services.ts";
import { pressDungeon } from "./press.ts";
import { startDungeon } from "./start.ts";

// The ranges depend on each other, so the engine checks them all and explains.
export const dungeonCommand: Command = {
  definition: slashCommand("dungeon", "Explore a new dungeon: find gems, outwit monsters, get out alive")
    .addIntegerOption((option) => option.setName("rows").setDescription("1 to 100 (default 7)"))
    .addIntegerOption((option) => option.setName("columns").setDescription("1 to 100 (default 9)"))
    .addBooleanOption((option) => option.setName("wrapping").setDescription("Let passages cross the borders"))
    .addIntegerOption((option) =>
      option.setName("interconnectivity").setDescription("Extra passages, which make loops"),
    )
    .addIntegerOption((option) => option.setName("treasure").setDescription("Percent of caves with gems (default 25)"))
    .addIntegerOption((option) => option.setName("monsters").setDescription("How many; 0 for a peaceful walk"))
    .addStringOption((option) =>
      option.setName("seed").setDescription("Any text: the same seed gives the same dungeon"),
    )
    .addStringOption((option) =>
      option.setName("mode").setDescription("Play it (default), or watch it being walked").addChoices(choices(MODES)),
    ),

  run(call) {
    const given = call.interaction.options;
    const number = (name: string): number | undefined => given.getInteger(name) ?? undefined;
    const options = {
      rows: number("rows"),
      columns: number("columns"),
      wrapping: given.getBoolean("wrapping") ?? undefined,
      interconnectivity: number("interconnectivity"),
      treasure: number("treasure"),
      monsters: number("monsters"),
      mode: (given.getString("mode") as Mode | null) ?? undefined,
    };
    return startDungeon(call, { view: "text", options }, given.getString("seed") ?? undefined);
  },

  press: (press) => onBoard(press, "dungeon", pressDungeon),
};
