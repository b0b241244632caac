// The visitor's files, kept in IndexedDB and shared between tabs. docs/playground.md gives the format.
import { notify } from "./dom";
import type { Bytes, FileChange } from "./protocol";

const version = 1;

type Source = "editor" | "page" | "program" | "tab";
type Listener = (change: FileChange, source: Source) => void;

export const files = new Map<string, Bytes>();
const listeners: Listener[] = [];
const tabs = new BroadcastChannel(`gridlisp-${version}`);
/** The names whose latest contents have not reached storage, each with its transaction. */
const unsaved = new Map<string, IDBTransaction | undefined>();
let database: IDBDatabase | undefined;

export const onFileChange = (listener: Listener): unknown => listeners.push(listener);
export const encode = (text: string): Bytes => new TextEncoder().encode(text);
export const textOf = (name: string): string => new TextDecoder().decode(files.get(name));
export const isHidden = (name: string): boolean => /(^|\/)\./.test(name);
export const ownFiles = (): string[] => [...files.keys()].filter((name) => !isHidden(name)).sort();

export function holds(name: string, bytes: Bytes): boolean {
  const own = files.get(name);
  return own?.length === bytes.length && own.every((byte, i) => byte === bytes[i]);
}

/** Returns the name, or one like it, that is free or has these very contents. */
export function nameFor(wanted: string, bytes: Bytes): string {
  let name = wanted;
  for (let n = 2; files.has(name) && !holds(name, bytes); n++) name = wanted.replace(/(\.[^./]*)?$/, `-${n}$1`);
  return name;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function warn(error: unknown): void {
  const isNewer = error instanceof DOMException && error.name === "VersionError";
  const cause = isNewer ? "what is stored here comes from a newer playground" : "the browser refuses to store it";
  notify(`Your work is not being saved: ${cause}. Download what you want to keep.`);
}

export async function openStore(): Promise<void> {
  try {
    const opening = indexedDB.open("gridlisp", version);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
    database = await resultOf(opening);
    database.onversionchange = () => {
      database?.close();
      notify("A newer playground has opened in another tab. Reload this one before you go on.");
    };
    const stored: FileChange[] = await resultOf(database.transaction("files").objectStore("files").getAll());
    for (const { name, bytes } of stored) if (bytes) files.set(name, bytes);
  } catch (error) {
    warn(error);
  }
}

function persist(change: FileChange): void {
  unsaved.set(change.name, undefined);
  if (!database) return;
  try {
    const transaction = database.transaction("files", "readwrite");
    unsaved.set(change.name, transaction);
    transaction.onabort = () => warn(transaction.error);
    transaction.oncomplete = () => unsaved.get(change.name) === transaction && unsaved.delete(change.name);
    if (change.bytes) transaction.objectStore("files").put(change);
    else transaction.objectStore("files").delete(change.name);
    transaction.commit();
    tabs.postMessage(change);
  } catch (error) {
    warn(error);
  }
}

export function save(change: FileChange, source: Source = "page"): void {
  if (change.bytes ? holds(change.name, change.bytes) : !files.has(change.name)) return;
  if (change.bytes) files.set(change.name, change.bytes);
  else files.delete(change.name);
  if (source !== "tab") persist(change);
  for (const listener of listeners) listener(change, source);
}

tabs.onmessage = ({ data }: MessageEvent<FileChange>) => save(data, "tab");
addEventListener(
  "beforeunload",
  (event) => [...unsaved.keys()].some((name) => !isHidden(name)) && event.preventDefault(),
);
