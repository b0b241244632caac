// What bundle.mjs supplies.
declare const WORKER: string;
declare const INTERPRETER: string;
declare const INTERPRETER_BYTES: number;
declare const SHIPPED: Record<string, string>;

declare module "go-runtime" {}
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
