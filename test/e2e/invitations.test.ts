import { describe, expect, it } from "vitest";
import { offers } from "../support/boards.ts";
import type { ChatUser } from "../support/driver.ts";
import { giveUp, idle } from "../support/playing.ts";
import { DAY, startWarren } from "../support/warren.ts";
import { refusal, said } from "../support/words.ts";

const invite = (sender: ChatUser, partner: ChatUser) => sender.command("puzzle", { partner });
const gamesOf = async (user: ChatUser) => (await user.suggest("resume", "game")).length;

describe("invitations", () => {
  it("to one person stop at three a day, however many are sent at once and whatever restarts", async () => {
    const { ann, bob, cat, wait, restart } = await startWarren();
    const replies = await Promise.all(Array.from({ length: 12 }, () => invite(ann, bob)));
    expect(replies.filter(({ pinged }) => pinged.includes("bob"))).toHaveLength(3);
    expect([await gamesOf(ann), await gamesOf(bob)]).toEqual([3, 3]);
    await restart();
    expect(await invite(ann, bob)).toMatchObject(refusal("invitation-limit"));
    expect((await invite(cat, bob)).pinged).toEqual(["bob"]);
    wait(DAY);
    expect((await invite(ann, bob)).pinged).toEqual(["bob"]);
  });

  it("count when they are declined, handed over with a seat, or made by a rematch", async () => {
    const { ann, bob } = await startWarren();
    const declined = await bob.use(await invite(ann, bob), "decline");
    await ann.use(await ann.use(declined, "seats"), "hand:1", bob);
    const ended = await giveUp(ann, await ann.command("resume"));
    await ann.use(ended, "again");
    const third = await ann.next(({ id, pinged, menus }) => id > ended.id && pinged.length > 0 && menus.length > 0);
    expect(await ann.use(await giveUp(ann, third), "again")).toMatchObject(refusal("invitation-limit"));
  });

  it("do not count once one is taken up", async () => {
    const { ann, bob } = await startWarren();
    for (let game = 0; game < 5; game++) {
      const board = await invite(ann, bob);
      expect(board.pinged).toEqual(["bob"]);
      await idle(bob, await idle(ann, board));
    }
  });

  it("are limited for one guest among many senders, and for one sender among many guests", async () => {
    const { ann, bob, chat } = await startWarren();
    const others = Array.from({ length: 21 }, (_, index) => chat.user(`other${index}`));
    const sent = async (pairs: ChatUser[][]) => {
      let count = 0;
      for (const [sender, guest] of pairs) count += (await invite(sender, guest)).pinged.length;
      return count;
    };
    expect(await sent(others.slice(0, 11).map((other) => [other, bob]))).toBe(10);
    expect(await sent(others.map((other) => [ann, other]))).toBe(20);
  });

  it("can all be refused, which declines the open ones and leaves played games, and be allowed again", async () => {
    const { ann, bob, cat } = await startWarren();
    await idle(bob, await idle(cat, await invite(cat, bob)));
    const open = await invite(ann, bob);
    const profile = await bob.press(await bob.command("profile"), "🚫");
    expect(await gamesOf(bob)).toBe(1);
    expect(offers(await ann.use(open, "view"), "join")).toBe(true);
    expect(await invite(cat, bob)).toMatchObject(refusal("invitation-refused"));
    expect((await invite(bob, ann)).pinged).toEqual(["ann"]);
    await bob.press(profile, "✉️");
    expect((await invite(cat, bob)).pinged).toEqual(["bob"]);
  });

  it("can be refused from the offer of a seat", async () => {
    const { ann, bob } = await startWarren();
    const asking = await ann.use(await ann.command("puzzle"), "seats");
    const board = await ann.use(asking, "hand:1", bob);
    const offer = await bob.next(({ pinged }) => pinged.includes("bob"));
    expect(await bob.press(offer, "🚫")).toMatchObject(refusal("invitations-stopped"));
    const refused = await ann.use(await ann.use(board, "seats"), "hand:1", bob);
    expect(refused).toMatchObject(refusal("invitation-refused"));
    expect(refused.text).toMatch(said("pick-person-again"));
  });
});
