import { type Component, type Embed, Kind, type Modal } from "./shapes.ts";

/** Every component of a tree, each parent before its children. */
export function flatten(components: readonly Component[], found: Component[] = []): Component[] {
  for (const component of components) {
    found.push(component);
    if (component.components) flatten(component.components, found);
    const child = component.accessory ?? component.component;
    if (child) flatten([child], found);
  }
  return found;
}

export function isSelect(component: Component): boolean {
  return component.type === Kind.stringSelect || component.type === Kind.userSelect;
}

export function displayedTexts(components: readonly Component[]): string[] {
  return flatten(components).flatMap((component) => component.content ?? []);
}

export function embedTexts(embed: Embed): string[] {
  const fields = (embed.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [embed.author?.name, embed.title, embed.description, ...fields, embed.footer?.text].flatMap(
    (text) => text ?? [],
  );
}

export interface ModalField {
  label: string;
  description?: string | null;
  input: Component;
}

/** The input that a modal's entry wraps, in a label or in an old-style row. Plain text has none. */
export function fieldOf(entry: Component): ModalField | undefined {
  const input = entry.component ?? entry.components?.[0];
  return input && { label: entry.label ?? input.label ?? "", description: entry.description, input };
}

export function modalFields(modal: Modal): ModalField[] {
  return modal.components.flatMap((entry) => fieldOf(entry) ?? []);
}
