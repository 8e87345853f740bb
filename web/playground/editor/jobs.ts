/** The worker's side of the editor: the language server. */
import type { Compiler, Files } from "../../compiler/index.js";
import type { Commands } from "../jobs/commands.js";
import type { Message } from "./lsp.js";

let server: ReturnType<Compiler["languageServer"]> | undefined;

/** Sends the messages in turn, and gives all that comes back. With `files`, it first starts a new server on them. */
export function askServer(commands: Commands, messages: Message[], files?: Files): Message[] {
  if (files) server = commands.compiler.languageServer(files);
  return messages.flatMap((message) => server?.send({ jsonrpc: "2.0", ...message }) ?? []);
}
