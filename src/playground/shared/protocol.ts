/** What the page and the server say to each other over the page's WebSocket. */
import type { Choice, Command, Component, Message, Modal, Role, User } from "./shapes.ts";

export const largestPageFile: number = 50 * 2 ** 20;

export type PageFile = { name: string; base64: string } | { sample: string };

export type Value = string | number | boolean | PageFile | (string | PageFile)[];

export type Action =
  | { kind: "open"; user: string; place: string; messageId?: string; locale?: string }
  | { kind: "post"; text: string; files: PageFile[] }
  | { kind: "command"; path: string; values: Record<string, Value> }
  | { kind: "suggest"; path: string; option: string; typed: string; values: Record<string, Value> }
  | { kind: "messageCommand"; name: string; messageId: string }
  | { kind: "component"; messageId: string; component: Component; picks: string[] }
  | { kind: "modal"; values: Record<string, Value> }
  | { kind: "dismiss"; messageId: string };

export interface Outcome {
  /** Why Discord's client would not have sent it. */
  blocked?: string;
  /** Why the bot's answer never came. */
  failed?: string;
  modal?: Modal;
  choices?: Choice[];
}

export interface PlaceView {
  /** What an "open" action takes. */
  key: string;
  id: string;
  /** As in a link: "@me" for a DM. */
  guildId: string;
  name: string;
  /** Discord's number for its kind of channel. */
  type: number;
  group: string;
  isThread: boolean;
  note: string;
}

/** A command that the empty chat offers. With neither a suggestion nor a preset, it is not shown. */
export interface Starter {
  path: string;
  /** An option to fill with the bot's first suggestion, which then describes the starter. */
  suggested?: string;
  /** The options as they would be typed, for when nothing is suggested. */
  preset?: { options: string; about: string };
}

/** Everything on the page but the messages. */
export interface View {
  me: User;
  users: User[];
  /** Those of the open place's server, and the ids of the ones that `me` has. */
  roles: Role[];
  myRoleIds: string[];
  bot: User;
  online: boolean;
  place: PlaceView;
  places: PlaceView[];
  commands: Command[];
  starters: Starter[];
  samples: string[];
  /** By command and option, as in "solve map". Any other option is offered every sample. */
  samplesByOption: Record<string, string[]>;
}

export type Update =
  | { kind: "view"; view: View }
  | { kind: "messages"; messages: Message[] }
  | { kind: "message"; message: Message }
  | { kind: "delete"; messageId: string }
  /** The bot has acknowledged a press without showing anything yet. */
  | { kind: "deferred"; ticket: number }
  | { kind: "outcome"; ticket: number; outcome: Outcome };
