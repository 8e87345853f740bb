import type { Lane } from "../jobs/lane.js";
import { forCompiler, isSource, type Tree } from "../project/files.js";
import { language } from "../words/index.js";
import { type Answers, type Diagnostic, type Message, pathOf, ROOT, uriOf } from "./lsp.js";

export type Problems = Map<string, Diagnostic[]>;

const GREETING: Message[] = [
  { id: "start", method: "initialize", params: { rootUri: ROOT, locale: language, capabilities: {} } },
  { method: "initialized", params: {} },
];

/**
 * The page's end of the language server. Edits are only noted, and the text goes with the next exchange. There is one
 * exchange at a time, so however fast the typing, a slow check is never more than one behind.
 */
export class LanguageClient {
  readonly problems: Problems = new Map();
  private tree: Tree = new Map();
  private readonly edited = new Set<string>();
  private readonly opened = new Set<string>();
  private needsNewServer = false;
  private version = 0;
  private lastExchange: Promise<unknown> = Promise.resolve();

  /** `onProblems` is called when the problems are those of the latest edit. */
  constructor(
    private readonly lane: Lane,
    private readonly onProblems: () => void,
    private readonly onFailure: (error: Error) => void,
  ) {}

  /** For another project, or after a file has been added or removed. */
  open(tree: Tree): void {
    this.tree = tree;
    this.problems.clear();
    this.needsNewServer = true;
    void this.exchange();
  }

  /** The server takes only sources as open documents. It sees a change to any other file by starting again. */
  noteEdit(path: string): void {
    if (isSource(path)) this.edited.add(path);
    else this.needsNewServer = true;
    void this.exchange();
  }

  /** Undefined if the server has no answer. */
  async ask<Method extends keyof Answers>(
    method: Method,
    path: string,
    params: object,
  ): Promise<Answers[Method] | undefined> {
    const replies = await this.exchange({
      id: "ask",
      method,
      params: { textDocument: { uri: uriOf(path) }, ...params },
    });
    return (replies.find((reply) => reply.id === "ask")?.result ?? undefined) as Answers[Method] | undefined;
  }

  private exchange(...requests: Message[]): Promise<Message[]> {
    const replies = this.lastExchange
      .then(() => this.send(requests))
      .catch((error: Error) => {
        this.needsNewServer = true;
        this.onFailure(error);
        return [];
      });
    this.lastExchange = replies;
    return replies;
  }

  private async send(requests: Message[]): Promise<Message[]> {
    const files = this.needsNewServer ? forCompiler(this.tree) : undefined;
    if (files) this.opened.clear();
    // The server checks what is open, and what goes with that.
    const paths = files ? [...this.tree.keys()].filter(isSource) : [...this.edited];
    const changes = [...(files ? GREETING : []), ...paths.flatMap((path) => this.textOf(path))];
    this.needsNewServer = false;
    this.edited.clear();
    if (!changes.length && !requests.length) return [];

    const replies = await this.lane.run("askServer", [...changes, ...requests], files);
    if (files) this.problems.clear();
    for (const { method, params } of replies) {
      if (method !== "textDocument/publishDiagnostics") continue;
      const { uri, diagnostics } = params as { uri: string; diagnostics: Diagnostic[] };
      this.problems.set(pathOf(uri), diagnostics);
    }
    if (changes.length && !this.needsNewServer && !this.edited.size) this.onProblems();
    return replies;
  }

  private textOf(path: string): Message[] {
    const text = this.tree.get(path);
    if (typeof text !== "string") return [];
    const textDocument = { uri: uriOf(path), version: ++this.version };
    if (this.opened.has(path))
      return [{ method: "textDocument/didChange", params: { textDocument, contentChanges: [{ text }] } }];
    this.opened.add(path);
    return [{ method: "textDocument/didOpen", params: { textDocument: { ...textDocument, text } } }];
  }
}
