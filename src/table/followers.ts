/**
 * Boards that follow their game without a press of their own: a partner's private board, or one that shows a vote which
 * can run out. They are kept in memory alone, because each holds an interaction's token.
 */

import { LRUCache } from "lru-cache";
import type { Screen } from "../render/screen.ts";
import type { Audience } from "./controls.ts";

export interface Follower {
  readonly audience: Audience;
  /** When Discord stops taking its edits. */
  readonly until: number;
  edit(screen: Screen): Promise<void>;
  /** A key for what the board last showed, which tells whether it needs an edit. */
  shown: string;
}

const MOST_GAMES = 2000;
/** Each costs a request at every move. In a larger crowd, those who pressed longest ago have Refresh. */
const MOST_PER_GAME = 20;

export class Followers {
  readonly #games = new LRUCache<string, Map<string, Follower>>({ max: MOST_GAMES });

  /** By the person whose private board it is, or else by its channel. */
  of(game: string): ReadonlyMap<string, Follower> {
    return this.#games.get(game) ?? new Map();
  }

  set(game: string, key: string, follower: Follower | undefined): void {
    const known = this.#games.get(game);
    if (!known && !follower) return;
    const followers = known ?? new Map<string, Follower>();
    followers.delete(key);
    if (follower) followers.set(key, follower);
    for (const oldest of [...followers.keys()].slice(0, -MOST_PER_GAME)) followers.delete(oldest);
    if (followers.size > 0) this.#games.set(game, followers);
    else this.#games.delete(game);
  }
}
