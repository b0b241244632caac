// The editor, and the file that it shows.
import { history } from "@codemirror/commands";
import { type Diagnostic, linter, lintKeymap } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import tour from "../../../../examples/tour.lisp";
import { byId } from "./dom";
import { ask } from "./interpreter";
import { command, cursorOf, lisp, marker, newLine, plainText } from "./lisp";
import type { Bytes } from "./protocol";
import { encode, files, onFileChange, save } from "./store";

export const tourName = "examples/tour.lisp";
export const lastOpened = ".gridlisp/opened";
/** A longer text is not sent to Go at each key, so it has no colours or picture. */
export const longestLive = 1_000_000;
/** Marks a change that is undone together with the one before it. */
export const continues = Annotation.define<boolean>();

export const editor = new EditorView({ parent: byId("editor") });
export let current = tourName;
export const [puzzleMarks, markPuzzle] = marker();
/** The page's other parts fill these in. An update is undefined when another file is opened. */
export const watchers: ((update?: ViewUpdate) => void)[] = [];

export const isLisp = (name: string) => /\.(lisp|lsp|cl|asd)$/i.test(name);
/** Linting runs macros, so a program from a link waits until the visitor edits it. */
const isLinted = (view: EditorView) => view.state.doc !== untouched || !/^shared-/.test(current);
let untouched = editor.state.doc;

async function warnings(view: EditorView): Promise<Diagnostic[]> {
  const found = isLinted(view) ? await ask("lint", { name: current, text: view.state.doc.toString() }) : null;
  return (found ?? []).map((warning) => ({ ...warning, severity: "warning" }));
}

async function runForm(view: EditorView): Promise<void> {
  const text = await ask("form", cursorOf(view));
  if (text) ask("enter", { text });
}

const lispFile: Extension = [
  keymap.of([{ key: "Shift-Enter", run: command(runForm) }, { key: "Enter", run: newLine }, ...lintKeymap]),
  lisp("editor-doc"),
  linter(warnings),
];

function changed(update: ViewUpdate): void {
  if (update.docChanged && !update.transactions.some((change) => change.annotation(Transaction.remote))) {
    save({ name: current, bytes: encode(update.state.doc.toString()) }, "editor");
  }
  for (const watcher of watchers) watcher(update);
}

/** Returns undefined for bytes that could not be edited without a guess at their encoding. */
function decode(bytes: Bytes): string | undefined {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function describe(): void {
  const own = files.has(current) ? "" : "an example: edit it to make it yours";
  byId("saved").textContent = editor.state.readOnly ? "not UTF-8, so it cannot be edited here" : own;
}

function showImage(name: string, bytes: Bytes): boolean {
  const format = /\.(svg|png|gif)$/i.exec(name)?.[1]?.toLowerCase().replace("svg", "svg+xml");
  const image = byId<HTMLImageElement>("image");
  image.hidden = !format;
  byId("editor").hidden = !!format;
  // Unlike a blob's, an address of data has no rights on this site if it is opened in a tab.
  const reader = Object.assign(new FileReader(), { onload: () => image.setAttribute("src", String(reader.result)) });
  if (format) reader.readAsDataURL(new Blob([bytes], { type: `image/${format}` }));
  return !!format;
}

export async function bytesOf(name: string): Promise<Bytes> {
  return files.get(name) ?? encode(name === tourName ? tour : ((await ask("example", { name })) ?? ""));
}

/** Each file keeps its undo history and cursor while another is open. */
const resting = new Map<string, EditorState>();

export async function open(name: string): Promise<void> {
  const bytes = await bytesOf(name);
  const text = showImage(name, bytes) ? "" : decode(bytes);
  const fresh = EditorState.create({
    doc: text ?? new TextDecoder().decode(bytes),
    extensions: [
      puzzleMarks,
      isLisp(name) && bytes.length <= longestLive ? lispFile : [],
      keymap.of([{ key: "Mod-Enter", run: () => true }]), // main.ts runs the file
      plainText(`The text of ${name}`),
      lineNumbers(),
      history({ joinToEvent: (change, isAdjacent) => change.annotation(continues) ?? isAdjacent }),
      EditorState.readOnly.of(text === undefined),
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(changed),
    ],
  });
  if (editor.state.doc.length > 0) resting.set(current, editor.state);
  const old = resting.get(name);
  current = name;
  editor.setState(old?.doc.eq(fresh.doc) && old.readOnly === fresh.readOnly ? old : fresh);
  untouched = editor.state.doc;
  byId("name").textContent = name;
  byId("editor-doc").firstElementChild?.replaceChildren();
  describe();
  save({ name: lastOpened, bytes: encode(name) });
  for (const watcher of watchers) watcher();
}

export async function goTo(name: string, lineNumber: number, column: number): Promise<void> {
  if (name !== current) await open(name);
  const line = editor.state.doc.line(Math.min(Math.max(lineNumber, 1), editor.state.doc.lines));
  const anchor = line.from + [...line.text].slice(0, column - 1).join("").length;
  editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  editor.focus();
}

/** Takes in what another tab or the program has written, as one change that can be undone. */
function follow(text: string): void {
  const [before, after] = [editor.state.doc.toString(), editor.state.toText(text).toString()];
  let [from, kept] = [0, 0];
  while (from < before.length && before[from] === after[from]) from++;
  while (from + kept < Math.min(before.length, after.length) && before.at(-kept - 1) === after.at(-kept - 1)) kept++;
  const changes = { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
  editor.dispatch({ changes, annotations: Transaction.remote.of(true) });
}

onFileChange(({ name, bytes }, source) => {
  if (name !== current) return;
  describe();
  if (source === "editor") return;
  const text = bytes && !byId("editor").hidden && !editor.state.readOnly ? decode(bytes) : undefined;
  if (text !== undefined) follow(text);
  else open(bytes ? name : tourName);
});
