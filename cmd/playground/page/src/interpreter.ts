// Downloads the interpreter, keeps a worker running it, and carries requests and events.
import { byId, notify } from "./dom";
import type { Events, FileChange, FromWorker, Requests, State, ToWorker } from "./protocol";
import { bytesOf, files, onFileChange, save, shipped } from "./store";

type Notices = Events & { restarted: string };

const starting: State = {
  mode: "running",
  prompt: "",
  commands: null,
  exercise: { course: "", lesson: 0, step: 0 },
  game: "",
  file: "",
  line: 0,
};
/** What the interpreter is doing. The rest of the page reads it here, and follows the "state" event. */
export let state = starting;
/** Tells one interpreter from the next, whose pictures have the same numbers. */
export let restarts = 0;

const events = new EventTarget();
const replies = new Map<number, (result: unknown) => void>();
let lastId = 0;
let worker: Worker | undefined;
const early: ToWorker[] = [];

const post = (message: ToWorker): unknown => (worker ? worker.postMessage(message) : early.push(message));
const emit = (name: string, detail: unknown) => events.dispatchEvent(new CustomEvent(name, { detail }));

export function on<Name extends keyof Notices>(name: Name, listener: (content: Notices[Name]) => void): void {
  events.addEventListener(name, (event) => listener((event as CustomEvent<Notices[Name]>).detail));
}

/** The result is null if the request has failed, of which the visitor has then been told. */
export function ask<Op extends keyof Requests>(op: Op, args: Requests[Op][0]): Promise<Requests[Op][1] | null> {
  return new Promise((resolve) => {
    replies.set(++lastId, resolve as (result: unknown) => void);
    post({ request: JSON.stringify({ ...args, op, id: lastId }) });
  });
}

/** Starts something afresh, in place of any program that is running, reading or paused. */
export function begin<Op extends "load" | "enter" | "learn" | "mark">(op: Op, args: Requests[Op][0]): Promise<unknown> {
  ask("stop", { gently: false });
  byId("console").scrollIntoView({ block: "nearest" });
  return ask(op, args);
}

/** Enters a command, unless the last one is still being carried out. */
export function obey(text: string): void {
  if (state.mode === "running") return;
  emit("state", starting);
  ask("type", { text });
}

async function fetchModule(): Promise<WebAssembly.Module> {
  const progress = Object.assign(byId<HTMLProgressElement>("progress"), { max: INTERPRETER_BYTES, value: 0 });
  const response = await fetch(INTERPRETER);
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(part, output) {
      progress.value += part.length;
      output.enqueue(part);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

const module = fetchModule().catch((error: Error) =>
  notify(`The interpreter could not be downloaded (${error.message}). Reload to try again.`),
);

function receive({ data }: MessageEvent<FromWorker>): void {
  if ("id" in data) {
    if (data.error) notify(data.error);
    replies.get(data.id)?.(data.error ? null : data.result);
    replies.delete(data.id);
  } else {
    for (const [name, content] of Object.entries(data)) emit(name, content);
  }
}

let hasStarted = false;

export async function start(): Promise<void> {
  const compiled = await module;
  if (!compiled) return;
  hasStarted = false;
  worker = Object.assign(new Worker(WORKER), { onmessage: receive, onerror: died });
  for (const [name, bytes] of [...shipped, ...files]) post({ file: { name, bytes } });
  post({ module: compiled });
  for (const message of early.splice(0)) post(message);
}

/** Ends the worker, however busy, and starts another. */
export function restart(reason: string): void {
  if (!worker) return;
  Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
  for (const reply of replies.values()) reply(null);
  replies.clear();
  restarts++;
  emit("state", starting);
  start();
  emit("restarted", `${reason} Your files are safe; run them to get your definitions back.`);
}

function died(): void {
  if (hasStarted) restart("The interpreter ran out of room and died, so another has started.");
  else notify("The interpreter could not start in this browser. Reload to try again.");
}

on("died", died);
on("file", (change: FileChange) => save(change, "program"));
on("state", (latest) => {
  state = latest;
  document.body.dataset.mode = state.mode;
  hasStarted ||= latest !== starting;
  byId("progress").hidden = true;
});
onFileChange(({ name, bytes }, source) => {
  const isKnown = source === "program" && (bytes || !shipped.has(name)); // a deleted copy gives way to the original
  if (worker && !isKnown) post({ file: { name, bytes: bytesOf(name) } });
});
