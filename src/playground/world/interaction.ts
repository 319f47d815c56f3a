import { randomUUID } from "node:crypto";
import type { InteractionType } from "discord.js";
import { type Choice, Flag, type Modal, type User } from "../shared/shapes.ts";
import type { Place } from "./directory.ts";
import type { Post } from "./posts.ts";
import type { World } from "./world.ts";

export type Answer =
  | { kind: "message"; post: Post; updated: boolean }
  | { kind: "modal"; modal: Modal }
  | { kind: "choices"; choices: Choice[] };

/** The bot did not answer, or its answer was refused. */
export class InteractionFailure extends Error {
  override name = "InteractionFailure";
}

export interface Trigger {
  type: InteractionType;
  user: User;
  place: Place;
  /** The command's path or the component's custom id. */
  name: string;
  /** The message whose component was used, directly or by way of a modal. */
  sourceId?: string;
  /** The type of the option being completed. */
  focusedKind?: number;
}

/** One use of a command, component or modal, from its dispatch until its token expires. */
export class Interaction {
  readonly id: string;
  readonly token: string = randomUUID();
  readonly trigger: Trigger;
  readonly createdAt: number;
  state: "waiting" | "acknowledged" | "dead" = "waiting";
  /** The message that `@original` names. */
  originalId?: string;
  readonly followUpIds: string[] = [];
  /** A fault touched it, so a late, missing or repeated answer is not held against the bot. */
  excused = false;
  lastRejection?: string;
  #settle?: { resolve(answer: Answer): void; reject(failure: InteractionFailure): void };
  #timer?: NodeJS.Timeout;

  constructor(id: string, trigger: Trigger, createdAt: number) {
    this.id = id;
    this.trigger = trigger;
    this.createdAt = createdAt;
  }

  /** Called once, by whoever dispatches it. */
  awaitAnswer(): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
  }

  /** Replaces the deadline. Closing the playground does not wait for it. */
  setDeadline(ms: number, onMissed: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(onMissed, ms).unref();
  }

  /** Only the first answer or failure is reported. */
  answer(answer: Answer): void {
    this.#settle?.resolve(answer);
    this.#settle = undefined;
    this.clearDeadline();
  }

  fail(reason: string): void {
    this.#settle?.reject(new InteractionFailure(`${this.trigger.name}: ${reason}`));
    this.#settle = undefined;
  }

  clearDeadline(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

const acknowledgeWithinMs = 3000;

function miss(world: World, interaction: Interaction, problem: string, botsFault: boolean): void {
  const reason = interaction.lastRejection ? `${problem}, after ${interaction.lastRejection}` : problem;
  world.events.emit("rejection", { description: `${interaction.trigger.name}: ${reason}`, botsFault });
  interaction.fail(reason);
}

/** Tells later whether the bot was spared from faults, and connected, the whole time since now. */
function watchForExcuses(world: World, interaction: Interaction): () => boolean {
  const { disconnections } = world.gateway;
  return () => {
    interaction.excused ||= world.gateway.disconnections !== disconnections;
    return interaction.excused;
  };
}

export function expectAcknowledgement(world: World, interaction: Interaction): void {
  const isExcused = watchForExcuses(world, interaction);
  interaction.setDeadline(acknowledgeWithinMs, () => {
    interaction.state = "dead";
    miss(world, interaction, "not acknowledged within 3 s", !isExcused());
  });
}

/** Saying nothing after a silent deferral is allowed; leaving a message "thinking" is a fault. */
export function expectCompletion(world: World, interaction: Interaction): void {
  const isExcused = watchForExcuses(world, interaction);
  interaction.setDeadline(world.patienceMs, () => {
    const flags = world.posts.get(interaction.originalId ?? "")?.message.flags ?? 0;
    miss(world, interaction, "deferred but never completed", (flags & Flag.loading) !== 0 && !isExcused());
  });
}
