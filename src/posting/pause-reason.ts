import { DiscordAPIError, RESTJSONErrorCodes as ErrorCodes } from "discord.js";
import { hasCode, isBlockedByAutoMod } from "../discord/errors.ts";
import type { PauseReason } from "../store/channels.ts";

/** Why Discord refused a post. Its refusals would only be repeated, and too many of them get a bot banned. */
function reasonOf(error: unknown): PauseReason | undefined {
  if (hasCode(error, ErrorCodes.UnknownChannel)) return "deleted";
  if (hasCode(error, ErrorCodes.MissingAccess, ErrorCodes.MissingPermissions)) return "permissions";
  if (hasCode(error, ErrorCodes.ThreadLocked)) return "locked";
  if (isBlockedByAutoMod(error)) return "automod";
  const { InvalidActionOnArchivedThread, MaximumNumberOfEditsToMessagesOlderThanOneHourReached } = ErrorCodes;
  const isTemporary = hasCode(
    error,
    InvalidActionOnArchivedThread,
    MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  );
  return error instanceof DiscordAPIError && !isTemporary ? "refused" : undefined;
}

/** Gives a refusal's reason. Any other failure is thrown on, so that its job is tried again. */
export function pauseReasonOf(error: unknown): PauseReason {
  const reason = reasonOf(error);
  if (!reason) throw error;
  return reason;
}
