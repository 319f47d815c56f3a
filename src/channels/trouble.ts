import { DiscordAPIError, RESTJSONErrorCodes as ErrorCodes } from "discord.js";
import { hasCode, isBlockedByAutoMod } from "../discord/errors.ts";
import type { Trouble } from "../store/channels.ts";

/** Why Discord refused a post. Its refusals would only be repeated, and too many of them get a bot banned. */
function troubleOf(error: unknown): Trouble | undefined {
  if (hasCode(error, ErrorCodes.UnknownChannel)) return "deleted";
  if (hasCode(error, ErrorCodes.MissingAccess, ErrorCodes.MissingPermissions)) return "permissions";
  if (hasCode(error, ErrorCodes.ThreadLocked)) return "locked";
  if (isBlockedByAutoMod(error)) return "automod";
  const { InvalidActionOnArchivedThread, MaximumNumberOfEditsToMessagesOlderThanOneHourReached } = ErrorCodes;
  const passes = hasCode(error, InvalidActionOnArchivedThread, MaximumNumberOfEditsToMessagesOlderThanOneHourReached);
  return error instanceof DiscordAPIError && !passes ? "refused" : undefined;
}

/** Gives a refusal's trouble. Any other failure is thrown on, so that its job is tried again. */
export function asTrouble(error: unknown): Trouble {
  const trouble = troubleOf(error);
  if (!trouble) throw error;
  return trouble;
}
