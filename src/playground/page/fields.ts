import { largestPageFile, type Outcome, type PageFile, type Value } from "../shared/protocol.ts";
import type { SelectOption } from "../shared/shapes.ts";
import { currentView } from "./connection.ts";
import { alertLine, button, element, named } from "./dom.ts";

/** One input of a form. It reads as undefined while it is empty. */
export interface Field {
  name: string;
  node: HTMLElement;
  read(): Value | undefined | Promise<Value | undefined>;
}

export interface Caption {
  label: string;
  description?: string | null;
  required: boolean;
}

let lastId = 0;

export function labelled(caption: Caption, control: HTMLElement, shown: HTMLElement = control): HTMLElement {
  control.id = `field-${++lastId}`;
  const label = element("label", { htmlFor: control.id }, caption.label);
  const hint = caption.description && element("small", "hint", caption.description);
  return element("div", caption.required ? "field required" : "field", element("div", "", label, hint), shown);
}

export function dropdown(options: SelectOption[], placeholder = "—"): HTMLSelectElement {
  const entries = options.map(({ label, value, default: chosen }) => new Option(label, value, chosen, chosen));
  return element("select", "", new Option(placeholder, ""), ...entries);
}

export function userOptions(): SelectOption[] {
  const { users, bot } = currentView();
  return [...users, bot].map((user) => ({ label: user.global_name, value: user.id }));
}

function encode(file: File): Promise<PageFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

/** Files from the person's disk, or else one of the shipped samples. */
export function filePicker(caption: Caption, multiple: boolean): { node: HTMLElement; read(): Promise<PageFile[]> } {
  const input = element("input", { type: "file", multiple });
  const options = currentView().samples.map((path) => ({ label: path, value: path }));
  const samples = named(`Sample for ${caption.label}`, dropdown(options, "or pick a sample…"));
  input.onchange = () => {
    samples.value = "";
  };
  samples.onchange = () => {
    input.value = "";
  };
  async function read(): Promise<PageFile[]> {
    const files = [...(input.files ?? [])];
    if (files.reduce((sum, file) => sum + file.size, 0) > largestPageFile) {
      throw new Error(`The playground takes at most ${largestPageFile / 2 ** 20} MiB at once.`);
    }
    return samples.value ? [{ sample: samples.value }] : Promise.all(files.map(encode));
  }
  return { node: labelled(caption, input, element("div", "file-picker", input, options.length > 0 && samples)), read };
}

export async function readFields(fields: Field[]): Promise<Record<string, Value>> {
  const values: Record<string, Value> = {};
  for (const { name, read } of fields) {
    const value = await read();
    if (value !== undefined) values[name] = value;
  }
  return values;
}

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
