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

/** A file from the person's disk, or one of the shipped samples by its path. */
export type ChosenFile = File | { name: string; sample: string };

export async function readFiles(files: ChosenFile[]): Promise<PageFile[]> {
  if (files.reduce((sum, file) => sum + (file instanceof File ? file.size : 0), 0) > largestPageFile) {
    throw new Error(`The playground takes at most ${largestPageFile / 2 ** 20} MiB at once.`);
  }
  return Promise.all(files.map((file) => (file instanceof File ? encode(file) : { sample: file.sample })));
}

export function sampleFile(sample: string): { name: string; sample: string } {
  return { sample, name: sample.replace(/.*\//, "") };
}

/** `option` is a command and one of its options, as in "solve map". */
export function samplesFor(option: string): string[] {
  const { samples, samplesByOption } = currentView();
  return samplesByOption[option] ?? samples;
}

interface FilePicking {
  multiple?: boolean;
  samples?: string[];
  first?: ChosenFile;
}

export function filePicker(
  caption: Caption,
  { multiple = false, samples = currentView().samples, first }: FilePicking,
): { node: HTMLElement; chosen(): ChosenFile[] } {
  const input = element("input", { type: "file", multiple });
  const firstSample = first instanceof File ? undefined : first?.sample;
  const paths = new Set(firstSample ? [...samples, firstSample] : samples);
  const options = [...paths].map((path) => ({
    label: sampleFile(path).name,
    value: path,
    default: path === firstSample,
  }));
  const menu = named(`Sample for ${caption.label}`, dropdown(options, "or pick a sample…"));
  if (first instanceof File) {
    const transfer = new DataTransfer();
    transfer.items.add(first);
    input.files = transfer.files;
  }
  input.onchange = () => {
    menu.value = "";
  };
  menu.onchange = () => {
    input.value = "";
  };
  return {
    node: labelled(caption, input, element("div", "file-picker", input, options.length > 0 && menu)),
    chosen: () => (menu.value ? [sampleFile(menu.value)] : [...(input.files ?? [])]),
  };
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
  /** What is wrong with it from the start. */
  reason?: string;
}

export function buildForm({ nodes, fields, verb, submit, cancel, reason }: FormSpec): HTMLFormElement {
  const problem = alertLine(reason);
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
    if (problem.textContent && !form.contains(document.activeElement)) send.focus();
  };
  return form;
}
