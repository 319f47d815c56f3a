import { ApiError, type ErrorName, rateLimited } from "../rules/errors.ts";
import type { SeenRequest } from "./world.ts";

const errorNames = {
  500: "serverError",
  502: "badGateway",
  503: "unavailable",
  10003: "unknownChannel",
  10008: "unknownMessage",
  10062: "unknownInteraction",
  40060: "alreadyAnswered",
  50001: "missingAccess",
  50013: "missingPermissions",
  50027: "expiredToken",
  50083: "threadArchived",
  // The request takes effect and its answer is lost, so the bot's retry meets the consequences.
  lost: "badGateway",
  // The request takes effect, and no answer ever comes.
  hangs: "badGateway",
  // The connection closes before the request is read.
  cut: "badGateway",
} satisfies Record<string, ErrorName>;

/** An HTTP status or one of Discord's error codes. */
export type Fault = keyof typeof errorNames | 429;

export type FaultHook = (request: SeenRequest) => Fault | undefined;

export function errorFor(fault: Fault): ApiError {
  return fault === 429 ? rateLimited(0.05, false) : new ApiError(errorNames[fault]);
}

export function pickFault(hooks: Iterable<FaultHook>, request: SeenRequest): Fault | undefined {
  for (const hook of hooks) {
    const fault = hook(request);
    if (fault) return fault;
  }
  return undefined;
}
