import { fieldOf, type ModalField } from "../shared/components.ts";
import type { Action, Outcome } from "../shared/protocol.ts";
import { Kind, type Modal } from "../shared/shapes.ts";
import { act } from "./connection.ts";
import { openDialog } from "./dialogs.ts";
import { alertLine, byId, element } from "./dom.ts";
import { buildForm, dropdown, type Field, filePicker, labelled, readFiles, userOptions } from "./fields.ts";
import { markdown } from "./markdown.ts";

const paragraphStyle = 2;

function modalField({ label, description, input }: ModalField): Field {
  const { custom_id: name = "", placeholder, value = "", max_length: maxLength = 4000 } = input;
  const caption = { label, description, required: input.required ?? true };
  const multiple = (input.max_values ?? 1) > 1;
  if (input.type === Kind.fileUpload) {
    const { node, chosen } = filePicker(caption, { multiple });
    return { name, node, read: () => readFiles(chosen()) };
  }
  if (input.type === Kind.textInput) {
    const tag = input.style === paragraphStyle ? "textarea" : "input";
    const box = element(tag, { placeholder: placeholder ?? "", value, maxLength });
    return { name, node: labelled(caption, box), read: () => box.value };
  }
  const menu = dropdown(input.options ?? userOptions(), placeholder);
  menu.multiple = multiple;
  const read = (): string[] => [...menu.selectedOptions].map((option) => option.value).filter(Boolean);
  return { name, node: labelled(caption, menu), read };
}

function openModal(modal: Modal, onOutcome: (outcome: Outcome) => void): void {
  const fields: Field[] = [];
  const nodes = modal.components.map((entry) => {
    const described = fieldOf(entry);
    if (!described) return markdown(entry.content ?? "");
    const field = modalField(described);
    fields.push(field);
    return field.node;
  });
  const form = buildForm({
    nodes,
    fields,
    verb: "Submit",
    cancel: () => dialog.close(),
    async submit(values) {
      const outcome = await act({ kind: "modal", values });
      if (outcome.blocked) return outcome;
      dialog.close();
      onOutcome(outcome);
      return outcome;
    },
  });
  const dialog = openDialog(modal.title, form);
}

const notice = byId("notice", HTMLElement);

export function clearNotice(): void {
  notice.replaceChildren();
}

/** Opens the modal that the bot answered with, or says what went wrong: under the message, if there is one. */
export function showOutcome({ modal, blocked, failed }: Outcome, messageId?: string): void {
  if (modal) openModal(modal, (outcome) => showOutcome(outcome, messageId));
  const line = alertLine(blocked ?? (messageId ? "This interaction failed" : "The application did not respond"));
  if (failed) line.append(element("small", "", failed));
  const place = messageId && document.getElementById(messageId)?.querySelector(".notice");
  if (blocked || failed) (place || notice).replaceChildren(line);
}

export async function actOnMessage(action: Action & { messageId: string }, control: HTMLElement): Promise<void> {
  if (control.ariaBusy === "true") return;
  const article = document.getElementById(action.messageId);
  article?.querySelector(".notice")?.replaceChildren();
  // The timeline keeps a pressed message's controls in view through its next edit.
  article?.classList.add("pressed");
  control.ariaBusy = "true";
  let isBusy = true;
  // Only once: by the time a deferred press has its outcome, a later press may be waiting.
  const release = (): void => {
    if (isBusy) control.ariaBusy = "false";
    isBusy = false;
  };
  const outcome = await act(action, release);
  release();
  showOutcome(outcome, action.messageId);
}
