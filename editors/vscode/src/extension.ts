import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ExtensionContext, window, workspace } from "vscode";
import { LanguageClient, ServerOptions, TransportKind } from "vscode-languageclient/node";

const LANGUAGES = ["yaml", "lattice", "cairn", "ks", "ksc"];
const DEFAULT_PROGRAM = "codexc";
const PROBE_MILLISECONDS = 10_000;

let client: LanguageClient | undefined;

async function canRun(program: string): Promise<boolean> {
  try {
    await promisify(execFile)(program, ["--version"], { timeout: PROBE_MILLISECONDS });
    return true;
  } catch {
    return false;
  }
}

/** An installed codexc if there is one, since it is faster. Otherwise the WebAssembly one that the extension carries. */
async function chooseServer(context: ExtensionContext, program: string): Promise<ServerOptions> {
  if (await canRun(program)) return { command: program, args: ["lsp"] };
  if (program !== DEFAULT_PROGRAM)
    void window.showWarningMessage("The program in the setting codexc.path cannot be run, so the built-in one is used.");
  return { module: context.asAbsolutePath("dist/server/bin/codexc.js"), args: ["lsp"], transport: TransportKind.stdio };
}

export async function activate(context: ExtensionContext): Promise<void> {
  const settings = workspace.getConfiguration("codexc");
  client = new LanguageClient("codexc", await chooseServer(context, settings.get<string>("path") || DEFAULT_PROGRAM), {
    documentSelector: LANGUAGES.map((language) => ({ scheme: "file", language })),
    initializationOptions: { worlds: settings.get<string[]>("worlds", []) },
    synchronize: { configurationSection: "codexc" },
  });
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
