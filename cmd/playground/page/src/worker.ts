// The Web Worker in which the interpreter runs.
import { Disk } from "./disk";
import "go-runtime";
import type { FromWorker, ToWorker } from "./protocol";

const post = (message: FromWorker): void => postMessage(message);
const disk = new Disk((file) => post({ file }));
const waiting: string[] = [];
const scope = Object.assign(globalThis, disk.forGo(), {
  toGo: (request: string): unknown => waiting.push(request), // until Go puts its own here
  fromGo(message: string): void {
    disk.announce();
    post(JSON.parse(message));
  },
});

async function run(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  for (const request of waiting.splice(0)) scope.toGo(request);
  await ended;
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) run(data.module).finally(() => post({ died: true }));
  else if ("file" in data) disk.put(data.file);
  else scope.toGo(data.request);
};
