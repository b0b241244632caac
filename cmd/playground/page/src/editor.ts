// The editor, and the file that it shows.
import { history } from "@codemirror/commands";
import { type Diagnostic, forEachDiagnostic, linter, lintKeymap } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { byId } from "./dom";
import { ask, on, state } from "./interpreter";
import { command, cursorOf, lisp, marker, newLine, plainText } from "./lisp";
import type { Bytes } from "./protocol";
import { bytesOf, files, inCourse, onFileChange, save } from "./store";
import { decode, difference, encode } from "./text";

export const tourName = "examples/tour.lisp";
/** What a first visit opens. */
const frontPage = (COURSE.find(({ name }) => /^readme/i.test(name)) ?? COURSE.find(({ kind }) => kind !== "lesson"))
  ?.name;
export const lastOpened = ".gridlisp/opened";
/** A longer text is not sent to Go at each key, so it has no colours or picture. */
export const longestLive = 1_000_000;
/** Marks a change that is undone together with the one before it. */
export const continues = Annotation.define<boolean>();

/** It takes no typing until a file is open. */
export const editor = new EditorView({ parent: byId("editor"), extensions: EditorView.editable.of(false) });
export let current = "";
const [pauseMarks, markPause] = marker();
export const [puzzleMarks, markPuzzle] = marker();
/** The page's other parts fill these in. An update is undefined when another file is opened. */
export const watchers: ((update?: ViewUpdate) => void)[] = [];

export const isLisp = (name: string) => /\.(lisp|lsp|cl|asd)$/i.test(name);
export const isProse = (name: string) => /\.md$|readme[^/]*$/i.test(name);
/** A copy of one of these would hide the teacher's next version, and an answer does not belong in it. */
const isTeachers = (name: string) => !files.has(name) && /lesson|assignment/.test(inCourse(name)?.kind ?? "");
/** Linting runs macros, so a program from a link waits until the visitor edits it. */
export const isLinted = (view: EditorView) => view.state.doc !== untouched || !/^shared-/.test(current);
let untouched = editor.state.doc;

async function warnings(view: EditorView): Promise<Diagnostic[]> {
  const isWanted = isLinted(view) && !view.state.readOnly;
  const found = isWanted ? await ask("lint", { name: current, text: view.state.doc.toString() }) : null;
  return (found ?? []).map((warning) => ({ ...warning, severity: "warning" }));
}

const send = (request: "evaluate" | "expand") => (): void => {
  ask(request, { name: current, ...cursorOf(editor) });
  byId("console").scrollIntoView({ block: "nearest" });
};
byId("expand").onclick = send("expand");

const lispFile: Extension = [
  keymap.of([
    { key: "Shift-Enter", run: command(send("evaluate")) },
    { key: "Alt-Enter", run: command(send("expand")) },
    { key: "Enter", run: newLine },
    ...lintKeymap,
  ]),
  lisp("editor-doc"),
  linter(warnings),
];

function changed(update: ViewUpdate): void {
  if (update.docChanged && !update.transactions.some((change) => change.annotation(Transaction.remote))) {
    save({ name: current, bytes: encode(update.state.doc.toString()) }, "editor");
  }
  // A finger cannot hover over a warning, so the one at the cursor is spelled out.
  const [cursor, messages] = [update.state.selection.main.head, new Set<string>()];
  forEachDiagnostic(update.state, ({ message }, from, to) => from <= cursor && cursor <= to && messages.add(message));
  byId("warning").textContent = [...messages].join("\n");
  for (const watcher of watchers) watcher(update);
}

function describe(): void {
  byId("saved").className = files.has(current) ? "own" : inCourse(current) ? "course" : "";
}

function showImage(name: string, bytes: Bytes): boolean {
  const format = /\.(svg|png|gif)$/i.exec(name)?.[1]?.toLowerCase().replace("svg", "svg+xml");
  const image = byId<HTMLImageElement>("image");
  image.hidden = !format;
  // Unlike a blob's, an address of data has no rights on this site if it is opened in a tab.
  const reader = Object.assign(new FileReader(), { onload: () => image.setAttribute("src", String(reader.result)) });
  if (format) reader.readAsDataURL(new Blob([bytes], { type: `image/${format}` }));
  return !!format;
}

/** Each file keeps its undo history and cursor while another is open. */
const resting = new Map<string, EditorState>();

/** Opens the front page or the tour in place of a file that is gone. */
export function open(wanted: string): void {
  const name = bytesOf(wanted) ? wanted : (frontPage ?? tourName);
  const bytes = bytesOf(name) ?? encode("");
  const isImage = showImage(name, bytes);
  const text = isImage ? "" : decode(bytes);
  byId("editor").hidden = isImage || text === undefined;
  const fresh = EditorState.create({
    doc: text ?? "",
    extensions: [
      puzzleMarks,
      pauseMarks,
      isLisp(name) && bytes.length <= longestLive ? lispFile : [],
      keymap.of([{ key: "Mod-Enter", run: () => true }]), // main.ts runs the file
      plainText(`The text of ${name}`),
      isProse(name) ? EditorView.lineWrapping : lineNumbers(),
      history({ joinToEvent: (change, isAdjacent) => change.annotation(continues) ?? isAdjacent }),
      EditorState.readOnly.of(text === undefined || isTeachers(name)),
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(changed),
    ],
  });
  resting.set(current, editor.state);
  const old = resting.get(name);
  current = name;
  editor.setState(old?.doc.eq(fresh.doc) && old.readOnly === fresh.readOnly ? old : fresh);
  untouched = editor.state.doc;
  byId("name").textContent = name;
  byId("expand").hidden = !isLisp(name);
  for (const note of [byId("editor-doc").firstElementChild, byId("warning")]) note?.replaceChildren();
  showPause();
  describe();
  save({ name: lastOpened, bytes: encode(name) });
  for (const watcher of watchers) watcher();
}

/** Opens a file for the visitor to type in. */
export function edit(name: string): void {
  if (name !== current) open(name);
  scrollTo(0, 0);
  editor.focus();
}

const lineAt = (number: number) => editor.state.doc.line(Math.min(Math.max(number, 1), editor.state.doc.lines));

export function goTo(name: string, lineNumber: number, column: number): void {
  edit(name);
  const line = lineAt(lineNumber);
  const anchor = line.from + [...line.text].slice(0, column - 1).join("").length;
  editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
}

function showPause(): void {
  const { from, to, number } = lineAt(state.line);
  const isHere = state.mode === "paused" && state.file === current && state.line === number;
  markPause(editor, isHere ? [{ from, to, class: "paused" }] : []);
  if (isHere) editor.scrollDOM.scrollTop = editor.lineBlockAt(from).top - editor.scrollDOM.clientHeight / 2;
}
on("state", showPause);

onFileChange(({ name, bytes }, source) => {
  if (name !== current) return;
  describe();
  if (source === "editor") return;
  const text = bytes && !byId("editor").hidden ? decode(bytes) : undefined;
  if (text === undefined) return open(name);
  // Undo takes back what the program has written, but not what was typed in another tab.
  const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(source !== "tab")];
  editor.dispatch({ changes: difference(editor.state.doc.toString(), text), annotations });
});
