import { characters } from "../rules/schema.ts";
import type { Runnable } from "../shared/commands.ts";
import { type CommandOption, OptionKind } from "../shared/shapes.ts";
import { Blocked, type Resolver, requireRange } from "./seat.ts";

/** By option name: text, a number, a boolean, a user's id or an upload. */
export type OptionValues = Readonly<Record<string, unknown>>;

export interface FilledOption {
  name: string;
  type: number;
  value?: string | number | boolean;
  focused?: true;
  options?: FilledOption[];
}

function checkValue(option: CommandOption, value: unknown, resolver: Resolver): string | number | boolean {
  const { name, type, choices } = option;
  if (choices && !choices.some((choice) => choice.value === value)) {
    throw new Blocked(`${name} must be one of: ${choices.map((choice) => choice.value).join(", ")}.`);
  }
  switch (type) {
    case OptionKind.string:
      if (typeof value !== "string") throw new Blocked(`${name} must be text.`);
      requireRange(`The length of ${name}`, characters(value), option.min_length || 1, option.max_length ?? 6000);
      return value;
    case OptionKind.integer:
    case OptionKind.number:
      if (typeof value !== "number" || !Number.isFinite(value)) throw new Blocked(`${name} must be a number.`);
      if (type === OptionKind.integer && !Number.isSafeInteger(value)) throw new Blocked(`${name} must be whole.`);
      requireRange(name, value, option.min_value ?? -Infinity, option.max_value ?? Infinity);
      return value;
    case OptionKind.boolean:
      if (typeof value !== "boolean") throw new Blocked(`${name} must be true or false.`);
      return value;
    case OptionKind.user:
    case OptionKind.mentionable:
      return resolver.user(value);
    case OptionKind.attachment:
      return resolver.file(value, option.file_types);
    default:
      throw new Blocked(`${name} is a channel or role option, which the playground cannot fill.`);
  }
}

export function findOption({ path, options }: Runnable, name: string): CommandOption {
  const option = options.find((candidate) => candidate.name === name);
  if (option) return option;
  throw new Blocked(`/${path} has no option ${name}. It has: ${options.map((it) => it.name).join(", ") || "none"}.`);
}

export function fillOptions(runnable: Runnable, values: OptionValues, resolver: Resolver): FilledOption[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const option = findOption(runnable, name);
      return { name, type: option.type, value: checkValue(option, value, resolver) };
    });
}

/** Wraps the options in their subcommand, and that in its group. */
export function nestOptions({ path }: Runnable, options: FilledOption[]): FilledOption[] | undefined {
  const [, ...branches] = path.split(" ");
  const nested = branches.reduceRight<FilledOption[]>((inner, name, index) => {
    const type = index === branches.length - 1 ? OptionKind.subcommand : OptionKind.group;
    return [{ name, type, options: inner }];
  }, options);
  return nested.length > 0 ? nested : undefined;
}
