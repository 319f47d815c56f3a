import { Flag } from "../shared/shapes.ts";
import type { Interaction } from "./interaction.ts";
import type { World } from "./world.ts";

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
