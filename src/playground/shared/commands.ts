import { type Command, type CommandOption, OptionKind } from "./shapes.ts";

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
