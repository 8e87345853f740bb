/** Which language a file is in, and how it is coloured. */
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

import cairn from "../../../editors/vscode/syntaxes/cairn.json";
import ks from "../../../editors/vscode/syntaxes/ks.json";
import ksc from "../../../editors/vscode/syntaxes/ksc.json";
import lattice from "../../../editors/vscode/syntaxes/lattice.json";
import scenario from "../../../editors/vscode/syntaxes/scenario.json";
import { endingOf } from "../project/files.js";
import { languageOf } from "./grammar.js";

const languages = new Map<string, Extension>([
  ["crn", languageOf(cairn, "#")],
  ["ks", languageOf(ks, ";")],
  ["ksc", languageOf(ksc, "//")],
  ["lattice", languageOf(lattice, "//")],
  ["scenario", languageOf(scenario, "#")],
  // JSON is YAML too.
  ...["yaml", "yml", "json"].map((ending) => [ending, yaml()] as const),
]);

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: "var(--faint)" },
    { tag: tags.keyword, color: "var(--code-keyword)" },
    { tag: tags.macroName, color: "var(--code-command)" },
    { tag: [tags.typeName, tags.labelName], color: "var(--code-name)", fontWeight: "600" },
    { tag: tags.propertyName, color: "var(--code-key)" },
    { tag: [tags.string, tags.atom], color: "var(--code-string)" },
    { tag: tags.number, color: "var(--code-number)" },
  ]),
);

export function languageFor(path: string): Extension {
  return [languages.get(endingOf(path)) ?? [], colours];
}
