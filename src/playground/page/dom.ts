import type { User } from "../shared/shapes.ts";

export type Child = Node | string | false | null | undefined;

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

/** Makes an element. Strings become text nodes, so nothing that anyone typed is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (typeof properties !== "string") Object.assign(made, properties);
  else if (properties) made.className = properties;
  made.append(...present(children));
  return made;
}

export function button(className: string, onclick: () => unknown, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

export function named<Made extends HTMLElement>(name: string, made: Made): Made {
  made.ariaLabel = name;
  made.title = name;
  return made;
}

export function link(href: string, className: string, ...children: Child[]): HTMLAnchorElement {
  return element("a", { href, className, target: "_blank", rel: "noreferrer" }, ...children);
}

export function byId<Found extends HTMLElement>(id: string, kind: new () => Found): Found {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

export function alertLine(text = ""): HTMLElement {
  return element("p", { className: "problem", role: "alert" }, text);
}

export function avatar(user: User): HTMLElement {
  const circle = element("span", { className: "avatar", ariaHidden: "true" }, user.global_name.charAt(0));
  // The golden angle keeps neighbouring initials far apart in hue.
  circle.style.setProperty("--hue", String(user.bot ? 235 : (user.global_name.charCodeAt(0) * 137.5 + 40) % 360));
  return circle;
}
