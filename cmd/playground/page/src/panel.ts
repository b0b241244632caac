// The puzzle at the cursor, drawn beside its text. Go says what each gesture means.
import { isolateHistory, redo, undo } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { button, byId, make, refill } from "./dom";
import { continues, current, editor, isProse, longestLive, markPuzzle, watchers } from "./editor";
import { ask, on, state } from "./interpreter";
import { cursorOf } from "./lisp";
import { downloadButtons, setPicture } from "./picture";
import type { Gesture, Panel, Range } from "./protocol";
import { inCourse } from "./store";

const board = byId<HTMLImageElement>("board");
let shown: Panel | null = null;
let tool = "";
/** A place in the puzzle last shown, which stays in view when the cursor leaves it. */
let anchor: number | undefined;
/** When the gesture under way first changed the text. All its changes are undone together. */
let editedAt: number | undefined;

const waiting: Gesture[] = [];
let working = Promise.resolve();

/** Gestures take effect one at a time, each on the text that the last one left. */
function send(gesture: Gesture): void {
  if (gesture.kind === "look" && waiting.at(-1)?.kind === "look") return;
  waiting.push(gesture);
  working = working.then(() => perform(waiting.shift() as Gesture));
}

async function perform(gesture: Gesture): Promise<void> {
  if (gesture.kind === "action" && gesture.name === "Undo edit") return void undo(editor);
  if (gesture.kind === "action" && gesture.name === "Redo") return void redo(editor);
  if (gesture.kind !== "drag" && gesture.kind !== "look" && gesture.kind !== "release") editedAt = undefined;
  const asked = editor.state.doc;
  const { text, cursor } = asked.length > longestLive || isProse(current) ? { text: "", cursor: 0 } : cursorOf(editor);
  const look = (cursor: number) => ask("look", { name: current, text, cursor, gesture: { ...gesture, tool } });
  const panel = (await look(cursor)) ?? (anchor === undefined ? null : await look(anchor));
  if (editor.state.doc !== asked) return;
  if (panel?.edits) {
    const annotations = editedAt ? [continues.of(true)] : [isolateHistory.of("before")];
    editedAt ??= Date.now();
    const selection = { anchor: panel.cell.from };
    anchor = panel.whole.from;
    reveal(panel.cell.from);
    editor.dispatch({ selection, annotations: Transaction.addToHistory.of(false) });
    const changes = editor.state.changes(panel.edits);
    editor.dispatch({ changes, annotations: [...annotations, Transaction.time.of(editedAt)] });
  } else {
    if (gesture.kind === "find") byId("panel").hidden = !panel;
    show(panel);
    if (panel && gesture.kind === "find") editor.requestMeasure({ read() {}, write: () => revealAll(panel.whole) });
  }
}

function show(panel: Panel | null): void {
  shown = panel;
  anchor = panel?.whole.from;
  byId("race").inert = !panel?.code;
  markPuzzle(
    editor,
    panel
      ? [
          { ...panel.whole, class: "puzzle" },
          { ...panel.cell, class: "cell" },
        ]
      : [],
  );
  board.classList.toggle("stale", !panel?.svg);
  if (!panel) return void byId("status").replaceChildren("Put the cursor in a grid, a map or a level to see it here.");
  byId("panel").hidden = false;
  if (panel.moved) {
    editor.dispatch({ selection: { anchor: panel.cell.from }, annotations: Transaction.addToHistory.of(false) });
    reveal(panel.cell.from);
  }
  if (panel.svg) setPicture(board, panel.svg);
  byId("panel-title").textContent = panel.title;
  byId("help").textContent = panel.help;
  if (byId("status").textContent !== panel.status) byId("status").textContent = panel.status;
  byId("status").className = panel.tone;
  refill(
    byId("tools"),
    (panel.tools ?? []).map(({ name, mark }) => toolButton(name, mark, name === panel.tool)),
  );
  refill(
    byId("actions"),
    (panel.actions ?? []).map((name) => button(name, () => send({ kind: "action", name }))),
  );
}

/** Scrolls the editor alone, since the picture must stay under the finger. */
function reveal(place: number): void {
  const { top, bottom } = editor.lineBlockAt(place);
  const { scrollTop, clientHeight } = editor.scrollDOM;
  editor.scrollDOM.scrollTop = Math.min(Math.max(scrollTop, bottom + 12 - clientHeight), top);
}

function revealAll({ from, to }: Range): void {
  for (const place of [to, from]) reveal(Math.min(place, editor.state.doc.length));
}

function toolButton(name: string, mark: string, isChosen: boolean): HTMLElement {
  const choose = () => {
    tool = name;
    send({ kind: "look" });
  };
  return make(
    "button",
    { onclick: choose, ariaPressed: String(isChosen) },
    name,
    make("code", { ariaHidden: "true" }, mark),
  );
}

function point(kind: "press" | "drag", event: PointerEvent): void {
  const { left, top, width, height } = board.getBoundingClientRect();
  send({ kind, x: (event.clientX - left) / width, y: (event.clientY - top) / height });
}

board.onpointerdown = (event) => {
  if (event.button !== 0 || !event.isPrimary) return;
  board.setPointerCapture(event.pointerId);
  point("press", event);
};
board.onpointermove = (event) => board.hasPointerCapture(event.pointerId) && point("drag", event);
board.onlostpointercapture = () => send({ kind: "release" });
board.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    const back = shown?.actions?.find((name) => name.startsWith("Undo")) ?? "Undo edit";
    send({ kind: "action", name: key === "y" || event.shiftKey ? "Redo" : back });
  } else if (event.altKey || /^(tab|shift|f\d+)$/.test(key)) {
    return;
  } else {
    send({ kind: "key", name: key });
  }
  event.preventDefault();
};

const strategies = [byId<HTMLSelectElement>("first"), byId<HTMLSelectElement>("second")];

export function offerStrategies(names: string[]): void {
  for (const [i, select] of strategies.entries()) {
    const chosen = names.includes(select.value) ? select.value : i === 0 ? ":bfs" : ":astar";
    refill(
      select,
      names.map((name) => make("option", {}, name)),
    );
    select.value = chosen;
  }
}

byId("race").onsubmit = (event) => {
  event.preventDefault();
  setEnlarged(false);
  const [first, second] = strategies.map((select) => `(record-search ${shown?.code} :strategy ${select.value})`);
  ask("enter", { text: `(animate\n (list ${first}\n       ${second}))` });
  byId("console").scrollIntoView();
};

const enlarge = button("Enlarge", () => setEnlarged(!byId("panel").popover), "quiet");

function setEnlarged(isEnlarged: boolean): void {
  byId("panel").popover = isEnlarged ? "auto" : null;
  enlarge.textContent = isEnlarged ? "Close" : "Enlarge";
  if (isEnlarged) byId("panel").showPopover();
}

byId("panel").ontoggle = ({ newState }) => newState === "closed" && setEnlarged(false);

let mayLackGame = false;

/** Loads the game of some levels that come with the site, unless it is the latest: two games may share a function's name. */
function loadGame(): void {
  if (!mayLackGame || state.mode !== "ready") return;
  mayLackGame = false;
  const example = /^examples\/levels\/(\w+)\.txt$/.exec(current)?.[1];
  const { game = example, rules = `examples/${example}.lisp` } = inCourse(current) ?? {};
  if (game && game !== state.game) ask("load", { name: rules });
}

on("state", ({ mode }) => {
  loadGame();
  // What has just run may have defined the game of the text in view.
  if (mode === "ready") send({ kind: "look" });
});
byId("panel-downloads").append(enlarge, ...downloadButtons(() => ({ number: 0, step: -1 }), ["svg", "png"]));
on("restarted", () => {
  mayLackGame = true;
  send({ kind: "release" });
});
watchers.push((update) => {
  if (!update) {
    anchor = undefined;
    board.removeAttribute("src");
    send({ kind: "find" });
    mayLackGame = true;
    loadGame();
  } else if (update.docChanged || update.selectionSet) {
    anchor &&= update.changes.mapPos(anchor, 1);
    send({ kind: "look" });
  }
});
