// Texts: their bytes, and the changes between their versions.
import { ChangeSet, Text } from "@codemirror/state";
import type { Bytes, Edit } from "./protocol";

export const encode = (text: string): Bytes => new TextEncoder().encode(text);

/** Returns undefined for bytes that could not be edited without a guess at their encoding. */
export function decode(bytes: Bytes, encoding?: string): string | undefined {
  encoding ??= { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text.replace(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}

/** Returns the one edit that makes a text into another. */
export function difference(before: string, after: string): Edit {
  let [from, kept] = [0, 0];
  while (from < before.length && before[from] === after[from]) from++;
  while (from + kept < Math.min(before.length, after.length) && before.at(-kept - 1) === after.at(-kept - 1)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** Returns a text with the changes of two later versions. Whatever either inserted is kept. */
export function merge(base: string, first: string, second: string): string {
  const changesTo = (text: string) => ChangeSet.of(difference(base, text), base.length);
  return changesTo(second)
    .map(changesTo(first))
    .apply(Text.of(first.split("\n")))
    .toString();
}
