/**
 * Colours a language by its TextMate grammar, so that the playground and the VS Code extension share one. It follows the
 * parts of the format that those grammars use: `match`, `begin` and `end`, their captures, and `include`.
 */
import { StreamLanguage, type StringStream } from "@codemirror/language";

type Captures = Record<string, { name: string } | undefined>;

interface Rule {
  name?: string;
  match?: string;
  begin?: string;
  end?: string;
  include?: string;
  captures?: Captures;
  beginCaptures?: Captures;
  patterns?: Rule[];
}

export interface Grammar extends Rule {
  repository?: Record<string, Rule>;
}

/** CodeMirror's tag for a scope is that of the first prefix which fits. */
const TAGS = Object.entries({
  comment: "comment",
  "string.unquoted": "content",
  string: "string",
  "keyword.operator.word": "keyword",
  "keyword.operator": "operator",
  keyword: "keyword",
  storage: "keyword",
  "entity.name.function": "macroName",
  entity: "typeName",
  constant: "number",
  support: "atom",
  variable: "propertyName",
});

/** Lines longer than this are left plain, since every rule searches the rest of the line for every token. */
const LONGEST_LINE = 2000;

const expressions = new Map<string, RegExp>();

function search(source: string, line: string, from: number): RegExpExecArray | null {
  const expression = expressions.get(source) ?? new RegExp(source.replace(/\\x\{(\w{4})\}/g, "\\u$1"), "gd");
  expressions.set(source, expression);
  expression.lastIndex = from;
  return expression.exec(line);
}

function rulesIn(grammar: Grammar, parent: Rule): Rule[] {
  return (parent.patterns ?? []).flatMap((rule) => {
    const found = rule.include ? (grammar.repository?.[rule.include.slice(1)] ?? {}) : rule;
    return found.match || found.begin ? [found] : rulesIn(grammar, found);
  });
}

/** The match that starts first. At one place, the end of the open rule comes before its patterns, and those in order. */
function nextMatch(
  grammar: Grammar,
  open: Rule,
  line: string,
  from: number,
): { rule?: Rule; found: RegExpExecArray } | undefined {
  const end = open.end ? search(open.end, line, from) : null;
  let best: ReturnType<typeof nextMatch> = end ? { found: end } : undefined;
  for (const rule of rulesIn(grammar, open)) {
    const found = search(rule.match ?? rule.begin ?? "", line, from);
    if (found && (!best || found.index < best.found.index)) best = { rule, found };
  }
  return best;
}

/** The scope of each of a line's code units. `stack` holds the rules that have begun and not ended, and is updated. */
function scopesOf(grammar: Grammar, stack: Rule[], line: string): (string | undefined)[] {
  const scopes = new Array<string | undefined>(line.length);
  // A match may be empty, so the steps are counted rather than trusted to advance.
  for (let at = 0, steps = 0; steps < line.length + 8; steps++) {
    const open = stack.at(-1) ?? grammar;
    const next = nextMatch(grammar, open, line, at);
    scopes.fill(open.name, at);
    if (!next) break;
    const { rule, found } = next;
    at = found.index + found[0].length;
    scopes.fill(rule?.name ?? open.name, found.index, at);
    for (const [group, capture] of Object.entries(rule?.beginCaptures ?? (rule ?? open).captures ?? {})) {
      const range = found.indices?.[Number(group)];
      if (range) scopes.fill(capture?.name, ...range);
    }
    if (!rule) stack.pop();
    else if (rule.begin) stack.push(rule);
  }
  return scopes;
}

interface State {
  stack: Rule[];
  scopes: (string | undefined)[];
}

export function languageOf(grammar: Grammar, lineComment: string): StreamLanguage<State> {
  return StreamLanguage.define<State>({
    languageData: { commentTokens: { line: lineComment } },
    startState: () => ({ stack: [], scopes: [] }),
    copyState: ({ stack, scopes }) => ({ stack: [...stack], scopes }),
    token(stream: StringStream, state: State) {
      if (stream.sol())
        state.scopes = stream.string.length > LONGEST_LINE ? [] : scopesOf(grammar, state.stack, stream.string);
      const scope = state.scopes[stream.pos];
      while (!stream.eol() && state.scopes[stream.pos] === scope) stream.pos++;
      return TAGS.find(([prefix]) => scope?.startsWith(prefix))?.[1] ?? null;
    },
  });
}
