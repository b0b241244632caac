// The messages between the page and ../../internal/server. Places in a text count UTF-16 units.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Range = { from: number; to: number };
export type Span = Range & { class: string };
export type Edit = Range & { insert: string };
export type Frame = { svg: string; counts: string };
export type ShownScene = Frame & { number: number; steps: number; animated: boolean };
/** A place in the lessons, counted from 1. It is zero outside them. The course is files, one to a line, or "". */
export type Exercise = { course: string; lesson: number; step: number };
/** The file and line are where the program is paused. */
export type State = {
  mode: "ready" | "reading" | "running" | "paused";
  prompt: string;
  commands: string[] | null;
  exercise: Exercise;
  /** When ready, the game that was defined last. */
  game: string;
  file: string;
  line: number;
};
export type Assignment = { tests: { Name: string; Doc: string; Points: number }[]; starter: string; fault: string };
type Score = { score: number; max_score: number; output?: string };
/** A line of `gridlisp grade --json`. */
export type Marks = Score & {
  tests: (Score & { name: string; status: "passed" | "failed" })[];
  leaderboard?: { name: string; value: number }[];
};

/** What is done to the picture beside the editor. X and Y are fractions of its size. */
export type Gesture =
  | { kind: "look" | "find" | "release" }
  | { kind: "press" | "drag"; x: number; y: number }
  | { kind: "key" | "action"; name: string };

export type Panel = {
  title: string;
  svg: string;
  status: string;
  tone: "" | "good" | "bad";
  help: string;
  tool: string;
  tools: { name: string; mark: string }[] | null;
  actions: string[] | null;
  /** A form whose value is the puzzle, or "" if that is malformed. */
  code: string;
  whole: Range;
  cell: Range;
  /** If there are edits, the other places are out of date. */
  edits: Edit[] | null;
  moved: boolean;
};

type Text = { text: string };
type Cursor = Text & { cursor: number };
type Nothing = Record<string, never>;

/** Each request's arguments and result. */
export type Requests = {
  /** What is typed at the prompt. Nothing else answers a program that reads. */
  type: [Text, null];
  /** The form at a file's cursor. */
  evaluate: [Cursor & { name: string }, null];
  /** Shows the steps of the expansion of the innermost list at the cursor. */
  expand: [Cursor, null];
  /** A form that the page has written, which is no answer to a lesson. */
  enter: [Text, null];
  end: [Nothing, null];
  load: [{ name: string }, null];
  learn: [{ name: string; number: number; step: number }, null];
  /** The name is the assignment's, and the text is that of the answer's file. */
  mark: [Text & { name: string }, null];
  assignment: [{ name: string }, Assignment | null];
  /** If asked gently, the debugger may pause the program instead. */
  stop: [{ gently: boolean }, null];
  debug: [{ on: boolean }, null];
  colours: [Cursor & Range, Span[]];
  indent: [Text & Range, Edit[]];
  unfinished: [Text, string];
  /** The result is a form that solves the puzzle at the cursor, or "" if the text is a program. */
  solving: [Cursor & { name: string }, string];
  complete: [Cursor, { from: number; names: string[]; inString: boolean }];
  doc: [Cursor, (Range & Text) | null];
  lint: [Text & { name: string }, (Range & { message: string })[]];
  strategies: [Nothing, string[]];
  frame: [{ number: number; step: number }, Frame];
  /** The result is in base 64. */
  export: [{ number: number; step: number; name: string }, string];
  look: [Cursor & { name: string; gesture: Gesture & { tool: string } }, Panel | null];
};

export type Events = {
  state: State;
  print: { style: string; text: string };
  entry: { prompt: string; text: string; spans: Span[] };
  /** An entry that was still waiting at Stop. */
  unread: string;
  failure: { style: "failure" | "remark"; heading: string; details: string; hint: string };
  picture: ShownScene;
  marks: Marks;
  /** The worker's own events: the program has changed a file, or the interpreter has ended. */
  file: FileChange;
  died: true;
};

/** The bytes are null if the file is deleted. */
export type FileChange = { name: string; bytes: Bytes | null };
export type FromWorker = Partial<Events> | { id: number; result: unknown; error?: string };
export type ToWorker = { module: WebAssembly.Module } | { file: FileChange } | { request: string };
