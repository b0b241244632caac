// The Web Worker in which the interpreter runs.
import { Disk } from "./disk";
import "go-runtime";
import type { FromWorker, ToWorker } from "./protocol";

const post = (message: FromWorker): void => postMessage(message);
const disk = new Disk((file) => post({ file }));
/** Go says what state it is in once it has set toGo. Requests wait for that, in their order. */
let begin: () => void;
const begun = new Promise<void>((resolve) => {
  begin = resolve;
});
declare function toGo(request: string): void;
Object.assign(globalThis, disk.forGo(), {
  fromGo(message: string): void {
    begin();
    disk.announce();
    post(JSON.parse(message));
  },
});

async function run(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) run(data.module).finally(() => post({ died: true }));
  else if ("file" in data) disk.put(data.file);
  else begun.then(() => toGo(data.request));
};
