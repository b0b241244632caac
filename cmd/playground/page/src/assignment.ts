// The tasks and buttons above an assignment, and above its answer, which is NAME-answer.lisp beside it.
import { byId, download, make } from "./dom";
import { current, edit, editor, isLinted, isLisp, watchers } from "./editor";
import { ask, begin, on } from "./interpreter";
import type { Assignment, Bytes } from "./protocol";
import { bytesOf, inCourse, published, save } from "./store";
import { decode, encode } from "./text";

/** The assignment that the open file may be, or may answer. Go is asked again only when it has changed. */
let known: { name: string; bytes: Bytes | null; found: Promise<Assignment | null> } | undefined;

/** Examining a file runs it, so only one that has the words of an assignment is examined. */
const words = /:points\s|\((expect|starter|forbid|allow|submitted|in-submission|measure)\s/i;
const answerTo = (name: string) => name.replace(/\.\w+$/, "-answer$&");
const fileOf = (name: string) => (inCourse(name)?.kind === "assignment" ? published(name) : name);

function examine(name: string): Promise<Assignment | null> {
  const [file, bytes] = [fileOf(name), bytesOf(fileOf(name))];
  const mayBe = bytes && isLisp(name) && (file !== name || words.test(decode(bytes) ?? ""));
  if (!mayBe) return Promise.resolve(null);
  if (known?.name !== name || known.bytes !== bytes) known = { name, bytes, found: ask("assignment", { name: file }) };
  return known.found;
}

/** Returns the name of the answer's file, which it makes if need be. */
function answer(name: string, { starter }: Assignment): string {
  if (!bytesOf(answerTo(name))) save({ name: answerTo(name), bytes: encode(`;;; My answer to ${name}\n\n${starter}`) });
  return answerTo(name);
}

export async function markIfAssignment(name: string): Promise<boolean> {
  const found = await examine(name);
  if (found) begin("mark", { name: fileOf(name), text: answer(name, found) });
  if (found) show(); // it may have been written since it was opened
  return !!found;
}

async function show(): Promise<void> {
  const opened = current;
  // An answer that has been renamed, or downloaded and brought back, still has its heading.
  const heading = /^;;; My answer to (.+)/.exec(editor.state.doc.line(1).text);
  const name = heading?.[1] ?? opened.replace(/-answer(\.\w+)$/, "$1");
  byId("assignment").hidden = true;
  const found = isLinted(editor) ? await examine(name) : null;
  if (!found || opened !== current) return;
  const points = Number(found.tests.reduce((sum, test) => sum + test.Points, 0).toFixed(4));
  const tasks = found.tests.map(({ Name, Points, Doc }) => make("p", {}, make("b", {}, `${Name} (${Points}) `), Doc));
  byId("assignment").hidden = false;
  byId("worth").textContent = found.fault ? "This assignment is broken" : `Tasks, worth ${points} in all`;
  byId("tasks").replaceChildren(found.fault, ...tasks);
  byId("tasks").parentElement?.toggleAttribute("open", opened === name);
  byId("other").textContent = opened === name ? "Write your answer" : "Assignment";
  const answered = () => (opened === name ? answer(name, found) : opened);
  byId("other").onclick = () => edit(opened === name ? answered() : name);
  byId("mark").onclick = () => begin("mark", { name: fileOf(name), text: answered() });
  byId("hand-in").onclick = () => download(answered(), bytesOf(answered()) ?? "");
}

watchers.push((update) => update ?? show());
on("restarted", () => {
  known = undefined;
  show();
});
