// The visitor's files, as the part of Node's fs module that Go calls. So Lisp's own file functions work unchanged.
import type { Bytes, FileChange } from "./protocol";

type File = { id: number; bytes: Bytes; size: number; changed: number };
type Handle = { file: File | undefined; name: string; flags: number; position: number };

const constants = {
  O_WRONLY: 1,
  O_RDWR: 2,
  O_CREAT: 64,
  O_EXCL: 128,
  O_TRUNC: 512,
  O_APPEND: 1024,
  O_DIRECTORY: 65536,
};
const mostBytes = 256 << 20;
const mostFiles = 2000;

function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

/** Returns a name from the root, with no slash at either end. */
function normal(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

const parentOf = (name: string): string => normal(`${name}/..`);

export class Disk {
  private files = new Map<string, File>();
  private folders = new Set([""]);
  private handles = new Map<number, Handle>();
  private changed = new Set<string>();
  private lastId = 2; // standard error's

  constructor(private tell: (change: FileChange) => void) {}

  /** Takes a change from the page. */
  put({ name, bytes }: FileChange): void {
    if (!bytes) return void this.files.delete(name);
    this.files.set(name, { id: ++this.lastId, bytes, size: bytes.length, changed: Date.now() });
    for (let folder = parentOf(name); folder; folder = parentOf(folder)) this.folders.add(folder);
  }

  /** Tells the page of the program's changes. */
  announce(): void {
    for (const name of this.changed) {
      const file = this.files.get(name);
      this.tell({ name, bytes: file ? file.bytes.slice(0, file.size) : null });
    }
    this.changed.clear();
  }

  private note(...names: string[]): void {
    if (this.changed.size === 0) setTimeout(() => this.announce(), 200);
    for (const name of names) this.changed.add(name);
  }

  /** Returns undefined for a folder. */
  private find(path: string): File | undefined {
    return this.folders.has(normal(path)) ? undefined : (this.files.get(normal(path)) ?? fail("ENOENT"));
  }

  private handle = (id: number): Handle => this.handles.get(id) ?? fail("EBADF");

  private makeRoom(name: string): void {
    if (this.folders.has(name)) fail("EISDIR");
    if (!this.folders.has(parentOf(name))) fail("ENOENT");
    if (this.files.size + this.folders.size > mostFiles) fail("ENOSPC");
  }

  private resize(file: File, size: number): void {
    if (size > file.bytes.length) {
      if ([...this.files.values()].reduce((sum, other) => sum + other.size, size - file.size) > mostBytes)
        fail("ENOSPC");
      const larger = new Uint8Array(Math.min(2 * size, mostBytes));
      larger.set(file.bytes);
      file.bytes = larger;
    }
    file.bytes.fill(0, size, file.size);
    Object.assign(file, { size, changed: Date.now() });
  }

  private list(path: string): string[] {
    const names = [...this.folders, ...this.files.keys()].filter((name) => name && parentOf(name) === normal(path));
    return names.map((name) => name.slice(name.lastIndexOf("/") + 1));
  }

  private calls = {
    open: (path: string, flags: number): number => {
      const name = normal(path);
      if (flags & constants.O_EXCL && this.files.has(name)) fail("EEXIST");
      if (flags & constants.O_CREAT && !this.files.has(name)) {
        this.makeRoom(name);
        this.put({ name, bytes: new Uint8Array() });
      }
      const file = this.find(name);
      if (flags & constants.O_DIRECTORY && file) fail("ENOTDIR");
      if (flags & constants.O_TRUNC) this.resize(file ?? fail("EISDIR"), 0);
      this.handles.set(++this.lastId, { file, name, flags, position: 0 });
      return this.lastId;
    },
    close: (id: number): void => {
      const { name, flags } = this.handle(id);
      if (flags & (constants.O_WRONLY | constants.O_RDWR)) this.note(name);
      this.handles.delete(id);
    },
    read: (id: number, into: Bytes, _offset: number, length: number, at: number | null): number => {
      const handle = this.handle(id);
      const { bytes, size } = handle.file ?? fail("EISDIR");
      const start = at ?? handle.position;
      const part = bytes.subarray(start, Math.min(start + length, size));
      into.set(part);
      handle.position += part.length;
      return part.length;
    },
    write: (id: number, part: Bytes, _offset: number, length: number, at: number | null): number => {
      const handle = this.handle(id);
      const file = handle.file ?? fail("EISDIR");
      const start = handle.flags & constants.O_APPEND ? file.size : (at ?? handle.position);
      this.resize(file, Math.max(file.size, start + length));
      file.bytes.set(part, start);
      handle.position = start + length;
      return length;
    },
    rename: (from: string, to: string): void => {
      const file = this.find(from) ?? fail("EISDIR");
      this.makeRoom(normal(to));
      this.files.delete(normal(from));
      this.files.set(normal(to), file);
      this.note(normal(to), normal(from));
    },
    unlink: (path: string): void => {
      if (!this.find(path)) fail("EISDIR");
      this.files.delete(normal(path));
      this.note(normal(path));
    },
    mkdir: (path: string): void => {
      if (this.folders.has(normal(path)) || this.files.has(normal(path))) fail("EEXIST");
      this.makeRoom(normal(path));
      this.folders.add(normal(path));
    },
    rmdir: (path: string): void => {
      if (this.find(path)) fail("ENOTDIR");
      if (this.list(path).length > 0 || !normal(path)) fail("ENOTEMPTY");
      this.folders.delete(normal(path));
    },
    readdir: (path: string) => this.list(path),
    ftruncate: (id: number, size: number) => this.resize(this.handle(id).file ?? fail("EISDIR"), size),
    stat: (path: string) => statusOf(this.find(path)),
    lstat: (path: string) => statusOf(this.find(path)),
    fstat: (id: number) => statusOf(this.handle(id).file),
  };

  /** Returns the globals that Go's package syscall looks for. Calls that are left out keep the runtime's refusals. */
  forGo(): object {
    const { fs, process } = globalThis as unknown as { fs: object; process: object };
    for (const [name, call] of Object.entries<(...args: never[]) => unknown>(this.calls)) {
      Reflect.set(fs, name, (...args: unknown[]) => {
        const callback = args.pop() as (error: unknown, result?: unknown) => void;
        let result: unknown;
        try {
          result = call(...(args as never[]));
        } catch (error) {
          return callback(error);
        }
        callback(null, result);
      });
    }
    return { fs: { ...fs, constants }, process: { ...process, cwd: () => "/" } };
  }
}

function statusOf(file: File | undefined): object {
  const time = file?.changed ?? 0;
  return {
    ...{ dev: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0 },
    ...{ atimeMs: time, mtimeMs: time, ctimeMs: time },
    ino: file?.id ?? 0,
    size: file?.size ?? 0,
    mode: file ? 0o100666 : 0o40777,
    isDirectory: () => !file,
  };
}
