// What bundle.mjs supplies.
declare const WORKER: string;
declare const INTERPRETER: string;
declare const INTERPRETER_BYTES: number;

declare module "*.lisp" {
  const text: string;
  export default text;
}

declare module "go-runtime" {}
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
