import { z } from "zod";
import { invalidForm } from "./errors.ts";

/** Discord counts characters, so an emoji outside the basic plane is one and not two. */
export function characters(value: string): number {
  return [...value].length;
}

export function text(min: number, max: number): z.ZodType<string> {
  const fits = (value: string): boolean => value.length >= min && (value.length <= max || characters(value) <= max);
  return z.string().refine(fits, `Must be between ${min} and ${max} in length.`);
}

export function integer(min: number, max: number): z.ZodType<number> {
  return z.int().min(min).max(max);
}

export const snowflake: z.ZodType<string> = z.string().regex(/^\d{1,20}$/, "Value is not a snowflake.");

export const fileTypes: z.ZodType<string[] | undefined> = z.array(z.string()).max(10).optional();

export function parse<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidForm(issue?.path.join(".") ?? "", issue?.message ?? "Invalid body.");
}

export function isUnique(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function inOrder(min: number | undefined, max: number | undefined): boolean {
  return min === undefined || max === undefined || min <= max;
}
