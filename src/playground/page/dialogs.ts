import type { SelectOption } from "../shared/shapes.ts";
import { button, type Child, element, named } from "./dom.ts";

/** Dialogs live outside the message list, so a message can change underneath without closing them. */
export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const close = named(
    "Close",
    button("quiet", () => dialog.close(), "✕"),
  );
  const heading = element("header", "", element("h2", "", title), close);
  const dialog: HTMLDialogElement = element("dialog", { ariaLabel: title }, element("div", "", heading, ...children));
  dialog.onclose = () => dialog.remove();
  // The second half of the double click that opened it lands on the backdrop.
  dialog.onmousedown = ({ target, detail }) => {
    if (target === dialog && detail < 2) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>("input, textarea, select, .choice")?.focus();
  return dialog;
}

export function choiceButton(
  label: string,
  description: string | null | undefined,
  pick: () => void,
): HTMLButtonElement {
  return button("choice", pick, element("b", "", label), description && element("small", "", description));
}

interface Picking {
  title: string;
  options: SelectOption[];
  min?: number;
  max?: number;
  onPick(values: string[]): void;
}

export function openPicker({ title, options, min = 1, max = 1, onPick }: Picking): void {
  const picked = new Set(max > 1 ? options.filter((option) => option.default).map(({ value }) => value) : []);
  const done = button("button primary", finish, "Done");
  const choices = options.map(({ label, value, description, emoji, default: isDefault }) => {
    const choice = choiceButton(label, description, () => {
      if (!picked.delete(value)) picked.add(value);
      choice.ariaPressed = String(picked.has(value));
      done.disabled = picked.size < min || picked.size > max;
      if (max === 1) finish();
    });
    choice.ariaPressed = String(isDefault ?? false);
    if (emoji && !emoji.id) choice.dataset.emoji = emoji.name;
    return choice;
  });
  done.disabled = picked.size < min;
  const dialog = openDialog(title, element("div", "choices", ...choices), max > 1 && element("footer", "", done));

  function finish(): void {
    dialog.close();
    onPick([...picked]);
  }
}
