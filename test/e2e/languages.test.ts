import { expect, it } from "vitest";
import { say } from "../../src/engine/text.ts";
import { languageFor } from "../../src/text/languages.ts";
import { openArrows } from "../support/boards.ts";
import { HALL, startChannel } from "../support/channel.ts";
import type { Reply } from "../support/driver.ts";
import { level } from "../support/playing.ts";
import { startWarren } from "../support/warren.ts";

const LOCALES = ["en-US", "de", "ru", "fr", "es-419", "pt-BR"];

/** Told by words that its kind of message always has. */
function languageOf({ text }: Reply) {
  const marks = [say("game-id", { id: "" }), say("games-none"), say("daily-card-no-run"), say("ranking-empty")];
  const isIn = (locale: string) => marks.some((mark) => text.includes(languageFor(locale).markdown(mark)));
  const steps = LOCALES.filter((locale) => text.includes(languageFor(locale).plain(say("step-number", { step: "" }))));
  return LOCALES.filter((locale) => isIn(locale) && (steps.length === 0 || steps.includes(locale))).join();
}

/** Ann speaks German, Bob Russian and Cat Japanese, in a French server. */
async function babel() {
  const warren = await startWarren();
  const { directory } = warren.playground.world;
  directory.locale = "fr";
  directory.locales.set(warren.ann.id, "de").set(warren.bob.id, "ru").set(warren.cat.id, "ja");
  await warren.restart();
  return warren;
}

it("speaks a person's language in private and on their solo boards, and English where it has none", async () => {
  const { ann, bob, cat } = await babel();
  expect((await Promise.all([ann, bob, cat].map((user) => user.command("games")))).map(languageOf)).toEqual([
    "de",
    "ru",
    "en-US",
  ]);
  const board = await ann.command("dungeon", { monsters: 0 });
  const moved = await ann.press(board, openArrows(board)[0]);
  const others = [await bob.command("daily"), await bob.in("dm").command("puzzle")];
  expect([board, moved, ...others].map(languageOf)).toEqual(["de", "de", "ru", "ru"]);
  expect((await bob.press(moved, openArrows(moved)[0])).text).toContain("/dungeon");
  expect(languageOf(await ann.command("leaderboard"))).toBe("fr");
});

it("keeps a shared board in the server's language, whoever presses, until a manager chooses another", async () => {
  const { ann, bob, restart } = await babel();
  const first = await ann.command("puzzle", { partner: bob });
  const second = await ann.press(first, "➡️");
  const third = await bob.press(second, "⬅️");
  expect([first, second, third].map(languageOf)).toEqual(["fr", "fr", "fr"]);
  expect(first.text).toContain(languageFor("fr").plain(say("stock-01-title")));

  expect((await ann.command("setup server", { language: "es" })).text).toContain("Español");
  await restart();
  const fourth = await ann.press(third, "⬅️");
  await ann.command("setup server", { language: "auto" });
  expect([fourth, await bob.press(fourth, "➡️")].map(languageOf)).toEqual(["es-419", "fr"]);
});

it("posts by itself in the server's language, and redraws a channel's board when that changes", async () => {
  const { ann, bob, chat } = await babel();
  await ann.command("setup daily", { hour: 0 });
  expect(languageOf(await bob.next(({ buttons }) => buttons.length === 3))).toBe("fr");
  await ann.command("setup channel");
  const board = await bob.next(({ menus }) => menus[0]?.customId?.startsWith("puzzle"));
  expect(languageOf(board)).toBe("fr");
  await ann.command("setup server", { language: "pt-BR" });
  expect((await chat.until(board, (now) => languageOf(now) === "pt-BR")).id).toBe(board.id);
});

it("asks a riddle in the board's language, takes typed moves in any, and exports the same file for all", async () => {
  const { ann, bob, cat, peek } = await babel();
  const start = await ann.command("puzzle", { file: level("$ ?1\n&  W"), partner: ann, seed: "s" });
  const form = await ann.use(start, "type");
  const asked = await ann.submit(form.modal, { [form.modal.fields[0].label]: "вправо 2" });
  const { setup, state, game } = await peek(asked);
  const { riddle } = state.asked[0];
  const question = { code: `riddle-${`${riddle + 1}`.padStart(2, "0")}`, args: { part: "question" } };
  expect(asked.text).toContain(languageFor("de").plain(question));
  await ann.use(await ann.use(await ann.use(asked, `answer:${setup.riddles[riddle].answer}`), "give up"), "give up!");
  const files = await Promise.all([bob, cat].map((user) => user.command("replay", { game: game.id, export: true })));
  expect(`${files[0].files[0].bytes}`).toBe(`${files[1].files[0].bytes}`);
  expect(`${files[0].files[0].bytes}`).toContain(setup.riddles[riddle].question);
});

it("describes its commands in each language under their English names, and registers them once", async () => {
  const { chat, restart } = await babel();
  await restart();
  const daily = chat.commands().find(({ name }) => name === "daily");
  expect(Object.keys(daily.description_localizations)).toEqual(
    expect.arrayContaining(["de", "es-ES", "es-419", "fr", "pt-BR", "ru"]),
  );
  expect(daily.options[0].choices.at(-1).name_localizations.de).toMatch(/^\p{L}+ \(hunt\)$/u);
  expect([daily.name_localizations, chat.registrations]).toEqual([undefined, 1]);
  const choices = chat
    .commands()
    .flatMap(({ options = [] }) => options.flatMap((one) => [one, ...(one.options ?? [])]))
    .flatMap(({ choices = [] }) => choices);
  const unnamed = choices.filter(
    ({ name, value }) => name === value && languageFor("en").plain(say("choice", { value })) !== value,
  );
  expect(unnamed).toEqual([]);
});

it.each(LOCALES)("fits every page of /help in %s", async (locale) => {
  const { ann, playground } = await startWarren({ isNewServer: true });
  playground.world.directory.locale = locale;
  const overview = await ann.command("help");
  const pages = await Promise.all(
    overview.menus[0].options.slice(1).map(({ value }) => ann.command("help", { topic: value })),
  );
  expect([overview, ...pages].filter(({ text }) => text.endsWith("…") || text.length < 200)).toEqual([]);
  // With the tip for a manager.
  expect(overview.text).toContain("/setup");
  expect(overview.text.length).toBeLessThanOrEqual(500);
  expect(pages[0].text).toContain("/forget");
});

it("posts a channel's board in the language of its presses, once the server's has changed", async () => {
  const { bob, cat, playground, use, live } = await startChannel([HALL]);
  playground.world.directory.localeOf = () => "de";
  expect((await use(bob, "right")).text).toContain("Schritt");
  await cat.post({ content: "hallo" });
  await cat.command("board");
  expect((await live()).text).toContain("Schritt");
});
