// Starts the page, and runs and stops programs.
import { markIfAssignment } from "./assignment";
import { button, byId, notify } from "./dom";
import { current, editor, isLisp, lastOpened, open, tourName } from "./editor";
import { ask, begin, on, restart, start, state } from "./interpreter";
import { openLink } from "./link";
import { cursorOf } from "./lisp";
import { resumeLesson } from "./menus";
import { files, openStore, textOf } from "./store";
import "./transcript";
import { askToKeep } from "./transfer";

async function run(): Promise<void> {
  const name = current;
  if (await markIfAssignment(name)) return;
  const text = isLisp(name) ? "" : await ask("solving", { name, ...cursorOf(editor) });
  if (text) begin("enter", { text });
  else if (text === "") begin("load", { name });
}

const startAfresh = (): void => {
  notify();
  restart("This is a new session.");
};

/** One long step, such as multiplying huge numbers, cannot be stopped. To restart is the visitor's choice. */
async function stop(): Promise<void> {
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    notify("This step cannot be stopped. Wait, or lose the program's definitions: ", button("Restart", startAfresh));
  }, 3000);
  await ask("stop", { gently: state.mode === "running" });
  clearTimeout(timer);
  if (isLate) notify();
}

byId("run").onclick = run;
byId("stop").onclick = stop;
byId("restart").onclick = startAfresh;
const debugs = byId<HTMLInputElement>("debugs");
const sendDebugs = () => ask("debug", { on: debugs.checked });
debugs.onchange = sendDebugs;
on("restarted", sendDebugs);
on("restarted", resumeLesson);
byId("dismiss").onclick = () => notify();
on("state", ({ mode }) => byId("stop").toggleAttribute("disabled", mode === "ready"));
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if ((ctrlKey || metaKey) && key === "Enter") run();
  if ((ctrlKey || metaKey) && key === ".") stop();
});

async function main(): Promise<void> {
  await openStore();
  start();
  askToKeep();
  const isNew = !files.has(lastOpened);
  open(textOf(lastOpened));
  const isLinked = await openLink();
  if (COURSE.length > 0 && isNew && !isLinked) byId("lessons").showPopover();
  // Only the tour as it was shipped runs by itself.
  if (!resumeLesson() && !isLinked && COURSE.length === 0 && current === tourName && !files.has(current))
    ask("load", { name: current });
}

main();
