// The VS Code extension: it starts gridlisp's language server, and runs the file in the editor.
import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const program = (): string => vscode.workspace.getConfiguration("gridlisp").get("path", "gridlisp");

/** Runs a file, after saving it and whatever it may load. */
async function run(subcommand: string[], file = vscode.window.activeTextEditor?.document.uri): Promise<void> {
  const saved = file?.scheme === "untitled" ? await vscode.workspace.save(file) : file;
  if (saved && (await vscode.workspace.saveAll())) {
    // With no folder open, VS Code lets a terminal start only at home.
    const cwd = vscode.workspace.workspaceFolders ? dirname(saved.fsPath) : homedir();
    const command = new vscode.ProcessExecution(program(), [...subcommand, saved.fsPath], { cwd });
    const name = [...subcommand, basename(saved.fsPath)].join(" ");
    const task = new vscode.Task({ type: "gridlisp" }, vscode.TaskScope.Workspace, name, "gridlisp", command, []);
    task.presentationOptions = { clear: true, focus: true };
    await vscode.tasks.executeTask(task);
  }
}

export function activate(context: vscode.ExtensionContext): void {
  // Other extensions call the language commonlisp.
  const documentSelector = ["lisp", "commonlisp"];
  const client = new LanguageClient("gridlisp", { command: program(), args: ["lsp"] }, { documentSelector });
  context.subscriptions.push(
    client,
    vscode.commands.registerCommand("gridlisp.run", (file?: vscode.Uri) => run([], file)),
    vscode.commands.registerCommand("gridlisp.test", (file?: vscode.Uri) => run(["test"], file)),
  );
  const advice = "Install gridlisp, or say where it is in the setting gridlisp.path.";
  client.start().catch(() => vscode.window.showErrorMessage(advice, "OK"));
}
