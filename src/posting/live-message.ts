/** Keeps a message that the bot posts by itself in step with what is stored: it edits it, or posts it exactly once. */

import { RESTJSONErrorCodes as ErrorCodes } from "discord.js";
import { hasCode, isBlockedByAutoMod } from "../discord/errors.ts";
import type { Poster } from "../discord/poster.ts";
import type { ServerLanguages } from "../discord/server-languages.ts";
import { say } from "../engine/text.ts";
import type { Screen } from "../render/screen.ts";
import type { Store } from "../store/store.ts";
import type { RunningJob } from "./scheduler.ts";

/** Kept low, because each post that AutoMod blocks may alert the server's moderators. */
const MOST_NAMES_TRIED = 6;

interface PostingServices {
  readonly store: Store;
  readonly poster: Poster;
  readonly languages: ServerLanguages;
}

export interface LiveMessage {
  readonly guild: string | null;
  readonly channel: string;
  /** The posted one, if it may be edited. */
  readonly message?: string | null;
  /** Without this it is only ever edited. */
  readonly posting?: {
    /** The same for each try at one post, and for no other post. */
    readonly key: string;
    /** The start of the id of a control that only this post has, by which it is found after a crash. */
    readonly marker?: string;
  };
  draw(): Promise<Screen>;
}

/** Gives the id of the message that shows it now. Throws Discord's refusal, which `pauseReasonOf` can explain. */
export async function showLiveMessage(
  services: PostingServices,
  job: RunningJob,
  live: LiveMessage,
): Promise<string | undefined> {
  const { store, poster, languages } = services;
  const { channel, message, posting } = live;
  const language = await languages.of(live.guild);
  const send = async <Sent>(request: (screen: Screen) => Promise<Sent>): Promise<Sent> => {
    const screen = await live.draw();
    job.release();
    return withoutBlockedNames(screen, request);
  };
  if (message) {
    try {
      await send((screen) => poster.edit(channel, message, screen, language));
      return message;
    } catch (error) {
      if (!posting || !isPastEditing(error)) throw error;
    }
  }
  if (!posting) return undefined;
  const found = posting.marker && (await findCutOffPost(services, job, channel, posting.marker));
  const nonce = store.keyedHash(`${channel} ${posting.key}`);
  return found || send((screen) => poster.post(channel, screen, language, nonce));
}

/** What an earlier try of this job posted before it was cut off. */
export async function findCutOffPost(
  { poster }: Pick<PostingServices, "poster">,
  { tries }: RunningJob,
  channel: string,
  marker: string,
): Promise<string | undefined> {
  return tries > 1 ? poster.findPost(channel, marker) : undefined;
}

function isPastEditing(error: unknown): boolean {
  return hasCode(
    error,
    ErrorCodes.UnknownMessage,
    ErrorCodes.InvalidActionOnArchivedThread,
    ErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  );
}

/** AutoMod does not say which word it blocked. So one name after another is left out, and at last all of them. */
async function withoutBlockedNames<Sent>(screen: Screen, request: (screen: Screen) => Promise<Sent>): Promise<Sent> {
  const names = new Set<string>();
  const without = (hidden: readonly string[]): Screen => {
    const lines = JSON.parse(JSON.stringify(screen.lines), (_, value) => {
      if (!value?.isName) return value;
      names.add(value.styled);
      return hidden.includes(value.styled) ? say("ranking-someone") : value;
    });
    return { ...screen, lines };
  };
  without([]);
  const singles = [...names].slice(0, MOST_NAMES_TRIED).map((name) => [name]);
  const tries = [[], ...singles, ...(names.size > 1 ? [[...names]] : [])];
  for (const hidden of tries.slice(0, -1)) {
    try {
      return await request(without(hidden));
    } catch (error) {
      if (!isBlockedByAutoMod(error)) throw error;
    }
  }
  return request(without(tries.at(-1) ?? []));
}
