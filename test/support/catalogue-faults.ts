import {
  Identifier,
  Junk,
  Message,
  type MessageReference,
  type Pattern,
  Placeable,
  parse,
  SelectExpression,
  StringLiteral,
  type TextElement,
  VariableReference,
  Visitor,
} from "@fluent/syntax";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many"];

/** By a message's code. Each argument is counted as four characters. */
const LIMITS: [RegExp, number][] = [
  [/^(command|option)-|-(form|typing|jump)-help$|^(hunt-tool-about|dungeon-go-risky|thread-name)$/, 100],
  [/-(form|typing|jump)-(title|label)$/, 45],
  [/^(dungeon|hunt|puzzle)-legend$|^map-in-part$/, 28],
  [/^help-overview$/, 1400],
  [/^help-/, 1900],
];
/** Whatever is this short in English may be on a button, which holds 80. */
const BUTTON_LIKE = 45;

class Parts extends Visitor {
  readonly shown = new Set<string>();
  readonly references: string[] = [];
  readonly selects: { name: string; keys: string[] }[] = [];
  readonly texts: string[] = [];

  visitTextElement({ value }: TextElement) {
    this.texts.push(value);
  }

  visitVariableReference({ id }: VariableReference) {
    this.shown.add(id.name);
  }

  visitMessageReference({ id }: MessageReference) {
    this.references.push(id.name);
  }

  visitSelectExpression({ selector, variants }: SelectExpression) {
    const keys = variants.flatMap(({ key }) => (key instanceof Identifier ? key.name : []));
    this.selects.push({ name: selector instanceof VariableReference ? selector.id.name : "", keys });
    for (const variant of variants) this.visit(variant);
  }
}

function longest({ elements }: Pattern): string {
  const texts = elements.map((element) => {
    if (!(element instanceof Placeable)) return element.value;
    const { expression } = element;
    if (expression instanceof StringLiteral) return expression.value;
    if (!(expression instanceof SelectExpression)) return "1234";
    return expression.variants.map(({ value }) => longest(value)).sort((a, b) => b.length - a.length)[0];
  });
  return texts.join("");
}

function read(catalogue: string) {
  const { body } = parse(catalogue, { withSpans: false });
  const messages = body.flatMap((entry) => {
    if (!(entry instanceof Message && entry.value)) return [];
    const parts = new Parts();
    parts.visit(entry.value);
    return { ...parts, code: entry.id.name, text: longest(entry.value) };
  });
  return { messages, junk: body.filter((entry) => entry instanceof Junk) };
}

type Read = ReturnType<typeof read>["messages"][number];

const isCount = (keys: string[]) => keys.every((key) => key === "other" || PLURAL_FORMS.includes(key));

function* faultsOfMessage(own: Read, source: Read, plurals: string[]) {
  const known = new Set([...source.shown, ...source.selects.map(({ name }) => name)]);
  const used = [...own.shown, ...own.selects.map(({ name }) => name)];
  if (used.some((name) => !known.has(name)) || [...source.shown].some((name) => !own.shown.has(name))) {
    yield `its arguments must be ${[...known].join(", ")}`;
  }
  for (const { keys } of own.selects) {
    const lacking = plurals.filter((form) => !keys.includes(form));
    if (isCount(keys) && keys.some((key) => key !== "other") && lacking.length > 0) {
      yield `lacks the plural forms ${lacking.join(", ")}`;
    }
  }
  for (const { name, keys } of source.selects.filter((select) => !isCount(select.keys))) {
    const ours = own.selects.filter((select) => select.name === name);
    if (ours.length === 0 || ours.some((select) => `${select.keys.toSorted()}` !== `${keys.toSorted()}`)) {
      yield `the cases of $${name} must be ${keys.join(", ")}`;
    }
  }
  for (const [command] of source.texts
    .join("\n")
    .matchAll(/(?<=^|[\s`(])\/[a-z]+(?:(?: [a-z]+)? [a-z]+:[\w.,]*\w)?/g)) {
    if (!own.texts.join().includes(command)) yield `must keep ${command}`;
  }
  if (own.text.split("**").length % 2 === 0) yield "its ** marks must come in pairs";
  const isShort = source.text.length <= BUTTON_LIKE;
  const limit = LIMITS.find(([codes]) => codes.test(own.code))?.[1] ?? (isShort ? 80 : 900);
  if (own.text.length > limit) yield `${own.text.length} characters, of at most ${limit}`;
}

/** All that is wrong with a translation of the English `original`. */
export function faultsOf(locale: string, catalogue: string, original: string): string[] {
  const [{ messages, junk }, sources] = [read(catalogue), read(original).messages];
  const rules = new Intl.PluralRules(locale);
  const plurals = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))].sort();
  const codes = messages.map(({ code }) => code);
  return [
    ...junk.map(({ content }) => `This cannot be read: ${content}`),
    ...sources.filter(({ code }) => !codes.includes(code)).map(({ code }) => `${code}: missing`),
    ...messages.flatMap((own, index) => {
      const source = sources.find(({ code }) => code === own.code);
      const faults = [
        ...(source ? faultsOfMessage(own, source, plurals) : ["unused"]),
        ...own.references.filter((code) => !codes.includes(code)).map((code) => `refers to ${code}, which is missing`),
        ...(codes.indexOf(own.code) < index ? ["twice"] : []),
      ];
      return faults.map((fault) => `${own.code}: ${fault}`);
    }),
  ];
}
