import { ButtonStyle } from "discord.js";
import { z } from "zod";
import { flatten } from "../shared/components.ts";
import { type Component, Kind, type Modal } from "../shared/shapes.ts";
import { fileTypes, inOrder, integer, isUnique, snowflake, text } from "./schema.ts";

// Built from a string because the `v` flag is newer than the compiler's target.
const emojiProperty = String.raw`^\p{RGI_Emoji}$`;
const unicodeEmoji = new RegExp(emojiProperty, "v");

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: text(1, 32), animated: z.boolean().optional() })
  .refine(({ id, name }) => id || unicodeEmoji.test(name) || unicodeEmoji.test(`${name}\uFE0F`), "Invalid emoji");

const id = z.int().optional();
const flag = z.boolean().optional();
const customId = text(1, 100);
const media = z.looseObject({ url: text(1, 2048).refine((url) => /^(https?|attachment):\/\//.test(url), "Bad URL") });
const altText = text(0, 1024).nullish();

const button = z
  .strictObject({
    type: z.literal(Kind.button),
    id,
    style: integer(ButtonStyle.Primary, ButtonStyle.Link),
    label: text(0, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: flag,
  })
  .refine((it) => it.label?.trim() || it.emoji, "A button needs a label or an emoji")
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    "A link button needs a url, any other a custom id, and none takes both",
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: integer(0, 25).optional(),
  max_values: integer(1, 25).optional(),
  disabled: flag,
  required: flag,
};

const selectOption = z.strictObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.optional(),
  default: flag,
});

const stringSelect = z
  .strictObject({ type: z.literal(Kind.stringSelect), ...selectFields, options: z.array(selectOption).min(1).max(25) })
  .refine((it) => isUnique(it.options.map((option) => option.value)), "An option's value is used twice")
  .refine((it) => inOrder(it.min_values, it.max_values ?? 1), "min_values exceeds max_values")
  .refine((it) => inOrder(it.max_values, it.options.length), "max_values exceeds the number of options")
  .refine((it) => it.options.filter((option) => option.default).length <= (it.max_values ?? 1), "Too many defaults");

const userSelect = z
  .strictObject({ type: z.literal(Kind.userSelect), ...selectFields, default_values: z.array(z.unknown()).optional() })
  .refine((it) => inOrder(it.min_values, it.max_values ?? 1), "min_values exceeds max_values");

const row = z
  .strictObject({
    type: z.literal(Kind.row),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, stringSelect, userSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every((child) => child.type === Kind.button),
    "A select takes a whole row",
  );

const textDisplay = z.strictObject({ type: z.literal(Kind.text), id, content: text(1, 4000) });
const thumbnail = z.strictObject({ type: z.literal(Kind.thumbnail), id, media, description: altText, spoiler: flag });

const blocks = [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(Kind.section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, thumbnail]),
  }),
  z.strictObject({
    type: z.literal(Kind.gallery),
    id,
    items: z
      .array(z.strictObject({ media, description: altText, spoiler: flag }))
      .min(1)
      .max(10),
  }),
  z.strictObject({
    type: z.literal(Kind.file),
    id,
    file: z.looseObject({ url: z.string().startsWith("attachment://") }),
    spoiler: flag,
  }),
  z.strictObject({ type: z.literal(Kind.separator), id, divider: flag, spacing: integer(1, 2).optional() }),
] as const;

const container = z.strictObject({
  type: z.literal(Kind.container),
  id,
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
  accent_color: integer(0, 0xffffff).nullish(),
  spoiler: flag,
});

function hasUniqueCustomIds(components: Component[]): boolean {
  return isUnique(flatten(components).flatMap((component) => component.custom_id ?? []));
}

export const messageComponents: z.ZodType<Component[]> = z
  .array(z.discriminatedUnion("type", [...blocks, container]))
  .refine(hasUniqueCustomIds, "A custom id is used twice");

const textInput = z
  .strictObject({
    type: z.literal(Kind.textInput),
    id,
    custom_id: customId,
    style: integer(1, 2),
    label: text(1, 45).optional(),
    min_length: integer(0, 4000).optional(),
    max_length: integer(1, 4000).optional(),
    required: flag,
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine((it) => inOrder(it.min_length, it.max_length), "min_length exceeds max_length")
  .refine((it) => inOrder(it.value?.length, it.max_length), "The value exceeds max_length");

const fileUpload = z.strictObject({
  type: z.literal(Kind.fileUpload),
  id,
  custom_id: customId,
  min_values: integer(0, 10).optional(),
  max_values: integer(1, 10).optional(),
  required: flag,
  file_types: fileTypes,
});

const label = z
  .strictObject({
    type: z.literal(Kind.label),
    id,
    label: text(1, 45),
    description: text(0, 100).nullish(),
    component: z.discriminatedUnion("type", [textInput, stringSelect, userSelect, fileUpload]),
  })
  .refine(({ component }) => !("label" in component), "An input inside a label has no label of its own")
  .refine(({ component }) => !("disabled" in component && component.disabled), "A modal has no disabled parts");

const inputRow = z
  .strictObject({ type: z.literal(Kind.row), id, components: z.array(textInput).length(1) })
  .refine(({ components }) => components[0]?.label, "A text input in a row needs a label");

export const modalSchema: z.ZodType<Modal> = z.strictObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion("type", [label, inputRow, textDisplay]))
    .min(1)
    .max(5)
    .refine(hasUniqueCustomIds, "A custom id is used twice"),
});
