import { SnowflakeUtil } from "discord.js";
import { describe, expect, it } from "vitest";
import { DiscordClock } from "../../src/discord/clock.ts";

const idAt = (timestamp: number) => `${SnowflakeUtil.generate({ timestamp })}`;

describe.each([Date.UTC(2016, 0, 1), Date.UTC(2060, 0, 1)])("Discord's clock at %i, far from the host's", (start) => {
  it("finds no age in ids that come at once, and the age of one that was held up", () => {
    let elapsed = 5000;
    const clock = new DiscordClock(() => elapsed);
    expect(clock.ageOf(idAt(start))).toBe(0);
    elapsed += 10_000;
    expect(clock.ageOf(idAt(start + 6000))).toBeCloseTo(4000, -2);
    expect(clock.ageOf(idAt(start + 10_000))).toBe(0);
  });

  it("is not misled by a host that gains ten seconds a day", () => {
    let elapsed = 0;
    const clock = new DiscordClock(() => elapsed);
    clock.saw(start);
    elapsed = 86_410_000;
    expect(clock.ageOf(idAt(start + 86_400_000))).toBe(0);
  });

  it("ignores a missing date, and forgets a wrong one when it is reset", () => {
    const clock = new DiscordClock(() => 0);
    clock.saw(start + 60_000);
    clock.saw(Number.NaN);
    expect(clock.ageOf(idAt(start))).toBe(60_000);
    clock.reset();
    expect(clock.ageOf(idAt(start))).toBe(0);
  });
});
