import { InteractionType } from "discord.js";
import { characters } from "../rules/schema.ts";
import { fieldOf, isSelect, type ModalField } from "../shared/components.ts";
import { type Component, Kind, type Modal } from "../shared/shapes.ts";
import type { Trigger } from "../world/interaction.ts";
import { dispatch, type Sent, visiblePost } from "./dispatch.ts";
import { Blocked, Resolver, requireRange, type Seat } from "./seat.ts";

function checkPicks(subject: string, input: Component, picks: readonly unknown[], resolver: Resolver): string[] {
  requireRange(`The number of choices in ${subject}`, picks.length, input.min_values ?? 1, input.max_values ?? 1);
  return picks.map((pick) => {
    if (input.type === Kind.userSelect) return resolver.user(pick);
    if (input.type === Kind.fileUpload) return resolver.file(pick, input.file_types);
    if (input.options && !input.options.some(({ value }) => value === pick)) {
      throw new Blocked(`${subject} does not offer ${String(pick)}.`);
    }
    return String(pick);
  });
}

/** `component` is as the person's client shows it, which may be out of date. */
export function useComponent(from: Seat, messageId: string, component: Component, picks: readonly string[]): Sent {
  const seat = { ...from, place: visiblePost(from, messageId).place };
  const { type, custom_id, disabled } = component;
  const subject = component.label ?? component.emoji?.name ?? component.placeholder ?? "the menu";
  if (custom_id === undefined) throw new Blocked(`${subject} is a link.`);
  if (disabled) throw new Blocked(`${subject} is disabled.`);
  const resolver = new Resolver(seat);
  const values = isSelect(component) ? checkPicks(subject, component, picks, resolver) : undefined;
  const cause = { type: InteractionType.MessageComponent, name: custom_id, sourceId: messageId };
  const sent = dispatch(seat, cause, { custom_id, component_type: type, values, resolved: resolver.resolved });
  if (values) seat.world.picks.set(messageId, sent.interaction);
  return sent;
}

function fillField({ label, input }: ModalField, given: unknown, resolver: Resolver): object {
  const { type, custom_id, required = true } = input;
  if (type === Kind.textInput) {
    const value = String(given ?? input.value ?? "");
    if (required && !value) throw new Blocked(`${label} is required.`);
    if (value)
      requireRange(`The length of ${label}`, characters(value), input.min_length ?? 0, input.max_length ?? 4000);
    return { type, custom_id, value };
  }
  const defaults = (input.options ?? []).filter((option) => option.default).map((option) => option.value);
  const picks = given === undefined ? defaults : [given].flat();
  if (required && picks.length === 0) throw new Blocked(`${label} is required.`);
  return { type, custom_id, values: picks.length > 0 ? checkPicks(label, input, picks, resolver) : [] };
}

/** A modal on someone's screen, with the interaction that it answered. */
export interface OpenModal {
  modal: Modal;
  opener: Trigger;
}

/** `values` are by custom id: text, or a list of option values, user ids or uploads. */
export function submitModal(from: Seat, { modal, opener }: OpenModal, values: Record<string, unknown>): Sent {
  if (opener.user.id !== from.user.id) throw new Blocked("That modal was shown to someone else.");
  const seat = { ...from, place: opener.place };
  const resolver = new Resolver(seat);
  const components = modal.components.map((entry, index) => {
    const field = fieldOf(entry);
    const filled = field && fillField(field, values[field.input.custom_id ?? ""], resolver);
    const numbered = filled && { id: 2 * index + 2, ...filled };
    const child = entry.type === Kind.row ? { components: [numbered] } : { component: numbered };
    return { type: entry.type, id: 2 * index + 1, ...child };
  });
  const cause = { type: InteractionType.ModalSubmit, name: modal.custom_id, sourceId: opener.sourceId };
  return dispatch(seat, cause, { custom_id: modal.custom_id, components, resolved: resolver.resolved });
}
