// The menus of files and lessons, and files that are opened or dropped.
import { button, byId, download, latestOnly, make, notify, refill } from "./dom";
import { bytesOf, current, editor, open, watchers } from "./editor";
import { ask, on } from "./interpreter";
import { offerStrategies } from "./panel";
import { input } from "./prompt";
import { files, holds, isHidden, nameFor, onFileChange, ownFiles, save } from "./store";

const mostMegabytes = 32;
let examples: string[] = [];

async function edit(name: string): Promise<void> {
  await open(name);
  editor.focus();
}

function listFiles(): void {
  const item = (name: string, label: string) =>
    make("button", { onclick: () => edit(name), ariaCurrent: String(name === current) }, label);
  refill(
    byId("own"),
    ownFiles().map((name) => item(name, name)),
  );
  refill(
    byId("examples"),
    examples.filter((name) => !files.has(name)).map((name) => item(name, name.replace("examples/", ""))),
  );
  for (const id of ["rename", "delete"]) byId<HTMLButtonElement>(id).disabled = !files.has(current);
}

function learn(number: number): void {
  ask("learn", { number });
  input.focus();
  byId("console").scrollIntoView();
}

const listAll = latestOnly(async () => {
  const menus = await ask("menus", {});
  if (!menus) return;
  examples = menus.examples;
  listFiles();
  offerStrategies(menus.strategies);
  refill(
    byId("lessons"),
    menus.lessons.map(({ title, done }, i) => button(`${i + 1}. ${title}`, () => learn(i + 1), done ? "done" : "")),
  );
});

/** Asks for a name that no file has. */
function newName(suggestion: string): string | undefined {
  const name = prompt("The file's name", suggestion)?.trim();
  if (!name) return undefined;
  if (files.has(name)) notify(`There is already a file called ${name}.`);
  else if (isHidden(name) || name.includes("/")) notify("A file's name cannot start with a dot, or have a slash.");
  else return name;
  return undefined;
}

async function take(chosen: File[]): Promise<void> {
  for (const file of chosen) {
    if (file.size > mostMegabytes << 20) {
      notify(`${file.name} is larger than the limit of ${mostMegabytes} MB.`);
      continue;
    }
    const buffer = await file.arrayBuffer().catch(() => notify(`${file.name} cannot be read. Is it a folder?`));
    if (!buffer) continue;
    const bytes = new Uint8Array(buffer);
    const clashes = files.has(file.name) && !holds(file.name, bytes);
    const keepsBoth = clashes && !confirm(`Replace your ${file.name}? Cancel keeps both.`);
    const name = keepsBoth ? nameFor(file.name, bytes) : file.name;
    save({ name, bytes });
    await edit(name);
  }
}

byId("new").onclick = () => {
  const name = newName(nameFor("program.lisp", Uint8Array.of(0)));
  if (!name) return;
  const file = { name: name.includes(".") ? name : nameFor(`${name}.lisp`, new Uint8Array()), bytes: new Uint8Array() };
  save(file);
  edit(file.name);
};
byId("rename").onclick = async () => {
  const [old, name] = [current, newName(current.replace(/.*\//, ""))];
  if (!name) return;
  save({ name, bytes: await bytesOf(old) });
  await edit(name);
  save({ name: old, bytes: null });
};
byId("delete").onclick = () => confirm(`Delete ${current} for good?`) && save({ name: current, bytes: null });
byId("download").onclick = async () => download(current, await bytesOf(current));

const chooser = byId<HTMLInputElement>("chooser");
byId("open").onclick = () => chooser.click();
chooser.onchange = () => {
  take([...(chooser.files ?? [])]);
  chooser.value = "";
};
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  take([...event.dataTransfer.files]);
});

for (const menu of [byId("files"), byId("lessons")]) {
  menu.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && menu.hidePopover(), true);
}
watchers.push((update) => update ?? listFiles());
onFileChange(({ name }, source) => (source === "tab" && isHidden(name) ? listAll() : listFiles()));
on("state", ({ mode }) => mode === "ready" && listAll());
