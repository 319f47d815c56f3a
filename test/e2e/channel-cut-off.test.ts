import { describe, expect, it, vi } from "vitest";
import { boardsIn, cardsIn, HALL, startChannel } from "../support/channel.ts";
import { type } from "../support/playing.ts";
import { MINUTE } from "../support/warren.ts";

describe("a board that was posted without the bot's knowing", { timeout: 60_000 }, () => {
  it("is removed, even if its game is won before the next try", async () => {
    const { bob, cat, chat, live, wait } = await startChannel([HALL, HALL], { cooldown: 0 });
    const first = await live();
    const stopLosing = chat.injectFaults(({ method, path }) =>
      method === "POST" && path.endsWith("/messages") ? "lost" : undefined,
    );
    await cat.post({ content: "my turn!" });
    await type(bob, first, "r7");
    // The request, and discord.js's three repeats of it.
    await vi.waitUntil(() => chat.rejections.length >= 4, { timeout: 20_000 });
    stopLosing();
    expect(boardsIn(bob)).toHaveLength(2);

    await type(cat, chat.current(first), "r7");
    wait(MINUTE);
    expect((await live()).text).toContain("Level 2 of 2");
    expect(cardsIn(bob)).toHaveLength(1);
  });
});
