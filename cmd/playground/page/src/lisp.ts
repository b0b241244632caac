// What the editor and the prompt share. All that they know of Lisp, they ask of Go.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { historyKeymap, standardKeymap } from "@codemirror/commands";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap, ViewPlugin } from "@codemirror/view";
import { byId, latestOnly, make } from "./dom";
import { ask } from "./interpreter";
import type { Span } from "./protocol";
import { ownFiles } from "./store";

export const cursorOf = ({ state }: EditorView) => ({ text: state.doc.toString(), cursor: state.selection.main.head });

/** Returns an extension that sets classes on stretches of text, and the function that says which. */
export function marker(): [Extension, (view: EditorView, spans: Span[]) => void] {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, change) => change.effects.find((effect) => effect.is(replace))?.value ?? marks.map(change.changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  const mark = (view: EditorView, spans: Span[]) => {
    const marks = spans.flatMap((s) => (s.from < s.to ? Decoration.mark({ class: s.class }).range(s.from, s.to) : []));
    view.dispatch({ effects: replace.of(Decoration.set(marks, true)) });
  };
  return [field, mark];
}

const [colours, colour] = marker();

/** Keeps the colours, and the documentation of the name at the cursor, up to date. */
function watcher(doc: HTMLDetailsElement): Extension {
  return ViewPlugin.define((view) => {
    const refresh = latestOnly(async () => {
      const asked = view.state.doc;
      const spans = await ask("colours", { ...cursorOf(view), ...view.viewport });
      if (spans && view.state.doc === asked) colour(view, spans);
      const [heading = "", ...rest] = ((view.hasFocus && (await ask("doc", cursorOf(view)))?.text) || "").split("\n");
      if (!view.hasFocus) return;
      doc.children[0]?.replaceChildren(heading);
      doc.children[1]?.replaceChildren(rest.join("\n"));
    });
    queueMicrotask(refresh);
    return { update: (u) => void ((u.docChanged || u.selectionSet || u.viewportChanged) && refresh()) };
  });
}

/** It never gives null, after which CodeMirror would not ask again about what has been typed meanwhile. */
async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult> {
  const found = await ask("complete", { text: state.doc.toString(), cursor: pos });
  if (!found || (!explicit && pos - found.from < 2)) return { from: pos, options: [] };
  const typed = state.sliceDoc(found.from, pos);
  const names = found.inString ? ownFiles().filter((name) => name.startsWith(typed)) : found.names;
  return { from: found.from, options: names.join() === typed ? [] : names.map((label) => ({ label })), filter: false };
}

const docTooltip = hoverTooltip(async (view, cursor) => {
  const doc = await ask("doc", { ...cursorOf(view), cursor });
  if (!doc || cursor < doc.from || doc.to < cursor) return null;
  return { pos: doc.from, end: doc.to, create: () => ({ dom: make("pre", {}, doc.text) }) };
});

/** Indents the selected lines. If they are typed in meanwhile, their starts are still where they were. */
async function indent(view: EditorView): Promise<void> {
  const { doc, selection } = view.state;
  const edits = await ask("indent", { text: doc.toString(), from: selection.main.from, to: selection.main.to });
  const end = edits?.at(-1)?.to ?? 0;
  if (!edits || view.state.sliceDoc(0, end) !== doc.sliceString(0, end)) return;
  const changes = view.state.changes(edits);
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1), userEvent: "input.type" });
}

export function newLine(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection("\n"), { scrollIntoView: true, userEvent: "input" });
  indent(view);
  return true;
}

/** Makes a command of an action that always takes its key. */
export function command(action: (view: EditorView) => unknown): (view: EditorView) => boolean {
  return (view) => {
    action(view);
    return true;
  };
}

export const plainText = (label: string): Extension => [
  keymap.of([...standardKeymap, ...historyKeymap]),
  EditorView.contentAttributes.of({ "aria-label": label }),
];

export function lisp(docId: string): Extension {
  const doc = byId<HTMLDetailsElement>(docId);
  const takeCompletion = (view: EditorView) =>
    (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) && acceptCompletion(view);
  return [
    colours,
    watcher(doc),
    docTooltip,
    autocompletion({ override: [complete], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    keymap.of([
      { key: "Tab", run: takeCompletion },
      { key: "Mod-i", run: command(indent) },
      { key: "F1", run: command(() => doc.toggleAttribute("open")) },
    ]),
  ];
}
