// The choices above a file's text, which settle how it is read: what the command's --encoding, --empty, --hole and --header do.
import { byId } from "./dom";
import { current, isLisp, isProse, open, watchers } from "./editor";
import { bytesOf, save, textOf } from "./store";
import { decode, encode } from "./text";

/** The server reads these too. */
export const choicesOf = (name: string): string => `.gridlisp/choices/${name}`;

const marks = byId<HTMLFormElement>("marks");
const encoding = byId<HTMLSelectElement>("encoding");
const decoded = () => decode(bytesOf(current) ?? encode(""), encoding.value);

function preview(): void {
  const text = decoded();
  byId("preview").textContent = text?.slice(0, 5000) ?? "It is not text in that encoding.";
  byId<HTMLButtonElement>("convert").disabled = text === undefined;
}

encoding.onchange = preview;
byId("convert").onclick = () => save({ name: current, bytes: encode(decoded() ?? "") });
marks.onsubmit = (event) => event.preventDefault();
marks.oninput = () => {
  save({ name: choicesOf(current), bytes: encode(JSON.stringify(Object.fromEntries(new FormData(marks)))) });
  open(current);
};

watchers.push((update) => {
  if (update) return;
  byId("undecoded").hidden = !byId("editor").hidden || !byId("image").hidden;
  if (!byId("undecoded").hidden) preview();
  marks.hidden = isLisp(current) || isProse(current) || byId("editor").hidden;
  const chosen: Record<string, string> = JSON.parse(textOf(choicesOf(current)) || "{}");
  for (const field of marks.elements as Iterable<HTMLInputElement>) field.value = chosen[field.name] ?? "";
});
