/** The command of each game: its own options, and those of the table. */

import { downloadText } from "../discord/download.ts";
import { Refusal } from "../engine/refusal.ts";
import { present, say } from "../engine/text.ts";
import type { BackEnd, GameOption, Request, Values } from "../games/back-end.ts";
import type { Option } from "../render/screen.ts";
import { randomId } from "../store/games.ts";
import { pressBoard } from "../table/press.ts";
import { checkPartner } from "../table/seats.ts";
import type { Call, Command, SlashCall } from "../table/services.ts";
import { make, openingFor, postNewGame, rememberView, VIEW_OPTION } from "../table/start.ts";
import { TURNS, type Turns } from "../table/table.ts";

export function playCommand(backEnd: BackEnd): Command {
  const { rules, help } = backEnd;
  const hasSeats = rules.seats.length > 1;
  const ofTable = present<Option>([
    hasSeats && { name: "partner", type: "user", about: say("option-partner") },
    hasSeats && { name: "turns", type: "string", about: say("option-turns"), choices: TURNS },
    { name: "seed", type: "string", about: say("option-seed") },
    VIEW_OPTION,
  ]);
  return {
    name: rules.kind,
    about: help.about,
    options: [...backEnd.options, ...ofTable],
    run: (call) => start(call, backEnd),
    press: (press) => pressBoard(rules.kind, press),
    async suggest(call) {
      const { options } = call.interaction;
      const values = Object.fromEntries(options.data.map(({ name, value }) => [name, value]));
      return backEnd.suggest?.(options.getFocused(true).name, { values, levels: await levelsFor(call, backEnd) }) ?? [];
    },
  };
}

async function levelsFor({ services, guild }: Call, backEnd: BackEnd): Promise<Request["levels"]> {
  return backEnd.usesLevels ? services.store.levels.ofGuild(guild) : [];
}

async function givenFor({ interaction }: SlashCall, { name, maxBytes = 0 }: GameOption): Promise<Values[string]> {
  const { value, attachment } = interaction.options.get(name) ?? {};
  return attachment ? { name: attachment.name, text: await downloadText(attachment, maxBytes) } : value;
}

async function start(call: SlashCall, backEnd: BackEnd): Promise<void> {
  const { interaction, services, user } = call;
  const partner = interaction.options.getUser("partner");
  const turns = (interaction.options.getString("turns") as Turns | null) ?? "alternate";
  if (partner) checkPartner(partner);
  if (partner && turns === "channel") throw new Refusal(say("partner-in-channel-game"));
  const values: Record<string, Values[string]> = {};
  for (const option of backEnd.options) values[option.name] = await givenFor(call, option);
  const seed = interaction.options.getString("seed") ?? randomId();
  const made = await make(call, backEnd, { values, seed, levels: await levelsFor(call, backEnd) });

  const opening = openingFor(call, made, { turns, solo: partner?.id === user });
  const invited = partner && partner.id !== user ? [{ user: partner.id, seat: 1, invited: true }] : [];
  const { game } = await services.sessions.start(backEnd.rules, made, {
    ...opening,
    players: [...opening.players, ...invited],
  });
  await rememberView(call);
  await postNewGame(call, game, made);
}
