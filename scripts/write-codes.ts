/** Writes src/engine/codes.ts from the English catalogue, so that a missing message or argument fails the type check. */
import { writeFileSync } from "node:fs";
import { Identifier, Junk, Message, parse, type SelectExpression, VariableReference, Visitor } from "@fluent/syntax";
import { ENGLISH_CATALOGUE } from "../src/text/language.ts";
import { packagePath } from "../src/util/paths.ts";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

class Arguments extends Visitor {
  readonly types = new Map<string, string>();

  visitVariableReference({ id }: VariableReference) {
    if (!this.types.has(id.name)) this.types.set(id.name, "Text");
  }

  visitSelectExpression(node: SelectExpression) {
    const isCount = node.variants.every(({ key }) => !(key instanceof Identifier) || PLURAL_FORMS.includes(key.name));
    if (node.selector instanceof VariableReference)
      this.types.set(node.selector.id.name, isCount ? "number" : "string");
    this.genericVisit(node);
  }
}

const members = parse(ENGLISH_CATALOGUE, {}).body.flatMap((entry) => {
  if (entry instanceof Junk) throw new Error(`${entry.annotations[0]?.message}:\n${entry.content}`);
  if (!(entry instanceof Message)) return [];
  const found = new Arguments();
  found.visit(entry);
  const fields = [...found.types].map(([name, type]) => `${name}: ${type}`).join("; ");
  return `  "${entry.id.name}": [${fields && `args: { ${fields} }`}];`;
});
const head = `// Written by scripts/write-codes.ts from the English catalogue.\nimport type { Text } from "./text.ts";\n`;
writeFileSync(packagePath("src/engine/codes.ts"), `${head}\nexport interface Codes {\n${members.join("\n")}\n}\n`);
