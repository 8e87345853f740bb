import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const require = createRequire(import.meta.url);
const oniguruma = require("vscode-oniguruma");
const { Registry, INITIAL } = require("vscode-textmate");

await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const registry = new Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => require(`../syntaxes/${scope.replace("source.", "")}.json`),
});

// Each case is a source, and the innermost scope of some of its words. "source" means plain text.
const cases = {
  cairn: [
    'struct hut size=3x3:\n  walls mat_slot=side id="a#b" # tall\n  slot side -> @oak_log\n  @edition java\n@import "b.crn"\nedit walls[0] set height=2',
    { struct: "storage", hut: "entity.name.type", "3x3": "constant", walls: "entity.name.function", "#b": "string", tall: "comment", "@oak_log": "support", "@edition": "keyword", "@import": "keyword", "edit ": "keyword" },
  ],
  ks: [
    '; note\n*開始\n@bg room fade=300\n灯：火が消えた@l\nif (oil > 0) {\nshe said if only',
    { note: "comment", 開始: "entity.name.label", "@bg": "entity.name.function", fade: "variable.parameter", 灯: "entity.name.type", 火が: "source", "@l": "keyword", "if (": "keyword", "if only": "source" },
  ],
  ksc: [
    '#keeper\nwhile // shown {7}\n#\nfor (;;) wait("x") // hidden\ncast $lamp: lamp\ncast(1)',
    { keeper: "entity.name.type", while: "string", shown: "string", 7: "constant", for: "keyword", wait: "entity.name.function", hidden: "comment", "cast $": "storage", "cast(": "entity.name.function" },
  ],
  lattice: [
    "block door {\n  text: { one {two} // end three };\n  next -> hall; // why\n  end then {};\n}",
    { block: "storage", door: "entity.name.type", three: "string", next: "keyword", hall: "source", why: "comment", then: "keyword" },
  ],
  scenario: [
    "spawn lamp as light\nexpect light.oil == 4 # full",
    { spawn: "entity.name.function", "as ": "keyword", expect: "keyword", 4: "constant", full: "comment" },
  ],
};

for (const [language, [source, wanted]] of Object.entries(cases)) {
  test(language, async () => {
    const grammar = await registry.loadGrammar(`source.${language}`);
    const scopes = [];
    let state = INITIAL;
    for (const line of source.split("\n")) {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      for (let at = 0; at <= line.length; at++) scopes.push(tokens.findLast((token) => token.startIndex <= at).scopes.at(-1));
    }
    for (const [word, scope] of Object.entries(wanted)) {
      const got = scopes[source.indexOf(word)];
      assert.ok(got.startsWith(scope), `${word} is ${got}, not ${scope}`);
    }
  });
}
