// A link carries a file in its fragment, which no host is sent: #v=1&name=NAME&code=CODE.
import { byId, fromBase64, make, notify, toBase64 } from "./dom";
import { current, open } from "./editor";
import type { Bytes } from "./protocol";
import { bytesOf, nameFor, save } from "./store";

const mostBytes = 1 << 20;

async function through(stream: CompressionStream | DecompressionStream, bytes: Bytes): Promise<Bytes> {
  let size = 0;
  const limit = new TransformStream<Bytes, Bytes>({
    transform(part, output) {
      size += part.length;
      if (size > mostBytes) throw new RangeError("too large");
      output.enqueue(part);
    },
  });
  const result = new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(limit);
  return new Uint8Array(await new Response(result).arrayBuffer());
}

byId("share").onclick = async () => {
  const bytes = bytesOf(current) ?? new Uint8Array();
  if (bytes.length > mostBytes * 0.99) return notify("A link holds less than 1 MB. Download this file instead.");
  const packed = await through(new CompressionStream("deflate"), bytes);
  const code = toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const value = new URL(`#${new URLSearchParams({ v: "1", name: current.replace(/.*\//, ""), code })}`, location.href)
    .href;
  const field = make("input", { readOnly: true, value, ariaLabel: "Link" });
  notify("This link carries the file:", field);
  field.select();
  navigator.clipboard?.writeText(value).then(
    () => field.after("Copied."),
    () => {}, // it is selected, to be copied by hand
  );
};

/** Opens the file in the address, if there is one, under a name that none of the visitor's own has. */
export async function openLink(): Promise<boolean> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const code = fields.get("code") ?? "";
  if (!fields.has("v") && !code) return false;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    if (fields.get("v") !== "1" || !code) throw new RangeError("not a whole link");
    const packed = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = await through(new DecompressionStream("deflate"), packed);
    const wanted = (fields.get("name") ?? "program.lisp").replace(/^shared-/, "").replace(/[^\p{L}\p{N}.-]+/gu, "-");
    const name = nameFor(`shared-${wanted.slice(-60)}`, bytes);
    save({ name, bytes });
    open(name);
    notify(`The link's program is now ${name}. It has not been run.`);
    return true;
  } catch {
    notify("That link is cut short, too large, or from a newer playground, so nothing was opened.");
    return false;
  }
}

addEventListener("hashchange", openLink);
