import { expect, test } from "vitest";
import { file } from "../support/driver.ts";
import { option, plainCommand, stage, verdict } from "./stage.ts";

test.each([429, 500, 502, 503] as const)("discord.js gets past an injected %i", async (fault) => {
  const { ann, chat, answer } = await stage();
  chat.failNext(fault, /^PATCH/);
  const reply = await answer(ann.command("go"), (it) => it.deferReply().then(() => it.editReply("done")));
  expect(reply.text).toBe("done");
  expect(chat.rejections).toEqual([expect.stringContaining(String(fault))]);
  expect(chat.violations).toEqual([]);
});

test.each([10003, 10008, 50001, 50013, 50027, 50083] as const)("an injected %i reaches the bot", async (fault) => {
  const { ann, chat, receive } = await stage();
  const { interaction } = await receive(ann.command("go"));
  await interaction.reply("first");
  const stop = chat.injectFaults(({ method }) => (method === "PATCH" ? fault : undefined));
  expect(await verdict(interaction.editReply("second"))).toBe(fault);
  stop();
  expect(await verdict(interaction.editReply("third"))).toBe("accepted");
  expect(chat.violations).toEqual([]);
});

test.each([10062, 40060] as const)("an injected %i ends the action at once, and holds", async (fault) => {
  const { ann, chat, receive } = await stage();
  chat.failNext(fault, /callback/);
  const { interaction, action } = await receive(ann.command("go"));
  expect([await verdict(interaction.reply("a")), await verdict(interaction.reply("b"))]).toEqual([fault, fault]);
  await expect(action).rejects.toThrow(`injected fault ${fault}`);
  expect(chat.violations).toEqual([]);
});

test("a lost answer takes effect, so the retry finds the interaction answered", async () => {
  const { ann, chat, receive } = await stage();
  chat.failNext("lost");
  const { interaction, action } = await receive(ann.command("go"));
  expect(await verdict(interaction.reply("once"))).toBe(40060);
  expect((await action).text).toBe("once");
  expect(chat.violations).toEqual([]);
});

async function attached(trouble = {}) {
  const { ann, receive, clock } = await stage([{ ...plainCommand, options: [option(11, "map")] }]);
  const { interaction } = await receive(ann.command("go", { map: file("a.txt", "x".repeat(1000), trouble) }));
  const { url, size } = interaction.options.getAttachment("map");
  return { url, size, clock };
}

test("a link needs its whole query, and lasts a day", async () => {
  const { url, clock } = await attached();
  const status = async (address) => (await fetch(address)).status;
  expect([await status(url), await status(url.split("?")[0]), await status(`${url}0`)]).toEqual([200, 404, 404]);
  clock.now += 24 * 3_600_000;
  expect(await status(url)).toBe(404);
});

test("an attachment can have expired, stall, or exceed its stated size", async () => {
  expect((await fetch((await attached({ fault: "expired" })).url)).status).toBe(404);
  const stalled = fetch((await attached({ fault: "stalls" })).url, { signal: AbortSignal.timeout(200) });
  await expect(stalled.then((response) => response.text())).rejects.toThrow(/abort/i);
  const { url, size } = await attached({ fault: "oversized" });
  expect([size, (await (await fetch(url)).text()).length]).toEqual([100, 1000]);
  expect((await attached({ statedSize: 2 ** 30 })).size).toBe(2 ** 30);
});
