// Starts the page, and runs and stops programs.
import { button, byId, notify } from "./dom";
import { current, isLisp, lastOpened, open, tourName } from "./editor";
import { ask, on, restart, start } from "./interpreter";
import { openLink } from "./link";
import "./menus";
import { solvingForm } from "./panel";
import { mode } from "./prompt";
import { files, openStore, textOf } from "./store";
import "./transcript";

function run(): void {
  if (mode === "running" || mode === "reading") ask("stop", { gently: false });
  const text = isLisp(current) ? undefined : solvingForm();
  if (text) ask("enter", { text });
  else if (isLisp(current)) ask("load", { name: current });
  else ask("enter", { text: `(load-grids ${JSON.stringify(current)})` });
  byId("console").scrollIntoView();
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
    notify(
      "The program is in a step that cannot be stopped. Wait, or lose its definitions: ",
      button("Restart", startAfresh),
    );
  }, 3000);
  await ask("stop", { gently: true });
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
byId("dismiss").onclick = () => notify();
on("state", ({ mode }) => byId("stop").toggleAttribute("disabled", mode === "ready"));
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if ((ctrlKey || metaKey) && key === "Enter") run();
  if ((ctrlKey || metaKey) && key === ".") stop();
});

async function main(): Promise<void> {
  await openStore();
  start();
  if (await openLink()) return;
  const last = textOf(lastOpened);
  // Only the tour as it was shipped runs by itself.
  const name = files.has(last) || last.startsWith("examples/") ? last : tourName;
  if (name === tourName && !files.has(name)) ask("load", { name });
  await open(name);
}

main();
