import { type Component, Kind, type Message } from "../shared/shapes.ts";
import { openPicker } from "./dialogs.ts";
import { button, element } from "./dom.ts";
import { userOptions } from "./fields.ts";
import { linkTo } from "./links.ts";
import { markdown } from "./markdown.ts";
import { card, fileCard, picture } from "./media.ts";
import { actOnMessage } from "./outcomes.ts";

const buttonStyles = ["", "primary", "secondary", "success", "danger"];

function use(component: Component, message: Message, picks: string[], control: HTMLElement): Promise<void> {
  return actOnMessage({ kind: "component", messageId: message.id, component, picks }, control);
}

function renderButton(component: Component, message: Message): HTMLElement {
  const { emoji, label, url, style = 0, disabled = false } = component;
  const face = [
    emoji && element("span", "emoji", emoji.id ? `:${emoji.name}:` : emoji.name),
    label && element("span", "label", label),
  ];
  if (url && !disabled) return linkTo(url, "button secondary", ...face, "↗");
  const press = (): Promise<void> => use(component, message, [], control);
  const control = button(`button ${buttonStyles[style] ?? "secondary"}`, press, ...face);
  control.disabled = disabled;
  return control;
}

function renderSelect(component: Component, message: Message): HTMLElement {
  const { options = userOptions(), placeholder: title = "Make a selection", min_values, max_values } = component;
  const chosen = options.filter((option) => option.default).map((option) => option.label);
  let showing: string | undefined;
  // As on Discord's desktop, a pick stays until the message is edited, and the same pick again sends nothing.
  async function onPick(picks: string[]): Promise<void> {
    if (picks.join() === showing) return;
    showing = picks.join();
    control.textContent =
      options.flatMap(({ value, label }) => (picks.includes(value) ? [label] : [])).join(", ") || title;
    await use(component, message, picks, control);
  }
  const open = (): void => openPicker({ title, options, min: min_values, max: max_values, onPick });
  const control = button("menu", open, chosen.join(", ") || title);
  return Object.assign(control, { ariaLabel: title, ariaHasPopup: "dialog", disabled: component.disabled ?? false });
}

export function renderComponent(component: Component, message: Message): HTMLElement {
  const { attachments } = message;
  const children = (component.components ?? []).map((child) => renderComponent(child, message));
  switch (component.type) {
    case Kind.row:
      return element("div", "row", ...children);
    case Kind.button:
      return renderButton(component, message);
    case Kind.stringSelect:
    case Kind.userSelect:
      return renderSelect(component, message);
    case Kind.section: {
      const accessory = component.accessory && renderComponent(component.accessory, message);
      return element("div", "section", element("div", "", ...children), accessory);
    }
    case Kind.thumbnail:
      return picture(component.media?.url ?? "", attachments, "thumbnail", component.description);
    case Kind.gallery: {
      const items = (component.items ?? []).map((item) => picture(item.media.url, attachments, "", item.description));
      return element("div", "gallery", ...items);
    }
    case Kind.file:
      return fileCard(component.file?.url ?? "", attachments);
    case Kind.separator:
      return element("hr", "");
    case Kind.container:
      return card(component.accent_color, ...children);
    default:
      return markdown(component.content ?? "");
  }
}
