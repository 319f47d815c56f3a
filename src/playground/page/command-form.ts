import type { Runnable } from "../shared/commands.ts";
import type { Outcome, Value } from "../shared/protocol.ts";
import { type Choice, OptionKind } from "../shared/shapes.ts";
import { act } from "./connection.ts";
import { element } from "./dom.ts";
import { type Field, readFields } from "./fields.ts";
import { buildForm } from "./form.ts";
import { optionField } from "./options.ts";
import { clearNotice, showOutcome } from "./outcomes.ts";
import { scrollToEnd } from "./timeline.ts";

/** A command's options, ready to run. `onDone` is called when the form has no more to do. */
export function commandForm({ path, description, options }: Runnable, onDone: () => void): HTMLFormElement {
  const fields: Field[] = options.map((option) => optionField(option, (typed) => suggest(option.name, typed)));

  async function suggest(option: string, typed: string): Promise<Choice[]> {
    const values = await readFields(fields.filter((_, index) => options[index]?.type !== OptionKind.attachment));
    return (await act({ kind: "suggest", path, option, typed, values })).choices ?? [];
  }

  async function submit(values: Record<string, Value>): Promise<Outcome> {
    clearNotice();
    scrollToEnd();
    // Out of the way while the bot works, and back if the options need mending.
    form.hidden = true;
    const outcome = await act({ kind: "command", path, values });
    form.hidden = false;
    if (outcome.blocked) return outcome;
    onDone();
    showOutcome(outcome);
    return outcome;
  }

  const form = buildForm({ nodes: fields.map(({ node }) => node), fields, verb: "Run", submit, cancel: onDone });
  form.ariaLabel = `/${path}`;
  form.prepend(element("header", "", element("b", "", `/${path}`), element("small", "hint", description)));
  return form;
}
