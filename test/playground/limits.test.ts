import { expect, test } from "vitest";
import { hasOpenApi, openApiProblem } from "../support/openapi.ts";
import { button, option, plainCommand, row, select, stage, textField, verdict } from "./stage.ts";

const x = (length) => "x".repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const rows = (...components) => ({ components: [row(...components)] });
const embed = (fields) => ({ embeds: [fields] });
const cards = (...components) => ({ flags: 32768, components });
const text = (content) => ({ type: 10, content });
const picture = () => ({ media: { url: "https://example.com/a.png" } });
const entry = (fields) => rows(select("s", [], { options: [{ label: "a", value: "a", ...fields }] }));
const modal = (...components) => ({ custom_id: "m", title: "Title", components });
const upload = (fields) => ({ type: 18, label: "File", component: { type: 19, custom_id: "f", ...fields } });
const command = (...options) => [{ ...plainCommand, options }];

/** Each limit: its name, the greatest size allowed, and a body of a given size. */
type Limit = [name: string, most: number, make: (size: number) => unknown];

const messageLimits: Limit[] = [
  ["content", 2000, (n) => ({ content: x(n) })],
  ["content in emoji", 2000, (n) => ({ content: "🐇".repeat(n) })],
  ["embeds", 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ["embeds' text", 6000, (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] })],
  ["embed description", 4096, (n) => embed({ description: x(n) })],
  ["embed title", 256, (n) => embed({ title: x(n) })],
  ["embed author", 256, (n) => embed({ author: { name: x(n) } })],
  ["embed footer", 2048, (n) => embed({ footer: { text: x(n) } })],
  ["embed fields", 25, (n) => embed({ fields: many(n, (name) => ({ name, value: "v" })) })],
  ["field name", 256, (n) => embed({ fields: [{ name: x(n), value: "v" }] })],
  ["field value", 1024, (n) => embed({ fields: [{ name: "n", value: x(n) }] })],
  ["rows", 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ["buttons in a row", 5, (n) => rows(...many(n, button))],
  ["custom id", 100, (n) => rows(button(x(n), { label: "a" }))],
  ["button label", 80, (n) => rows(button("a", { label: x(n) }))],
  ["button URL", 512, (n) => rows({ type: 2, style: 5, label: "a", url: `https://example.com/${x(n - 20)}` })],
  ["select options", 25, (n) => rows(select("s", many(n, String)))],
  ["option label", 100, (n) => entry({ label: x(n) })],
  ["option value", 100, (n) => entry({ value: x(n) })],
  ["option description", 100, (n) => entry({ description: x(n) })],
  ["placeholder", 150, (n) => rows(select("s", ["a"], { placeholder: x(n) }))],
  ["V2 components", 40, (n) => cards({ type: 17, components: many(n - 1, text) })],
  ["V2 text", 4000, (n) => cards(text(x(3000)), text(x(n - 3000)))],
  ["section texts", 3, (n) => cards({ type: 9, components: many(n, text), accessory: button("a") })],
  ["gallery items", 10, (n) => cards({ type: 12, items: many(n, picture) })],
  ["mentionable ids", 100, (n) => ({ content: "a", allowed_mentions: { users: many(n, (id) => id.slice(1)) } })],
];

const modalLimits: Limit[] = [
  ["title", 45, (n) => ({ ...modal(textField("A")), title: x(n) })],
  ["components", 5, (n) => modal(...many(n, textField))],
  ["label", 45, (n) => modal(textField(x(n)))],
  ["label description", 100, (n) => modal({ ...textField("A"), description: x(n) })],
  ["text input", 4000, (n) => modal(textField("A", { max_length: n }))],
  ["text placeholder", 100, (n) => modal(textField("A", { placeholder: x(n) }))],
  ["uploads", 10, (n) => modal(upload({ max_values: n }))],
  ["file types", 10, (n) => modal(upload({ file_types: many(n, (name) => `.${name}`) }))],
];

const longChoices = (name) => option(3, name, { choices: many(25, () => ({ name: x(100), value: x(50) })) });

const commandLimits: Limit[] = [
  ["name", 32, (n) => [{ ...plainCommand, name: x(n) }]],
  ["description", 100, (n) => [{ ...plainCommand, description: x(n) }]],
  ["options", 25, (n) => command(...many(n, (name) => option(3, name)))],
  ["choices", 25, (n) => command(option(3, "a", { choices: many(n, (name) => ({ name, value: name })) }))],
  ["string length", 6000, (n) => command(option(3, "a", { max_length: n }))],
  ["whole size, in options of 3,754 characters", 2, (n) => command(...many(n, longChoices))],
];

async function judges() {
  const { ann, client, commandsRoute, receive, callback } = await stage();
  const respond = (type) => async (data) => callback((await receive(ann.command("go"))).interaction, type, data);
  const register = (body) => verdict(client.rest.put(commandsRoute, { body }));
  return { message: respond(4), modal: respond(9), command: register };
}

test.each([
  ...messageLimits.map((limit) => ["message", ...limit]),
  ...modalLimits.map((limit) => ["modal", ...limit]),
  ...commandLimits.map((limit) => ["command", ...limit]),
])("a %s's %s: at most %i", async (kind, _name, most, make) => {
  const judge = (await judges())[kind];
  expect([await judge(make(most)), await judge(make(most + 1))]).toEqual(["accepted", 50035]);
});

test.each([
  ["message", "a custom id twice", rows(button("a"), button("a", { disabled: true }))],
  ["message", "an empty row", rows()],
  ["message", "a button without a custom id", rows({ type: 2, style: 1, label: "a" })],
  ["message", "a button without a face", rows(button("a", { label: undefined }))],
  ["message", "a link with a custom id", rows(button("a", { style: 5, url: "https://example.com" }))],
  ["message", "a button beside a select", rows(button("a"), select("s", ["a"]))],
  ["message", "an option's value twice", rows(select("s", ["a", "a"]))],
  ["message", "more picks than options", rows(select("s", ["a"], { max_values: 2 }))],
  ["message", "a word for an emoji", rows(button("a", { emoji: { name: "rabbit" } }))],
  ["message", "a symbol for an emoji", rows(button("a", { emoji: { name: "→" } }))],
  ["message", "a misspelt field", { content: "a", embed: {} }],
  ["message", "an empty embed", embed({})],
  ["message", "a picture that was not uploaded", embed({ image: { url: "attachment://a.png" } })],
  ["message", "V2 with content", { ...cards(text("a")), content: "a" }],
  ["message", "V2 with an embed", { ...cards(text("a")), ...embed({ title: "a" }) }],
  ["message", "V2 without its flag", { components: [text("a")] }],
  ["message", "a container in a container", cards({ type: 17, components: [{ type: 17, components: [text("a")] }] })],
  ["message", "users both parsed and listed", { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }],
  ["modal", "no components", modal()],
  ["modal", "a disabled part", modal({ type: 18, label: "A", component: select("s", ["a"], { disabled: true }) })],
  ["modal", "a button", modal(row(button("a")))],
  ["command", "capitals and a space", [{ ...plainCommand, name: "Go on" }]],
  ["command", "a name twice", [plainCommand, plainCommand]],
  ["command", "a described context command", [{ type: 3, name: "Read", description: "Reads" }]],
  ["command", "a required option last", command(option(3, "a"), option(3, "b", { required: true }))],
  ["command", "a subcommand beside an option", command(option(1, "a"), option(3, "b"))],
  ["command", "a group in a group", command(option(2, "a", { options: [option(2, "b")] }))],
  ["command", "text choices for a number", command(option(4, "a", { choices: [{ name: "a", value: "a" }] }))],
  ["command", "two kinds of choices", command({ ...longChoices("a"), autocomplete: true })],
])("a %s with %s is malformed", async (kind, _name, body) => {
  expect(await (await judges())[kind](body)).toBe(50035);
});

test("a message of nothing but spaces is empty", async () => {
  expect(await (await judges()).message({ content: " \n" })).toBe(50006);
});

test("the number of commands, and of creations in a day, is limited", async () => {
  const { command: register } = await judges();
  const slash = (count, prefix) => many(count, (name) => ({ ...plainCommand, name: prefix + name }));
  expect(await register(slash(101, "a"))).toBe(30032);
  expect(await register(many(16, (name) => ({ type: 3, name })))).toBe(30032);
  expect([await register(slash(100, "a")), await register(slash(100, "a"))]).toEqual(["accepted", "accepted"]);
  expect(await register(slash(100, "b"))).toBe(30034);
});

test("commands come back with ids and defaults, and without false or empty fields", async () => {
  const sent = command(option(4, "rows", { required: false, autocomplete: false, choices: [], min_value: 0 }));
  const { client, commandsRoute, chat } = await stage(sent);
  const [returned] = await client.rest.get(commandsRoute);
  expect(returned).toMatchObject({ id: expect.stringMatching(/^\d+$/), type: 1, nsfw: false, contexts: null });
  expect(returned.options).toEqual([option(4, "rows", { min_value: 0 })]);
  expect(chat.registrations).toBe(1);
});

test("Discord's OpenAPI file is consulted", ({ skip }) => {
  skip(!hasOpenApi, "the file is not beside the checkout");
  const route = "/channels/{channel_id}/messages";
  const problem = (body) => openApiProblem({ method: "POST", route, path: "", body });
  expect(problem({ content: "a", attachments: [{ id: 0 }] })).toBeUndefined();
  expect(problem(rows(button("a", { label: x(81) })))).toContain("/components/0/components/0");
});
