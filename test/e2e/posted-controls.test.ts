/** Every kind of control that a release posted must still do what it did then. Never change what was recorded. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../../src/util/paths.ts";
import { openRelease, type PostedControl } from "../support/posted-controls.ts";
import { databaseFrom } from "../support/store.ts";

type Recorded = PostedControl & { time: number; effect: { changed: object; messages: object[] } };

describe.each(readdirSync(packagePath("test/releases")))("the controls of release %s", (version) => {
  const read = (name: string) => readFileSync(packagePath(`test/releases/${version}/${name}`));
  const controls: Recorded[] = read("controls.jsonl")
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  let release: Awaited<ReturnType<typeof openRelease>>;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "warren-"));
    writeFileSync(join(folder, "warren.db"), read("controls.db"));
    release = await openRelease(await databaseFrom(join(folder, "warren.db")), controls[0].time);
    return () => release.close().finally(() => rmSync(folder, { recursive: true }));
  });

  async function check(control: Recorded) {
    const { effect, table } = await release.use(control, control.time);
    const { changed, messages, ...rest } = control.effect;
    // A later release may say more, but must say what was said then, and change no more than was changed.
    expect(effect).toEqual({ ...rest, changed: expect.anything(), messages: expect.arrayContaining(messages) });
    expect(table).toMatchObject(changed);
    expect(changed).toMatchObject(effect.changed);
  }

  it.each(controls.map((control) => [control.name, control] as const))("%s", (_, control) => check(control));

  it("do not include an invented one", async () => {
    const press = controls.find(({ name }) => /^(dungeon|chase): dungeon (cancel|hunt)$/.test(name)) as Recorded;
    const custom_id = press.component?.custom_id?.replace(/cancel|hunt/, "invented");
    await expect(check({ ...press, component: { type: 2, custom_id } })).rejects.toThrow("to deeply equal");
  });
});
