// Files on their way into the browser and out of it.
import { unzipSync, zipSync } from "fflate";
import { byId, download, notify } from "./dom";
import { current, edit } from "./editor";
import type { Bytes } from "./protocol";
import { bytesOf, files, holds, isHidden, nameFor, onFileChange, ownFiles, save, textOf } from "./store";
import { decode, encode } from "./text";

const most = { fileBytes: 32 << 20, bytes: 256 << 20, files: 2000 };

/** Saves a file without replacing another unasked, and returns the name that it gets. */
function take(wanted: string, bytes: Bytes): string {
  const clashes = files.has(wanted) && !holds(wanted, bytes);
  const name = clashes && !confirm(`Replace your ${wanted}? Cancel keeps both.`) ? nameFor(wanted, bytes) : wanted;
  save({ name, bytes });
  return name;
}

/** A lesson that was finished in either place is finished. */
function joinProgress(name: string, bytes: Bytes): void {
  const [own, other] = [textOf(name), decode(bytes) ?? ""].map((text) => JSON.parse(text));
  const finished = [...new Set([...own.finished, ...other.finished])];
  save({ name, bytes: encode(JSON.stringify({ ...own, finished })) });
}

function unpack(zip: Bytes): void {
  let [size, count] = [0, 0];
  const entries = unzipSync(zip, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > most.bytes || ++count > most.files) throw new Error("it holds more than 256 MB or 2,000 files");
      return !name.endsWith("/") && !isHidden(name.replace(/^\.gridlisp\//, ""));
    },
  });
  const taken: string[] = [];
  for (const [name, bytes] of Object.entries(entries) as [string, Bytes][]) {
    if (!isHidden(name)) taken.push(take(name.replace(/^\/+/, ""), bytes));
    else if (!files.has(name)) save({ name, bytes });
    else if (/^\.gridlisp\/(lessons|courses)\.json$/.test(name)) joinProgress(name, bytes);
  }
  if (taken[0]) edit(taken[0]);
  notify(`Files now has what the archive held: ${taken.length} in all.`);
}

async function takeAll(chosen: File[]): Promise<void> {
  for (const file of chosen) {
    const isZip = /\.zip$/i.test(file.name);
    try {
      const limit = isZip ? most.bytes : most.fileBytes;
      if (file.size > limit) throw new Error(`it is larger than the limit of ${limit >> 20} MB`);
      const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error("is it a folder?")));
      if (isZip) unpack(new Uint8Array(buffer));
      else edit(take(file.name, new Uint8Array(buffer)));
    } catch (error) {
      notify(`${file.name} cannot be opened: ${(error as Error).message}`);
    }
  }
}

byId("download").onclick = () => download(current, bytesOf(current) ?? "");
for (const control of document.querySelectorAll<HTMLElement>(".download-all")) {
  control.onclick = () => download("gridlisp-files.zip", zipSync(Object.fromEntries(files)) as Bytes);
}

const chooser = byId<HTMLInputElement>("chooser");
byId("open").onclick = () => chooser.click();
chooser.onchange = () => {
  takeAll([...(chooser.files ?? [])]);
  chooser.value = "";
};
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  takeAll([...event.dataTransfer.files]);
});

let hasAsked = false;

/** It waits until there is something to lose, since Firefox puts the question to the visitor. */
export async function askToKeep(): Promise<void> {
  if (hasAsked || ownFiles().length === 0) return;
  hasAsked = true;
  document.body.classList.toggle("kept", !!(await navigator.storage?.persist?.()));
}
onFileChange(askToKeep);
