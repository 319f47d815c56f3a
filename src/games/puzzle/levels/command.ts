import { unknownControl } from "../../../discord/command.ts";
import { MAX_LEVEL_BYTES } from "../../../engine/puzzle/index.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { say } from "../../../engine/text.ts";
import type { Option } from "../../../render/screen.ts";
import type { Command, SlashCall } from "../../../table/services.ts";
import { downloadText } from "../../../util/download.ts";
import { attachedLevel, isSameName, packNames } from "../packs.ts";
import { listDrafts, newDraft, pressDraft, remix, suggestRemixes } from "./drafts.ts";
import { add, DEFAULT_PACK, keep, list, managedGuild, remove } from "./packs.ts";
import { type Judged, judged, verdictScreen } from "./verdict.ts";

const FILE: Option = { name: "file", type: "attachment", about: say("option-levels-file"), required: true };

export const levelsCommand: Command = {
  name: "levels",
  about: say("command-levels"),
  subcommands: [
    { name: "new", about: say("command-levels-new") },
    { name: "drafts", about: say("command-levels-drafts") },
    {
      name: "remix",
      about: say("command-levels-remix"),
      options: [{ name: "level", type: "string", about: say("option-levels-remix"), required: true, suggests: true }],
    },
    { name: "check", about: say("command-levels-check"), options: [FILE] },
    {
      name: "add",
      about: say("command-levels-add"),
      options: [
        FILE,
        { name: "pack", type: "string", about: say("option-levels-to-pack", { pack: DEFAULT_PACK }), suggests: true },
      ],
    },
    { name: "list", about: say("command-levels-list") },
    {
      name: "remove",
      about: say("command-levels-remove"),
      options: [
        { name: "pack", type: "string", about: say("option-levels-its-pack"), required: true, suggests: true },
        { name: "level", type: "string", about: say("option-levels-its-name"), required: true, suggests: true },
      ],
    },
  ],

  async run(call) {
    call.answer.expectPrivate();
    const { options } = call.interaction;
    switch (options.getSubcommand()) {
      case "new":
        return newDraft(call);
      case "drafts":
        return listDrafts(call);
      case "remix": {
        const [source = "", place] = options.getString("level", true).split(":");
        return remix(call, source, Number(place));
      }
      case "check":
        return call.answer.whisper(await verdictScreen(await judgedFile(call)));
      case "add":
        return add(
          call,
          managedGuild(call),
          await judgedFile(call),
          (options.getString("pack") ?? DEFAULT_PACK).trim(),
        );
      case "remove":
        return remove(call, managedGuild(call));
      default:
        if (call.guild === null) throw new Refusal(say("packs-need-server"));
        return list(call, call.guild);
    }
  },

  async press(press) {
    const [control, id = "", place] = press.parts;
    press.answer.expectPrivate();
    if (control === "draft") return pressDraft(press);
    if (control === "keep") return keep(press, id);
    if (control === "remix") return remix(press, id, Number(place));
    throw unknownControl();
  },

  async suggest(call) {
    const { services, guild } = call;
    const { options } = call.interaction;
    if (options.getSubcommand() === "remix") return suggestRemixes(call);
    const levels = await services.store.levels.ofGuild(guild);
    const inPack = levels.filter(({ pack }) => isSameName(pack, options.getString("pack") ?? ""));
    const names = options.getFocused(true).name === "pack" ? packNames(levels) : inPack.map(({ name }) => name);
    return names.map((name) => ({ name, value: name }));
  },
};

async function judgedFile(call: SlashCall): Promise<Judged> {
  const file = call.interaction.options.getAttachment("file", true);
  return judged(call, attachedLevel({ name: file.name, text: await downloadText(file, MAX_LEVEL_BYTES) }));
}
