// Small helpers for the page. Text goes in only as text nodes.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", onclick, className }, label);
}

/** Replaces some controls, and leaves the keyboard's focus where it was among them. */
export function refill(parent: HTMLElement, children: HTMLElement[]): void {
  const markup = (elements: Iterable<Element>) => [...elements].map((element) => element.outerHTML).join();
  if (markup(parent.children) === markup(children)) return;
  const focused = [...parent.children].indexOf(document.activeElement as Element);
  parent.replaceChildren(...children);
  children[focused]?.focus();
}

export function notify(...message: (Node | string)[]): void {
  byId("notice").hidden = message.length === 0;
  byId("notice").firstElementChild?.replaceChildren(...message);
}

export function download(name: string, bytes: BlobPart): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name.replace(/.*\//, "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
export const toBase64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** Returns a function that starts the task or, if that is under way, has it done once more afterwards. */
export function latestOnly(task: () => Promise<void>): () => void {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    try {
      for (running = true; wanted; await task()) wanted = false;
    } finally {
      running = false;
    }
  };
}
