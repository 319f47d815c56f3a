import { expect, it, onTestFinished, vi } from "vitest";
import { requestsPerSecond } from "../src/discord/client.ts";
import { limiter } from "../src/util/pause.ts";

it.each([1, 3, 16, 80])("%i processes together keep to 50 requests a second", async (shardCount) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sent: number[] = [];
  for (let shard = 0; shard < shardCount; shard++) {
    const inTurn = limiter(requestsPerSecond({ token: "", apiUrl: "", shardCount, shardIds: [shard] }));
    for (let request = 0; request < 500 / shardCount; request++) void inTurn().then(() => sent.push(performance.now()));
  }
  await vi.advanceTimersByTimeAsync(7999);
  expect(sent.length).toBeLessThanOrEqual(8 * 50);
  expect(sent.length).toBeGreaterThan(8 * 45);
});

it("leaves more than a second between two bursts, since the first may be slower on its way", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const inTurn = limiter(50);
  let sent = 0;
  for (let request = 0; request < 100; request++) void inTurn().then(() => sent++);
  await vi.advanceTimersByTimeAsync(1090);
  expect(sent).toBe(50);
});
