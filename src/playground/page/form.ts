import type { Outcome, Value } from "../shared/protocol.ts";
import { alertLine, button, element } from "./dom.ts";
import { type Field, readFields } from "./fields.ts";

interface FormSpec {
  nodes: HTMLElement[];
  fields: Field[];
  verb: string;
  /** The form stays, with the reason, if the outcome is that the action was blocked. */
  submit(values: Record<string, Value>): Promise<Outcome>;
  cancel(): void;
}

export function buildForm({ nodes, fields, verb, submit, cancel }: FormSpec): HTMLFormElement {
  const problem = alertLine();
  const send = element("button", { className: "button primary" }, verb);
  const footer = element("footer", "", problem, button("quiet", cancel, "Cancel"), send);
  const form = element("form", { noValidate: true }, element("div", "form-fields", ...nodes), footer);
  form.onsubmit = async (event) => {
    event.preventDefault();
    form.ariaBusy = "true";
    send.disabled = true;
    try {
      problem.textContent = (await submit(await readFields(fields))).blocked ?? "";
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
    }
    form.ariaBusy = "false";
    send.disabled = false;
  };
  return form;
}
