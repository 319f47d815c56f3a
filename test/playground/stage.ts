import { once } from "node:events";
import { Client, type ClientOptions, Events, GatewayIntentBits } from "discord.js";
import { onTestFinished } from "vitest";
import { type Playground, startPlayground } from "../../src/playground/server.ts";
import { Chat } from "../support/driver.ts";

export async function connect(playground: Playground, options: Partial<ClientOptions> = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], ...options, rest: { api: playground.apiUrl } });
  const ready = once(client, Events.ClientReady);
  await client.login(playground.token);
  await ready;
  return client as Client<true>;
}

/** Discord's code for a refused request, its HTTP status if it has no code, or "accepted". */
export function verdict(request: Promise<unknown>) {
  return request.then(
    () => "accepted",
    (error) => error.code || error.status,
  );
}

export const plainCommand = { name: "go", description: "Runs the test's handler" };

/** A playground with a clock to turn and a discord.js bot without a mind of its own, for the length of one test. */
export async function stage(commands: object[] = [plainCommand]) {
  const clock = { now: Date.now() };
  const playground = await startPlayground({ now: () => clock.now });
  const chat = new Chat(playground);
  const client = await connect(playground);
  onTestFinished(async () => {
    await client.destroy();
    await playground.close();
  });
  const commandsRoute = `/applications/${client.user.id}/commands` as const;
  await client.rest.put(commandsRoute, { body: commands });

  /** Starts an action and hands the test the bot's end of it. */
  async function receive<Result>(action: Promise<Result>) {
    action.catch(() => {});
    const [interaction] = await once(client, Events.InteractionCreate);
    return { interaction, action };
  }

  /** Runs an action against a bot that answers with `handler`. */
  async function answer<Result, Received>(action: Promise<Result>, handler: (interaction: Received) => unknown) {
    await handler((await receive(action)).interaction);
    return action;
  }

  /** Answers a received interaction with a body that discord.js has not looked at. */
  function callback({ id, token }: { id: string; token: string }, type: number, data?: unknown) {
    return verdict(client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type, data }, auth: false }));
  }

  const [ann, bob] = [chat.user("ann"), chat.user("bob")];
  return { playground, chat, client, clock, commandsRoute, ann, bob, receive, answer, callback };
}

export const button = (custom_id: string, extra = {}) => ({ type: 2, style: 1, label: custom_id, custom_id, ...extra });
export const row = (...components: object[]) => ({ type: 1, components });
export const select = (custom_id: string, values: string[], extra = {}) => ({
  type: 3,
  custom_id,
  placeholder: `${custom_id}…`,
  options: values.map((value) => ({ label: `Pick ${value}`, value })),
  ...extra,
});
export const textField = (label: string, extra = {}) => ({
  type: 18,
  label,
  component: { type: 4, style: 1, custom_id: label.toLowerCase(), ...extra },
});
export const option = (type: number, name: string, extra = {}) => ({ type, name, description: name, ...extra });
