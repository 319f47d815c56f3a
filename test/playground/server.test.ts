import { once } from "node:events";
import { get } from "node:http";
import { Client } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { connect, stage } from "./stage.ts";

async function closeCode(url, identify) {
  const socket = new WebSocket(url);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: identify }));
  return (await once(socket, "close"))[0];
}

test("a wrong token, a privileged intent and an impossible shard are turned away", async () => {
  const { playground } = await stage();
  const { token, apiUrl, world } = playground;
  const client = new Client({ intents: [], rest: { api: apiUrl } });
  await expect(client.login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  expect(await closeCode(world.gateway.url, { token: "wrong", intents: 1 })).toBe(4004);
  expect(await closeCode(world.gateway.url, { token, intents: 32769 })).toBe(4014);
  expect(await closeCode(world.gateway.url, { token, intents: 1, shard: [2, 2] })).toBe(4010);
  expect(await closeCode(world.gateway.url, "nonsense")).toBe(4002);
});

test("a dropped connection resumes and gets what it missed", async () => {
  const { ann, chat, answer } = await stage();
  chat.dropGateway();
  const reply = await answer(ann.command("go"), (interaction) => interaction.reply("heard"));
  expect(reply.text).toBe("heard");
  expect(chat.gateway).toEqual({ online: true, identifies: 1, resumes: 1 });
});

test("a shard that identifies within five seconds of another is told that its session is invalid", async () => {
  const { playground } = await stage();
  const { token, world } = playground;
  const socket = new WebSocket(world.gateway.url);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token, intents: 1, shard: [1, 2] } }));
  expect(JSON.parse(String((await once(socket, "message"))[0]))).toEqual({ op: 9, d: false });
  socket.close();
});

test("messages outlive the bot, and each place reaches the shard that Discord would use", async () => {
  const { playground, client, ann, answer } = await stage();
  await answer(ann.command("go"), (interaction) => interaction.reply("before"));
  await client.destroy();
  playground.world.gateway.identifyGapMs = 0;
  for (const shard of [0, 1]) {
    const successor = await connect(playground, { shards: [shard], shardCount: 2 });
    onTestFinished(() => successor.destroy());
    successor.on("interactionCreate", (interaction) => interaction.reply(`shard ${shard}`));
    expect(successor.guilds.cache.size).toBe(1);
  }
  const replies = await Promise.all(["general", "elsewhere", "dm", "guest"].map((it) => ann.in(it).command("go")));
  expect(replies.map((reply) => reply.text)).toEqual(["shard 0", "shard 1", "shard 0", "shard 0"]);
  expect(ann.messages()[0].text).toBe("before");
});

test("people and places keep their ids from one playground to the next", async () => {
  const ids = async () => {
    const user = (await stage()).chat.user("someone").in("dm");
    return [user.id, user.channelId];
  };
  expect(await ids()).toEqual(await ids());
});

test("only the playground's own host and origin are served, and only the page's own files", async () => {
  const { playground } = await stage();
  const { port } = new URL(playground.url);
  const status = async (headers, path = "/") => {
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
    return response.resume().statusCode;
  };
  expect([await status({}), await status({ host: `localhost:${port}` }, "/page/main.js")]).toEqual([200, 200]);
  expect(await status({ host: `example.com:${port}` })).toBe(403);
  expect(await status({ origin: "https://example.com" }, "/api/v10/gateway/bot")).toBe(403);
  expect([await status({}, "/page/../server.js"), await status({}, "/page/..%2Fserver.js")]).toEqual([404, 404]);
  const foreign = new WebSocket(`ws://127.0.0.1:${port}/page`, { origin: "https://example.com" });
  await expect(once(foreign, "open")).rejects.toThrow("403");
});

test("the page can attach nothing from the package but the listed samples", async () => {
  const { playground, ann } = await stage();
  const socket = new WebSocket(`${playground.url.replace("http", "ws")}page`);
  await once(socket, "open");
  const updates = [];
  socket.on("message", (data) => updates.push(JSON.parse(String(data))));
  const actions = [
    { kind: "open", user: "ann", place: "general" },
    { kind: "post", text: "", files: [{ sample: "../package.json" }] },
  ];
  for (const [ticket, action] of actions.entries()) socket.send(JSON.stringify({ ticket, action }));
  await expect.poll(() => updates.find(({ ticket }) => ticket === 1)?.outcome.blocked).toContain("no sample");
  expect(ann.messages()).toEqual([]);
});
