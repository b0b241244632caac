// What has been entered, printed and drawn.
import { button, byId, make } from "./dom";
import { goTo } from "./editor";
import { on } from "./interpreter";
import { figure } from "./picture";
import type { Events } from "./protocol";
import { ownFiles, shipped } from "./store";

const log = byId("transcript");
/** Older output is dropped, so that a program that prints for ever slows nothing. */
const most = { blocks: 1000, figures: 40, lines: 5000, characters: 300_000 };
const figures = log.getElementsByTagName("figure");
const total = { lines: 0, characters: 0 };
let isFollowing = true;
/** The block that holds an unfinished line of output. */
let openLine: HTMLElement | undefined;

/** Only text is counted, since a figure's changes as it plays. */
function account({ tagName, textContent }: Element, sign: 1 | -1): void {
  if (tagName === "FIGURE") return;
  total.lines += sign * textContent.split("\n").length;
  total.characters += sign * textContent.length;
}

const isTooLong = () => total.lines > most.lines || total.characters > most.characters;
const isTooMany = () => log.childElementCount > most.blocks || figures.length > most.figures;

function add(block: HTMLElement): void {
  openLine = undefined;
  log.append(block);
  account(block, 1);
  while ((isTooLong() || isTooMany()) && log.firstElementChild && log.firstElementChild !== block) {
    account(log.firstElementChild, -1);
    log.firstElementChild.remove();
    log.classList.add("trimmed");
  }
  follow();
}

let frame = 0;
function follow(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    if (isFollowing) log.scrollTop = log.scrollHeight;
  });
}

/** Turns each "file:line:column" in a text into a way there. */
function withPlaces(text: string): (Node | string)[] {
  const names = [...ownFiles(), ...shipped.keys()].map((name) => name.replace(/[^\w]/g, "\\$&"));
  const place = new RegExp(`(?<![^\\s(])(${names.join("|")}):(\\d+):(\\d+)`, "g");
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const { 0: label, 1: name = "", 2: line, 3: column, index } of text.matchAll(place)) {
    const link = button(label, () => goTo(name, Number(line), Number(column)), "place");
    parts.push(text.slice(done, index), link);
    done = index + label.length;
  }
  return [...parts, text.slice(done)];
}

on("print", ({ style, text }) => {
  if (style === "value" || style === "note")
    return add(make("pre", { className: style }, ...(style === "note" ? withPlaces(text) : [text])));
  const isLong = (openLine?.textContent.length ?? 0) > 20_000;
  const block = openLine && !isLong ? openLine : make("pre", {});
  if (block === openLine) account(block, -1);
  // A line whose words are set in columns is a table's row, which must not wrap.
  for (const [i, part] of text.split(/^((?:(?=.*\S {2,}\S).{0,200}\n)+)/m).entries()) {
    const className = i % 2 ? `${style} table` : style;
    if (part) block.append(make("span", { className }, ...(/:\d+:\d/.test(part) ? withPlaces(part) : [part])));
  }
  add(block);
  if (!text.endsWith("\n")) openLine = block;
});

on("entry", ({ prompt, text, spans }) => {
  const code = make("span", {});
  let done = 0;
  for (const span of spans) {
    code.append(text.slice(done, span.from), make("span", { className: span.class }, text.slice(span.from, span.to)));
    done = span.to;
  }
  code.append(text.slice(done));
  isFollowing = true;
  add(make("pre", { className: "entry" }, make("b", {}, prompt), code));
});

function addFailure({ style, heading, details, hint }: Events["failure"]): void {
  const advice = make("span", { className: "advice" }, hint && `hint: ${hint}`);
  const calls = withPlaces(details && `${details}\n`);
  add(make("pre", { className: style }, make("strong", {}, ...withPlaces(heading)), "\n", ...calls, advice));
}
on("failure", addFailure);

on("marks", ({ score, max_score, output, tests, leaderboard = [] }) => {
  if (output) addFailure({ style: "remark", heading: "While it loaded", details: output, hint: "" });
  for (const { name, score, max_score, status, output = "" } of tests) {
    const heading = `${name}: ${score} of ${max_score}`;
    const hint = /time limit/.test(output) ? "the gridlisp command is about five times as fast as this page" : "";
    if (status === "passed") add(make("pre", { className: "string" }, `${heading} ✓`));
    else addFailure({ style: "failure", heading, details: output, hint });
  }
  const figures = leaderboard.map(({ name, value }) => `, ${name} ${value}`);
  add(make("pre", { className: "entry" }, make("strong", {}, `Marks: ${score} of ${max_score}`), ...figures));
});

on("picture", (scene) => add(figure(scene)));
on("restarted", (reason) => add(make("pre", { className: "note" }, reason)));

// Only a scroll upward is surely the visitor's own.
let lastTop = 0;
log.onscroll = () => {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  isFollowing = isAtEnd || (isFollowing && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
};
log.addEventListener("load", follow, true); // a picture has found its size
new ResizeObserver(follow).observe(log);

byId("clear").onclick = () => {
  log.replaceChildren();
  log.classList.remove("trimmed");
  total.lines = total.characters = 0;
  openLine = undefined;
};
