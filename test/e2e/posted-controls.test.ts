/** Every kind of control that a release posted must still do what it did then. Never change what was recorded. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/paths.ts";
import { type PostedControl, useControl } from "../support/posted-controls.ts";
import { newDatabase } from "../support/store.ts";

type Recorded = PostedControl & { time: number; effect: { changed: object; messages: object[] } };

describe.each(readdirSync(packagePath("test/releases")))("the controls of release %s", (release) => {
  const read = (name: string) => readFileSync(packagePath(`test/releases/${release}/${name}`));
  const controls: Recorded[] = read("controls.jsonl")
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  async function check(control: Recorded) {
    const { effect, table } = await useControl(await newDatabase(read("controls.db")), control.time, control);
    const { changed, messages, ...rest } = control.effect;
    // A later release may say more, but must say what was said then, and change no more than was changed.
    expect(effect).toEqual({ ...rest, changed: expect.anything(), messages: expect.arrayContaining(messages) });
    expect(table).toMatchObject(changed);
    expect(changed).toMatchObject(effect.changed);
  }

  it.each(controls.map((control) => [control.name, control] as const))("%s", (_, control) => check(control));

  it("do not include an invented one", async () => {
    const press = controls.find(({ name }) => /^dungeon: dungeon (cancel|hunt)$/.test(name)) as Recorded;
    const custom_id = press.component?.custom_id?.replace(/cancel|hunt/, "invented");
    await expect(check({ ...press, component: { type: 2, custom_id } })).rejects.toThrow("to deeply equal");
  });
});
