import { expect, test } from "vitest";
import { button, connect, row, stage } from "./stage.ts";

/** With `request`, a bot that heeds no header. */
async function careless() {
  const world = await stage();
  const { playground, ann } = world;
  const headers = { authorization: `Bot ${playground.token}`, "content-type": "application/json" };
  const request = (method: string, path: string, body: object = { content: "a" }) =>
    fetch(`${playground.apiUrl}/v10${path}`, {
      method,
      headers,
      body: method === "DELETE" ? undefined : JSON.stringify(body),
    });
  return { ...world, request, messages: `/channels/${ann.channelId}/messages` };
}

test("a channel takes five posts, five edits and five deletes in 5 s, and a sixth is the bot's fault", async () => {
  const { request, messages, ann, chat, answer } = await careless();
  for (const method of ["POST", "PATCH", "DELETE"]) {
    const ids = ann.messages().map(({ id }) => id);
    const responses = [];
    for (let n = 0; n < 6; n++) responses.push(await request(method, ids[0] ? `${messages}/${ids[n % 5]}` : messages));
    expect(responses.map(({ ok }) => ok)).toEqual([true, true, true, true, true, false]);
    expect(responses.map(({ headers }) => headers.get("x-ratelimit-remaining")).join("")).toBe("432100");
    expect(responses[0].headers.get("x-ratelimit-reset-after")).toBe("5.000");
    expect([responses[5].status, await responses[5].json()]).toMatchObject([429, { global: false }]);
  }
  expect((await request("POST", `/channels/${ann.in("games").channelId}/messages`)).ok).toBe(true);
  await answer(ann.command("go"), (it) => it.reply("An answer is not a post"));
  expect(chat.violations).toEqual(Array(3).fill(expect.stringContaining("429")));
});

test("discord.js waits for the window by itself", async () => {
  const { client, chat, ann } = await stage();
  chat.shortenRateLimits(300);
  const start = performance.now();
  await Promise.all(Array.from({ length: 11 }, () => client.channels.cache.get(ann.channelId).send("a")));
  expect(performance.now() - start).toBeGreaterThan(600);
  expect([ann.messages().length, chat.rejections]).toEqual([11, []]);
});

test("a restarted bot is not blamed for the bucket that it finds empty", async () => {
  const { request, messages, playground, chat } = await careless();
  for (let n = 0; n < 5; n++) await request("POST", messages);
  await (await connect(playground)).destroy();
  expect((await request("POST", messages)).status).toBe(429);
  expect(chat.violations).toEqual([]);
});

test("a bot is not blamed for a bucket whose last headers were cut off", async () => {
  const { request, messages, chat } = await careless();
  for (let n = 0; n < 4; n++) await request("POST", messages);
  chat.failNext("cut");
  await expect(request("POST", messages)).rejects.toThrow();
  expect((await request("POST", messages)).status).toBe(429);
  expect(chat.violations).toEqual([]);
});

test("messages over an hour old take three edits by any route, and a fourth is not the bot's fault", async () => {
  const { request, messages, ann, chat, clock, answer, receive } = await careless();
  const board = await answer(ann.command("go"), (it) => it.reply({ components: [row(button("A"))] }));
  for (let n = 0; n < 4; n++) await answer(ann.press(board, "A"), (it) => it.update("young"));
  clock.now += 3_600_001;
  await answer(ann.press(board, "A"), (it) => it.update("one"));
  await answer(ann.press(board, "A"), (it) => it.deferUpdate().then(() => it.editReply("two")));
  expect((await request("PATCH", `${messages}/${board.id}`)).ok).toBe(true);
  const { interaction } = await receive(ann.press(board, "A"));
  const update = { type: 7, data: { content: "four" } };
  const refused = await request("POST", `/interactions/${interaction.id}/${interaction.token}/callback`, update);
  expect([refused.status, await refused.json()]).toMatchObject([429, { code: 30046, retry_after: expect.any(Number) }]);
  chat.shortenRateLimits(0);
  await interaction.update("later");
  expect([chat.rejections, chat.violations]).toEqual([[expect.stringContaining("30046")], []]);
});
