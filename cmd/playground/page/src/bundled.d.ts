// What bundle.mjs supplies.
declare const WORKER: string;
declare const INTERPRETER: string;
declare const INTERPRETER_BYTES: number;
declare const SHIPPED: Record<string, string>;
declare const LESSONS: { Name: string; Title: string }[];
/** The files of a teacher's course, as in ../../internal/course, with their bytes in base 64. */
declare const COURSE: { name: string; bytes: string; kind: string; title?: string; game?: string; rules?: string }[];

declare module "go-runtime" {}
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
