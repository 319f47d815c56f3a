import { Locale } from "discord.js";
import { z } from "zod";
import { type Choice, type Command, CommandKind, type CommandOption, isBranch, OptionKind } from "../shared/shapes.ts";
import { characters, fileTypes, inOrder, integer, isUnique, text } from "./schema.ts";

export type CommandDefinition = Omit<Command, "id">;

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, "Command name is invalid")
  .refine((name) => name === name.toLowerCase(), "Command name is invalid");

const translations = z.partialRecord(z.enum(Locale), text(1, 100)).nullish();
const localized = { name_localizations: translations, description_localizations: translations };

export const choicesSchema: z.ZodType<Choice[]> = z
  .array(
    z.strictObject({
      name: text(1, 100),
      name_localizations: translations,
      value: z.union([text(0, 100), z.number()]),
    }),
  )
  .max(25);

export function choicesFit(optionKind: number, choices: readonly Choice[]): boolean {
  return choices.every(({ value }) => {
    if (optionKind === OptionKind.integer) return Number.isInteger(value);
    if (optionKind === OptionKind.number) return typeof value === "number";
    return optionKind === OptionKind.string && typeof value === "string";
  });
}

function nestsLegally({ type, options = [] }: CommandOption): boolean {
  if (type === OptionKind.group) return options.every((child) => child.type === OptionKind.subcommand);
  return type === OptionKind.subcommand ? !options.some(isBranch) : options.length === 0;
}

const optionSchema: z.ZodType<CommandOption> = z
  .strictObject({
    type: integer(OptionKind.subcommand, OptionKind.attachment),
    name: slashName,
    description: text(1, 100),
    ...localized,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choicesSchema.optional(),
    options: z.lazy(() => optionList).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: integer(0, 6000).optional(),
    max_length: integer(1, 6000).optional(),
    channel_types: z.array(z.int()).optional(),
    file_types: fileTypes,
  })
  .refine(nestsLegally, "The deepest nesting is command, group, subcommand")
  .refine((it) => !(it.autocomplete && it.choices?.length), "Autocomplete excludes fixed choices")
  .refine((it) => choicesFit(it.type, it.choices ?? []), "A choice does not have the option's type")
  .refine((it) => inOrder(it.min_value, it.max_value) && inOrder(it.min_length, it.max_length), "Empty range");

const optionList: z.ZodType<CommandOption[]> = z
  .array(optionSchema)
  .max(25)
  .refine((options) => isUnique(options.map((option) => option.name)), "An option's name is used twice")
  .refine((options) => options.every(isBranch) || !options.some(isBranch), "Subcommands exclude other options")
  .refine(
    (options) => options.every((option, index) => !option.required || index === 0 || options[index - 1]?.required),
    "Required options must come first",
  );

/** Of each field, the longest translation counts. */
function size(node: Pick<CommandOption, "name" | "description" | "options" | "choices">): number {
  const longest = (owner: object, field: string): number => {
    const fields = owner as Record<string, unknown>;
    const variants = [fields[field], ...Object.values(fields[`${field}_localizations`] ?? {})];
    return Math.max(...variants.map((variant) => characters(String(variant))));
  };
  const sizes = [
    ...["name", "description"].map((field) => longest(node, field)),
    ...(node.choices ?? []).flatMap((choice) => [longest(choice, "name"), longest(choice, "value")]),
    ...(node.options ?? []).map(size),
  ];
  return sizes.reduce((sum, one) => sum + one);
}

const commandSchema = z
  .strictObject({
    id: z.string().optional(),
    type: integer(CommandKind.slash, CommandKind.message).default(CommandKind.slash),
    name: text(1, 32),
    description: text(0, 100).default(""),
    ...localized,
    options: optionList.optional(),
    contexts: z.array(integer(0, 2)).min(1).nullable().default(null),
    integration_types: z.array(integer(0, 1)).min(1).default([0, 1]),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    dm_permission: z.boolean().nullable().default(true),
    nsfw: z.boolean().default(false),
  })
  .refine((it) => it.type !== CommandKind.slash || slashName.safeParse(it.name).success, "Command name is invalid")
  .refine(
    (it) => (it.type === CommandKind.slash ? it.description : !it.description && !it.options?.length),
    "A slash command needs a description; a context command takes neither one nor options",
  )
  .refine((it) => size(it) <= 8000, "Command exceeds 8000 characters");

export const commandListSchema: z.ZodType<CommandDefinition[]> = z
  .array(commandSchema)
  .refine((commands) => isUnique(commands.map(({ type, name }) => `${type} ${name}`)), "A name is used twice");
