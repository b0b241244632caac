// The visitor's files, kept in IndexedDB and shared between tabs. docs/contributing/playground.md gives the format.
import { type IDBPDatabase, openDB } from "idb";
import { byId, fromBase64 } from "./dom";
import type { Bytes, FileChange } from "./protocol";
import { decode, encode, merge } from "./text";

type Source = "editor" | "page" | "program" | "tab";
type Listener = (change: FileChange, source: Source) => void;
type Schema = { files: { key: string; value: { name: string; bytes: Bytes } } };

export const files = new Map<string, Bytes>();
/** The files that come with the site. They are never stored, and the visitor's own of the same name hides one. */
export const shipped = new Map(Object.entries(SHIPPED).map(([name, text]) => [name, encode(text)]));
/** A course's files are on the interpreter's disk twice. Marking reads them here, where no copy hides them. */
export const published = (name: string): string => `.published/${name}`;
for (const { name, bytes } of COURSE) for (const each of [name, published(name)]) shipped.set(each, fromBase64(bytes));
export const inCourse = (name: string) => COURSE.find((file) => file.name === name);
/** What storage had when this tab last looked. A file that differs from it is not saved yet. */
const stored = new Map<string, Bytes>();
const listeners: Listener[] = [];
const tabs = new BroadcastChannel("gridlisp");
let database: IDBPDatabase<Schema> | undefined;
let queue = Promise.resolve();

export const onFileChange = (listener: Listener): unknown => listeners.push(listener);
export const bytesOf = (name: string): Bytes | null => files.get(name) ?? shipped.get(name) ?? null;
export const textOf = (name: string): string => new TextDecoder().decode(files.get(name));
export const isHidden = (name: string): boolean => /(^|\/)\./.test(name);
export const ownFiles = (): string[] => [...files.keys()].filter((name) => !isHidden(name)).sort();
export const isSaved = (name: string): boolean => holds(name, stored.get(name));

const same = (a?: Bytes, b?: Bytes) => a === b || (a?.length === b?.length && !a?.some((byte, i) => byte !== b?.[i]));
export const holds = (name: string, bytes?: Bytes): boolean => same(files.get(name), bytes);
const put = (map: Map<string, Bytes>, name: string, bytes?: Bytes) => (bytes ? map.set(name, bytes) : map.delete(name));

/** Returns the name, or one like it, that is free or has these very contents. */
export function nameFor(wanted: string, bytes?: Bytes): string {
  let name = wanted;
  for (let n = 2; files.has(name) && !holds(name, bytes); n++) name = wanted.replace(/(\.[^./]*)?$/, `-${n}$1`);
  return name;
}

function warn({ name }: Error): void {
  const causes: Record<string, string> = {
    VersionError: "a newer playground has the storage, so try reloading",
    QuotaExceededError: "the browser's storage is full, so delete a large file",
  };
  byId("cause").textContent = causes[name] ?? "the browser refuses to store it";
  byId("unsaved").hidden = false;
}

export async function openStore(): Promise<void> {
  try {
    database = await openDB<Schema>("gridlisp", 1, {
      upgrade: (empty) => empty.createObjectStore("files", { keyPath: "name" }),
      blocking() {
        database?.close();
        database = undefined;
        warn(new DOMException("", "VersionError"));
      },
    });
    for (const { name, bytes } of await database.getAll("files"))
      for (const map of [files, stored]) map.set(name, bytes);
  } catch (error) {
    warn(error as Error);
  }
}

/** Returns a file with what this tab and another have done to it. Only the visitor's texts are merged. */
function reconciled(name: string, theirs?: Bytes): Bytes | undefined {
  const [base, ours] = [stored.get(name), files.get(name)];
  if (same(base, ours)) return theirs;
  if (same(base, theirs) || same(ours, theirs)) return ours;
  if (!ours || !theirs || isHidden(name)) return ours ?? theirs;
  const [before, first, second] = [base, theirs, ours].map((bytes) => (bytes ? decode(bytes) : ""));
  return before === undefined || first === undefined || second === undefined
    ? ours
    : encode(merge(before, first, second));
}

/** It reads and writes in one transaction, so that no tab overwrites what it has not seen. */
async function exchange(name: string): Promise<void> {
  if (!database) return;
  const { store, done } = database.transaction("files", "readwrite");
  const theirs = (await store.get(name))?.bytes;
  const bytes = reconciled(name, theirs);
  put(stored, name, theirs);
  change(name, bytes, "tab");
  if (same(bytes, theirs)) return done;
  await Promise.all([done, bytes ? store.put({ name, bytes }) : store.delete(name)]);
  put(stored, name, bytes);
  tabs.postMessage(name);
}

/** Brings a file and its stored copy into agreement. It never rejects. */
export function synchronize(name: string): Promise<void> {
  queue = queue.then(async () => {
    await exchange(name).catch(warn);
    if (database && !byId("unsaved").hidden) byId("unsaved").hidden = [...files.keys()].every(isSaved);
  });
  return queue;
}

function change(name: string, bytes: Bytes | undefined, source: Source): void {
  if (holds(name, bytes)) return;
  put(files, name, bytes);
  for (const listener of listeners) listener({ name, bytes: bytes ?? null }, source);
}

export function save({ name, bytes }: FileChange, source: Source = "page"): Promise<void> {
  change(name, bytes ?? undefined, source);
  // A deletion may make room for what could not be saved.
  if (!bytes) queueMicrotask(() => [...files.keys()].filter((other) => !isSaved(other)).map(synchronize));
  return synchronize(name);
}

tabs.onmessage = ({ data }: MessageEvent<string>) => synchronize(data);
addEventListener("beforeunload", (event) => ownFiles().every(isSaved) || event.preventDefault());
