import { describe, expect, it } from "vitest";
import { expectChange, scene } from "../drawing.ts";

describe("a bomb", () => {
  it("burns for four of the dropper's steps", () => {
    const game = expectChange("$: r drop r4", "$@.....&1 -> .o...$.&1");
    expect(scene(game).bombs).toMatchObject([{ cell: 1, fuse: 1 }]);
  });

  it("breaks walls within one cell on the fifth", () => {
    const game = expectChange(
      "$: r drop r4 w",
      `WWWWWWWW1 -> ...WWWWW1
       $@.....&W -> .....$.&W
       WWWWWWWWW -> ...WWWWWW
       WWWWWWWWW -> WWWWWWWWW`,
    );
    expect(game.state.lives).toBe(3);
  });

  it("destroys keys, items and crate cells within three", () => {
    expectChange(
      "$: r drop r5",
      `$@.......&1 -> ......$..&1
       K!@****...W -> .....**...W
       ....K.....W -> ..........W
       ....KK....W -> .....K....W
       .K........W -> .K........W`,
    );
  });

  it("spares everything else", () => {
    expectChange(
      "$: r drop r5",
      `$@.....&W -> ......$&W
       -+?#~...W -> -+?#~...W
       .1......W -> .1......W`,
    );
  });

  it("is not burnt by the partner's steps", () => {
    const game = expectChange("$: r drop / &: w9", "$@.&1 -> .$.&1");
    expect(scene(game).bombs[0]?.fuse).toBe(5);
  });

  it("cannot be picked up again", () => {
    const game = expectChange("$: r drop l r2", "$@.&1 -> .o$&1");
    expect(scene(game).players[0].item).toBe(null);
  });

  it("goes off when the dropper leaves, and spares them", () => {
    const game = expectChange(
      "$: r drop r",
      `$@1....& -> ..1....&
       WWW....W -> .......W`,
    );
    expect(game.state.lives).toBe(3);
  });

  it("does not set off another", () => {
    const game = expectChange(
      "&: r drop r4 / $: r drop r5",
      `$@......1 -> ......$.1
       &@......W -> .o...&..W`,
    );
    expect(game.state.lives).toBe(3);
  });
});

describe("a blast", () => {
  it("sends a player within three back to their start, inventory kept", () => {
    const game = expectChange("$: r2 drop r3 w2", "$K@.....&1 -> $.......&1");
    expect(game.state.lives).toBe(2);
    expect(scene(game).players[0].keys).toBe(1);
  });

  it("costs a life for each player", () => {
    const game = expectChange("&: l / $: r drop w5", "$@...&1 -> $....&1");
    expect(game.state.lives).toBe(1);
  });

  it("reaches through walls", () => {
    const game = expectChange("$: r drop l4 w", "...$@.W&1 -> $.....W&1");
    expect(game.state.lives).toBe(2);
  });

  it("sends a player to the nearest free floor when the start is taken", () => {
    expectChange("$: r5 / &: r / $: drop w5", "&$....@1 -> $&.....1");
  });

  it("keeps that player on their own side of a wall", () => {
    expectChange(
      "$: r l drop r7 drop w5",
      `.W$K--...@W -> .WK$++.....
       &1WWWWWWWWW -> &1WWWWWW...`,
    );
  });

  it("costs one life when two bombs go off together", () => {
    const game = expectChange(
      "$: r drop r drop r",
      `$@@1 -> ...1
       &..W -> &...`,
    );
    expect(game.state.lives).toBe(2);
  });
});
