// The tasks and buttons above an assignment, and above its answer, which is NAME-answer.lisp beside it.
import { byId, download, make } from "./dom";
import { current, edit, editor, isLinted, isLisp, watchers } from "./editor";
import { ask, begin, on } from "./interpreter";
import type { Assignment, Bytes } from "./protocol";
import { bytesOf, inCourse, published, save } from "./store";
import { decode, encode } from "./text";

/** The assignment that the open file may be, or may answer. Go is asked again only when it has changed. */
let known: { name: string; bytes: Bytes | null; found: Promise<Assignment | null> } | undefined;

const answerTo = (name: string) => name.replace(/\.\w+$/, "-answer$&");
const fileOf = (name: string) => (inCourse(name)?.kind === "assignment" ? published(name) : name);

function examine(name: string): Promise<Assignment | null> {
  const [file, bytes] = [fileOf(name), bytesOf(fileOf(name))];
  const mayBe = bytes && isLisp(name) && (file !== name || /deftest/i.test(decode(bytes) ?? ""));
  if (!mayBe) return Promise.resolve(null);
  if (known?.name !== name || known.bytes !== bytes) known = { name, bytes, found: ask("assignment", { name: file }) };
  return known.found;
}

/** Returns the name of the answer's file, which it makes if need be. */
function answer(name: string, { starter }: Assignment): string {
  const heading = `;;; My answer to ${name}\n\n`;
  if (!bytesOf(answerTo(name))) save({ name: answerTo(name), bytes: encode(heading + starter) });
  return answerTo(name);
}

const mark = (name: string, found: Assignment) => begin("mark", { name: fileOf(name), text: answer(name, found) });

export async function markIfAssignment(name: string): Promise<boolean> {
  const found = await examine(name);
  if (found) mark(name, found);
  return !!found;
}

async function show(): Promise<void> {
  const opened = current;
  const name = opened.replace(/-answer(\.\w+)$/, "$1");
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
  byId("other").onclick = () => edit(opened === name ? answer(name, found) : name);
  byId("mark").onclick = () => mark(name, found);
  byId("hand-in").onclick = () => download(answerTo(name), bytesOf(answer(name, found)) ?? "");
}

watchers.push((update) => update ?? show());
on("restarted", () => {
  known = undefined;
  show();
});
