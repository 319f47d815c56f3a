import { LRUCache } from "lru-cache";
import type { Message, User } from "../shared/shapes.ts";
import { canEnter, type Place } from "./directory.ts";
import type { Events } from "./world.ts";

/** One version of a message. It never changes: an edit makes a new one. */
export interface Post {
  readonly message: Message;
  readonly place: Place;
  /** The only person who sees it, if it is private. */
  readonly viewer?: User;
  /** The interaction whose answer made this version. */
  readonly interactionId?: string;
}

const versionsKept = 100;

export function canSee(user: User, post: Post): boolean {
  return canEnter(user, post.place) && (!post.viewer || post.viewer.id === user.id);
}

/** The newest version of the 50,000 messages last used, and the recent versions of the 500 last written. */
export class Posts {
  readonly #latest = new LRUCache<string, Post>({ max: 50_000 });
  readonly #versions = new LRUCache<string, Post[]>({ max: 500 });
  readonly #events: Events;

  constructor(events: Events) {
    this.#events = events;
  }

  get(id: string): Post | undefined {
    return this.#latest.get(id);
  }

  save(post: Post): Post {
    const { id } = post.message;
    const versions = this.history(id);
    if (versions.push(post) > versionsKept) versions.shift();
    this.#versions.set(id, versions);
    this.#latest.set(id, post);
    const { place, viewer } = post;
    if (!viewer && BigInt(id) > BigInt(place.lastMessageId ?? 0)) place.lastMessageId = id;
    this.#events.emit("post", post);
    return post;
  }

  delete(post: Post): void {
    this.#latest.delete(post.message.id);
    this.#events.emit("delete", post);
  }

  history(id: string): Post[] {
    const latest = this.#latest.peek(id);
    return this.#versions.get(id) ?? (latest ? [latest] : []);
  }

  /** Oldest first. */
  in(place: Place): Post[] {
    return [...this.#latest.values()]
      .filter((post) => post.place === place)
      .sort((a, b) => Number(BigInt(a.message.id) - BigInt(b.message.id)));
  }

  seenBy(user: User, place: Place): Post[] {
    return this.in(place).filter((post) => canSee(user, post));
  }
}
