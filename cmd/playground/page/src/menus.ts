// The menus of files and lessons.
import { choicesOf } from "./choices";
import { button, byId, latestOnly, make, notify, refill } from "./dom";
import { current, edit, watchers } from "./editor";
import { ask, begin, on } from "./interpreter";
import { offerStrategies } from "./panel";
import { input } from "./prompt";
import type { Exercise } from "./protocol";
import {
  bytesOf,
  files,
  inCourse,
  isHidden,
  isSaved,
  nameFor,
  onFileChange,
  ownFiles,
  save,
  synchronize,
  textOf,
} from "./store";
import { encode } from "./text";

const exerciseFile = ".gridlisp/exercise";
let wasInLesson = false;

function listFiles(): void {
  const item = (name: string, label = name) =>
    make("button", { onclick: () => edit(name), ariaCurrent: String(name === current) }, label);
  const own = ownFiles().map((name) => item(name));
  const examples = Object.keys(SHIPPED)
    .filter((name) => !files.has(name) && !inCourse(name))
    .map((name) => item(name, name.replace("examples/", "")));
  const course = COURSE.filter(({ name, kind }) => !files.has(name) && kind !== "lesson").map(({ name }) => item(name));
  refill(byId("published"), course);
  refill(byId("own"), own);
  refill(byId("examples"), examples);
  for (const id of ["rename", "delete"]) byId<HTMLButtonElement>(id).disabled = !files.has(current);
}

async function learn(number: number, step = 1, name = ""): Promise<void> {
  input.focus();
  await begin("learn", { name, number, step });
  wasInLesson = true; // so that one which cannot begin is forgotten
}

/** Goes back to the exercise that the visitor was at, and reports whether there is one. */
export function resumeLesson(): boolean {
  const { course, lesson, step }: Exercise = JSON.parse(textOf(exerciseFile) || "{}");
  wasInLesson = false;
  if (lesson) learn(lesson, step, course);
  return !!lesson;
}

const headings = { assignment: "Assignments", game: "Games", levels: "Levels" };
const ofKind = (wanted: string) => COURSE.filter(({ kind }) => kind === wanted);

/** The course's parts come first. Its progress is kept by each lesson's full name. */
function listLessons(): void {
  const finished = textOf(".gridlisp/lessons.json") + textOf(".gridlisp/courses.json");
  const lesson = (i: number, title: string, key: string, course: string) =>
    button(`${i + 1}. ${title}`, () => learn(i + 1, 1, course), finished.includes(JSON.stringify(key)) ? "done" : "");
  const file = ({ name }: { name: string }) => button(files.has(name) ? `${name} (your copy)` : name, () => edit(name));
  const part = (heading: string, items: HTMLElement[]) => (items[0] ? [make("h2", {}, heading), ...items] : []);
  const names = ofKind("lesson").map(({ name }) => name);
  const own = ofKind("lesson").map(({ name, title = "" }, i) => lesson(i, title, `/${name}`, names.join("\n")));
  const builtIn = LESSONS.map(({ Name, Title }, i) => lesson(i, Title, Name, ""));
  refill(byId("lessons"), [
    ...part("Lessons", own),
    ...Object.entries(headings).flatMap(([kind, heading]) => part(heading, ofKind(kind).map(file))),
    ...part("Built-in lessons", [...builtIn, button("The lesson in the open file", () => learn(1, 1, current))]),
  ]);
}

const listStrategies = latestOnly(async () => offerStrategies((await ask("strategies", {})) ?? []));

/** Asks for a name that no file has. One without an extension gets that of the suggestion. */
async function newName(suggestion: string): Promise<string | undefined> {
  const typed = prompt("The file's name", suggestion)?.trim();
  if (!typed) return undefined;
  const name = typed.includes(".") ? typed : typed + (/\.[^.]*$/.exec(suggestion) ?? "");
  await synchronize(name); // another tab may have made it meanwhile
  if (files.has(name)) notify(`There is already a file called ${name}.`);
  else if (isHidden(name) || name.includes("/")) notify("A file's name cannot start with a dot, or have a slash.");
  else return name;
  return undefined;
}

function remove(name: string): void {
  for (const each of [name, choicesOf(name)]) save({ name: each, bytes: null });
}

byId("new").onclick = async () => {
  const name = await newName(nameFor("program.lisp"));
  if (!name) return;
  save({ name, bytes: encode("") });
  edit(name);
};
byId("rename").onclick = async () => {
  const [old, name] = [current, await newName(current.replace(/.*\//, ""))];
  if (!name) return;
  await synchronize(old);
  save({ name: choicesOf(name), bytes: bytesOf(choicesOf(old)) });
  const saving = save({ name, bytes: bytesOf(old) });
  edit(name);
  await saving;
  // If storage has no room for the new one, the old is the only copy that a reload would find.
  if (isSaved(name) || !isSaved(old)) remove(old);
};
byId("delete").onclick = () => confirm(`Delete ${current} for good?`) && remove(current);

for (const menu of [byId("files"), byId("lessons")]) {
  menu.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && menu.hidePopover(), true);
}
for (const list of [listFiles, listLessons]) {
  watchers.push((update) => update ?? list());
  onFileChange(list);
}

on("state", ({ mode, exercise }) => {
  if (mode !== "ready") return;
  listStrategies();
  // A tab that has been in no lesson leaves another's place alone.
  if (exercise.lesson || wasInLesson) save({ name: exerciseFile, bytes: encode(JSON.stringify(exercise)) });
  wasInLesson = exercise.lesson > 0;
});
