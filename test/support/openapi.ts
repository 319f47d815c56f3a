import { existsSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import type { SeenRequest } from "../../src/playground/world/world.ts";
import { packagePath } from "../../src/util/paths.ts";

const specPath = packagePath("../shared/discord/openapi.json");

/** Discord's OpenAPI file is not part of the repository; without it, nothing is checked. */
export const hasOpenApi = existsSync(specPath);

let loaded: Ajv2020 | undefined;

function loadSpec() {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, formats: { snowflake: true, nonce: true } });
  formats.default(ajv);
  return ajv.addSchema(JSON.parse(readFileSync(specPath, "utf8")), "discord");
}

/** Rewrites the two things that Discord's documentation allows and its OpenAPI file does not. */
function asTheFileWants(key: string, value: unknown) {
  if (key === "default_member_permissions" && typeof value === "string") return Number(value);
  if (key === "attachments" && Array.isArray(value)) return value.map((entry) => ({ ...entry, id: String(entry.id) }));
  return value;
}

/** What Discord's OpenAPI file has against a request's body, if anything. */
export function openApiProblem({ method, route, body }: SeenRequest): string | undefined {
  if (!hasOpenApi || body === undefined) return undefined;
  loaded ??= loadSpec();
  const steps = ["paths", route, method.toLowerCase(), "requestBody", "content", "application/json", "schema"];
  const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/");
  const validate = loaded.getSchema(`discord#/${pointer}`);
  if (!validate) return `${method} ${route}: the OpenAPI file knows no body for this route`;
  if (validate(JSON.parse(JSON.stringify(body, asTheFileWants)))) return undefined;
  // A union reports every branch; the deepest complaint is usually the real one.
  const [deepest] = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  return `${method} ${route}: the OpenAPI file says ${deepest?.instancePath} ${deepest?.message}`;
}
