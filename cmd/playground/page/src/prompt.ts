// The line at which entries are typed, and their history.
import { history } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { button, byId, refill } from "./dom";
import { watchers } from "./editor";
import { ask, obey, on, state } from "./interpreter";
import { command, lisp, newLine, plainText } from "./lisp";
import { save, textOf } from "./store";
import { encode } from "./text";

const historyFile = ".gridlisp/history";
const mostEntries = 500;

/** How far back the entry on show is, and what was typed before going back. */
let recalled = { depth: 0, draft: "" };

const pastEntries = (): string[] => textOf(historyFile).split("\0").filter(Boolean);

function setText(text: string): void {
  input.dispatch({
    changes: { from: 0, to: input.state.doc.length, insert: text },
    selection: { anchor: text.length },
  });
}

function recall(step: 1 | -1): boolean {
  const { doc, selection } = input.state;
  if (doc.lineAt(selection.main.head).number !== (step > 0 ? 1 : doc.lines)) return false;
  if (recalled.depth === 0) recalled.draft = doc.toString();
  const depth = recalled.depth + step;
  const text = depth > 0 ? pastEntries().at(-depth) : depth === 0 ? recalled.draft : undefined;
  if (text === undefined) return false;
  recalled.depth = depth;
  setText(text);
  return true;
}

async function submit(): Promise<void> {
  const text = input.state.doc.toString();
  const isAnswer = state.mode === "reading";
  const isUnfinished = !isAnswer && (await ask("unfinished", { text }));
  if (input.state.sliceDoc(0, text.length) !== text) return;
  if (isUnfinished) return void (input.state.doc.length === text.length ? newLine(input) : breakAt(text.length));
  input.dispatch({ changes: { from: 0, to: text.length } }); // what has been typed meanwhile stays
  recalled = { depth: 0, draft: "" };
  ask("type", { text });
  if (isAnswer || !text.trim()) return;
  const entries = [...pastEntries().filter((entry) => entry !== text), text].slice(-mostEntries);
  save({ name: historyFile, bytes: encode(entries.join("\0")) });
}

const breakAt = (from: number): void => input.dispatch({ changes: { from, insert: "\n" } });

function endInput(): boolean {
  if (input.state.doc.length > 0) return false;
  ask("end", {});
  return true;
}

export const input: EditorView = new EditorView({
  parent: byId("input"),
  extensions: [
    keymap.of([
      { key: "Enter", run: command(submit), shift: newLine },
      { key: "Mod-Enter", run: () => true }, // main.ts runs the file
      { key: "ArrowUp", run: () => recall(1) },
      { key: "ArrowDown", run: () => recall(-1) },
      { key: "Ctrl-d", run: endInput },
    ]),
    lisp("prompt-doc"),
    plainText("Prompt"),
    history(),
    placeholder("type here, and press Enter"),
    EditorView.lineWrapping,
  ],
});

/** The prompt takes the focus for a program only if the visitor has left the editor alone since starting it. */
let isEditing = false;
watchers.push((update) => {
  isEditing ||= !!update?.transactions.some((change) => change.annotation(Transaction.userEvent));
});
on("entry", () => {
  isEditing = false;
});
on("unread", (text) => setText([input.state.doc.toString(), text].filter(Boolean).join("\n")));

on("state", ({ mode, prompt, commands }) => {
  const row = byId("commands");
  byId("prompt").textContent = prompt || (mode === "reading" ? "?" : "…");
  // The buttons stay while a command runs, since a disabled one would lose the focus.
  row.ariaDisabled = String(mode === "running");
  if (mode === "running") return;
  const buttons = (commands ?? []).map((text) => button(text, () => obey(text)));
  refill(row, buttons);
  if (mode !== "ready" && !isEditing && !row.contains(document.activeElement)) input.focus();
});
