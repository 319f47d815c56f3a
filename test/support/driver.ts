/** Plays the people of a playground. docs/playground.md describes it. */
export { Chat } from "./driver/chat.ts";
export { ChatUser, file } from "./driver/chat-user.ts";
export type { Reply } from "./driver/reply.ts";
