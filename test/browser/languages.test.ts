import { expect, it } from "vitest";
import { LANGUAGES } from "../../src/text/languages.ts";
import { idOf, offers } from "../support/boards.ts";
import { file, type Reply } from "../support/driver.ts";
import { onPhone } from "../support/phone.ts";
import { level } from "../support/playing.ts";

const SCREEN_HEIGHT = 736;

it.each([...LANGUAGES.keys()].map((name) => ({ en: "en-US", es: "es-ES" })[name] ?? name))(
  "fits every kind of board on a phone in %s",
  async (locale) => {
    const { page, ann, bob, cat, chat, playground, idle, peek } = await onPhone();
    chat.shortenRateLimits(0);
    await page.page.goto(`${playground.url}?locale=${locale}`);
    await page.settled();

    const look = async (name: string, reply: Reply, mostHeight = SCREEN_HEIGHT) => {
      const shown = page.page.locator(`[id="${reply.id}"]`);
      const last = chat.current(reply).buttons.at(-1);
      await (last?.label ? shown.getByText(last.label, { exact: true }).last() : shown).waitFor();
      await page.settled();
      // In one go, because an edit replaces the element.
      const { wrapped, height } = await page.page.evaluate((id) => {
        const message = document.getElementById(id);
        message.scrollIntoView();
        const isWrapped = (row) => new Set([...row.children].map(({ offsetTop }) => offsetTop)).size > 1;
        const rows = [...message.querySelectorAll(".row")];
        return { wrapped: rows.filter(isWrapped).map((row) => row.textContent), height: message.offsetHeight };
      }, reply.id);
      await page.screenshot(`${locale}-${name}`);
      expect.soft(wrapped, name).toEqual([]);
      expect.soft(height, name).toBeLessThan(mostHeight);
      return reply;
    };
    /** For a message that is read, and not played on. */
    const read = (name: string, reply: Reply) => look(name, reply, Number.POSITIVE_INFINITY);
    const typed = async (user, board: Reply, moves: string) => {
      const { modal } = await user.use(board, "type");
      return user.submit(modal, { "": moves });
    };
    const end = async (name: string, board: Reply) =>
      read(`${name}-ended`, await ann.use(await look(`${name}-question`, await ann.use(board, "give up")), "give up!"));
    const newest = async (id: string, isPrivate = false) => {
      await idle();
      return ann.messages().findLast((message) => message.private === isPrivate && offers(message, id));
    };

    for (const view of ["text", "buttons", "picture"]) {
      await look(`walk-${view}`, await ann.command("dungeon", { mode: "play", seed: "s126", view }));
      if (view === "buttons") continue;
      await look(`chase-${view}`, await ann.command("dungeon", { seed: "s4", difficulty: "hard", view }));
      await look(`hunt-${view}`, await ann.command("hunt", { seed: "moss", view }));
      await look(`pair-${view}`, await ann.command("puzzle", { level: 6, partner: bob, view }));
      await look(`solo-${view}`, await ann.command("puzzle", { level: 13, partner: ann, view }));
    }
    await look("lobby", await ann.command("puzzle", { level: 2 }));
    await look("party", await ann.use(await ann.command("hunt"), "party"));
    await end("walk", await ann.command("dungeon", { mode: "play", seed: "s4" }));
    await end("puzzle", await ann.command("puzzle", { level: 2, partner: ann }));
    await end("daily", await look("daily", await ann.command("daily", { kind: "puzzle" })));
    await look(
      "lost",
      await typed(
        ann,
        await ann.command("puzzle", { file: level("WWWWWW\nW$*  1\nW&W WW\nWWWWWW"), partner: ann }),
        "r2",
      ),
    );
    const chase = await ann.command("dungeon", { seed: "s4" });
    const won = await read("chase-won", await typed(ann, chase, (await peek(chase)).details.solution.join(" ")));
    await look("replay", await ann.command("replay", { game: idOf(won), step: 3 }));

    let hunt = await ann.command("hunt", { seed: "moss" });
    while (offers(hunt, "shoot")) {
      const { monsters, lettered } = (await peek(hunt)).setup.floors[0];
      const [letter] = hunt.menus[0].options.map(({ value }) => value);
      const holds = monsters.has(lettered["abcdefghjkmnpqrstuvwxyz".indexOf(letter)]);
      hunt = await ann.use(hunt, holds ? "shoot" : "explore", letter);
    }
    await look("hunt-rest", hunt);
    await ann.use(
      await look("split", await ann.command("hunt", { clues: "split", partner: bob, seed: "moss" })),
      "clues",
    );
    await look("split-private", await newest("shoot", true));

    await read("help", await ann.command("help"));
    await read("dailies", await ann.use(await ann.command("help"), "dailies"));
    await read("challenge", await ann.command("challenge", { kind: "puzzle" }));
    for (const command of ["games", "profile", "leaderboard", "forget"])
      await read(command, await ann.command(command));
    await read("draft", await ann.submit((await ann.command("levels new")).modal, {}));
    await read("solve", await ann.command("solve", { map: file("a.txt", "3 5 1\nW.@.$\n..@..\n.....") }));
    await read("solve-question", await ann.command("solve", { map: file("c.txt", "S*E#\n...#") }));
    await ann.command("setup daily", { hour: 0 });
    await read("daily-card", await newest("new"));

    for (const game of ["dungeon", "hunt", "puzzle"]) {
      await ann.command("setup channel", { game, cooldown: 0, level: game === "puzzle" ? 2 : 1 });
      await look(`channel-${game}`, await newest("skip"));
    }
    await read("setup", await ann.command("setup show"));
    await look("copy", await ann.use(await newest("skip"), "try"));
    for (const [user, moves] of [
      [bob, "w"],
      [cat, "w"],
    ])
      await typed(user, await newest("skip"), moves);
    await bob.use(await newest("skip"), "restart");
    await bob.use(await newest("skip"), "skip");
    const voting = await look("channel-votes", await newest("skip!"));
    expect(offers(voting, "restart!")).toBe(true);
    expect((await page.page.locator(`[id="${voting.id}"]`).innerText()).includes("Step")).toBe(locale === "en-US");
  },
);
