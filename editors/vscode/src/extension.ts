import { ExtensionContext, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const settings = workspace.getConfiguration("codexc");
  const sources = workspace.createFileSystemWatcher("**/*.{yaml,yml,lattice,crn,ks,ksc}");
  context.subscriptions.push(sources);
  client = new LanguageClient(
    "codexc",
    { command: settings.get<string>("path", "codexc"), args: ["lsp"] },
    {
      documentSelector: ["yaml", "lattice", "cairn", "ks", "ksc"].map((language) => ({ scheme: "file", language })),
      initializationOptions: { worlds: settings.get<string[]>("worlds", []) },
      synchronize: { configurationSection: "codexc", fileEvents: sources },
    },
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
