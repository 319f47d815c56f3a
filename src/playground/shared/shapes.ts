/** The parts of Discord's JSON that the server and the page both read. Nothing here may import Node or the DOM. */

export const Kind = {
  row: 1,
  button: 2,
  stringSelect: 3,
  textInput: 4,
  userSelect: 5,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  label: 18,
  fileUpload: 19,
} as const;

export const Flag = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, componentsV2: 32768 } as const;

export const CommandKind = { slash: 1, user: 2, message: 3 } as const;

export const OptionKind = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

export interface Emoji {
  id?: string | null;
  name: string;
}

export interface Media {
  url: string;
}

export interface SelectOption {
  label: string;
  value: string;
  description?: string | null;
  emoji?: Emoji;
  default?: boolean;
}

/** Any component; `type` tells which of the fields it has. */
export interface Component {
  type: number;
  custom_id?: string;
  label?: string;
  description?: string | null;
  emoji?: Emoji;
  style?: number;
  url?: string;
  disabled?: boolean;
  placeholder?: string;
  options?: SelectOption[];
  min_values?: number;
  max_values?: number;
  min_length?: number;
  max_length?: number;
  required?: boolean;
  value?: string;
  file_types?: string[];
  content?: string;
  media?: Media;
  file?: Media;
  items?: { media: Media; description?: string | null }[];
  accent_color?: number | null;
  accessory?: Component;
  component?: Component;
  components?: Component[];
}

export interface Embed {
  title?: string;
  description?: string;
  color?: number;
  author?: { name: string };
  footer?: { text: string };
  image?: Media;
  thumbnail?: Media;
  fields?: { name: string; value: string; inline?: boolean }[];
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  url: string;
  proxy_url: string;
  content_type?: string;
  description?: string;
  ephemeral?: boolean;
}

export interface User {
  id: string;
  username: string;
  global_name: string;
  discriminator: string;
  avatar: null;
  bot?: boolean;
}

export interface Role {
  id: string;
  name: string;
  /** 0 is no colour. */
  color: number;
  mentionable: boolean;
}

export interface Message {
  id: string;
  type: number;
  channel_id: string;
  author: User;
  content: string;
  embeds: Embed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
  mentions: User[];
  mention_roles: string[];
  mention_everyone: boolean;
  timestamp: string;
  edited_timestamp: string | null;
  nonce?: string | number;
  webhook_id?: string;
  application_id?: string;
  interaction_metadata?: {
    id: string;
    type: number;
    user: User;
    name?: string;
    authorizing_integration_owners: Record<string, string>;
  };
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  channel_types?: number[];
  file_types?: string[];
}

export interface Command {
  id: string;
  type: number;
  name: string;
  description: string;
  options?: CommandOption[];
  contexts: number[] | null;
  integration_types: number[];
  default_member_permissions: string | null;
}

/** What a person can run: a command without subcommands, or one subcommand, such as "levels add". */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

export function isBranch(option: Pick<CommandOption, "type">): boolean {
  return option.type === OptionKind.subcommand || option.type === OptionKind.group;
}

export function runnables(node: Command | CommandOption, path: string = node.name): Runnable[] {
  const options = node.options ?? [];
  if (!options.some(isBranch)) return [{ path, description: node.description, options }];
  return options.flatMap((branch) => runnables(branch, `${path} ${branch.name}`));
}
