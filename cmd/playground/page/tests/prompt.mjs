import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { asVisitor, inTab, site, until } from "./harness.mjs";

test("the download is under 5 MB", () => {
  const sizeOf = (name) => (name.endsWith(".bin") ? Buffer.from : gzipSync)(readFileSync(join(site, name))).length;
  const size = readdirSync(site).reduce((sum, name) => sum + sizeOf(name), 0);
  assert.ok(size < 5e6, `it is ${size} bytes`);
});

test("a first visit shows the text, then progress, then a solved example", () =>
  asVisitor({}, async (visit, context) => {
    let letThrough;
    const held = new Promise((resolve) => {
      letThrough = resolve;
    });
    await context.route(/gridlisp\.bin/, (route) => held.then(() => route.continue()));
    const [opened, arrival] = [context.waitForEvent("page"), visit()];
    await (await opened).getByText("the list is code").waitFor();
    assert.ok(await (await opened).getByRole("progressbar").isVisible());
    letThrough();
    const tab = await arrival;
    await tab.prints(/Row 3 is \(_ Y _ _ _\)/);
    await until(() => tab.picture("figure img"), /<polyline/);
    await tab.says(/can be solved/);
    assert.ok(await tab.page.locator("#progress").isHidden());
  }));

test(
  "the editor colours, matches, indents, completes, documents and warns",
  inTab(async (tab) => {
    await tab.open("a.lisp", '"😀é" ; wide\n');
    await tab.press("Control+End");
    await tab.keys.insertText("(defun f (x)");
    await tab.press("Enter");
    await tab.holds(/\(x\)\n {2}$/);
    await tab.keys.type("(mapca");
    await tab.sees(".cm-tooltip-autocomplete", /^mapcanmapcar$/);
    await tab.press("ArrowDown", "ArrowDown", "Tab");
    await tab.sees("#editor-doc summary", /^\(mapcar function/);
    await tab.keys.insertText(" #'1+ y))");
    await tab.sees("#editor .operator", "defun");
    await tab.sees("#editor .comment", "; wide");
    await tab.sees("#editor .matching", "(");
    await tab.sees("#editor .cm-line:last-child .cm-lintRange", "y");
    await tab.open("b.lisp", "(let ((a 1))\n(if a\n       2\n3))");
    await tab.press("Control+a", "Control+i");
    await tab.holds("(let ((a 1))\n  (if a\n      2\n      3))");
    await tab.press("Shift+Enter");
    await tab.sees("#transcript .value", "2");
  }),
);

test(
  "an error leads to its line, and output stays text",
  inTab(async (tab) => {
    await tab.open("my <b>.lisp", '(princ "<img src=x>")\n(defun f (x)\n  (car x))\n(f 42)');
    await tab.press("Control+Enter");
    await tab.prints(/<img src=x>.*CAR needs a list, but got 42/s);
    assert.equal(await tab.page.locator("#transcript img").count(), 0);
    await tab.page.getByRole("button", { name: "my <b>.lisp:3:3" }).first().click();
    await tab.keys.insertText("!");
    await tab.holds(/\n {2}!\(car x\)/);
    await tab.enter(`(show '(("") (("</text><script>" "" "</text><script>"))))`);
    assert.doesNotMatch(await tab.picture("figure img"), /<script/);
  }),
);

test(
  "the prompt takes several lines, answers READ-LINE, and recalls entries after a reload",
  inTab(async (tab) => {
    await tab.page.locator("#input .cm-content").focus();
    await tab.keys.insertText("(+ 1");
    await tab.press("Enter");
    await tab.sees("#input .cm-line:last-child", "   ");
    await tab.enter("2)");
    await tab.sees("#transcript .value", "3");
    await tab.enter('(progn (princ "Name? ") (reverse (read-line)))');
    await tab.mode("reading");
    await tab.prints(/Name\? $/);
    await tab.enter("(abc");
    await tab.prints(/"cba\("/);
    await tab.enter("(read-line *standard-input* nil :ended)");
    await tab.mode("reading");
    await tab.press("Control+d");
    await tab.prints(/:ENDED/);
    await tab.reload();
    await tab.page.locator("#input .cm-content").focus();
    await tab.press("ArrowUp", "ArrowUp");
    await tab.sees("#input .cm-content", /Name\?/);
  }),
);

test(
  "the debugger pauses at BREAK, looks back at an error, and pauses at Stop if asked",
  inTab(async (tab) => {
    await tab.enter("(defun f (x) (break) (* x 2))");
    await tab.enter("(f 4)");
    await tab.mode("paused");
    await tab.click(":locals");
    await tab.prints(/X = 4/);
    await tab.enter("(setf x 500)");
    await tab.click(":continue");
    await tab.prints(/1000$/);
    await tab.enter("(defun g (y) (list (car y)))");
    await tab.enter("(g 77)");
    await tab.click(":debug");
    await tab.mode("paused");
    await tab.enter("(1+ y)");
    await tab.prints(/78$/);
    await tab.click(":abort");
    await tab.mode("ready");
    await tab.page.getByLabel("Debug").check();
    await tab.enter('(progn (format t "~r" 99) (loop))');
    await tab.prints(/ninety-nine/);
    await tab.click("Stop");
    await tab.mode("paused");
    await tab.click("Stop");
    await tab.mode("ready");
  }),
);

test(
  "a lesson is taught, and its end is remembered by a second tab",
  inTab(async (tab, visit) => {
    await tab.menu("Lessons", "2. A grid is a list");
    await tab.prints(/must fill the grid.*\n {2}\(\(0\).*Take out the other element/s);
    await tab.click(":hint");
    await tab.sees("#transcript .advice", /second element/);
    await tab.enter("(second *grid*)");
    await tab.sees("#prompt", "2.2> ");
    for (const next of ["2.3> ", "2.4> ", "2.5> ", "3.1> "]) {
      await tab.click(":skip");
      await tab.sees("#prompt", next);
    }
    await until(tab.names, /lessons\.json/);
    await (await visit()).sees("#lessons .done", "2. A grid is a list");
    await tab.click(":quit");
    await tab.sees("#prompt", "> ");
    await tab.menu("Files", "water-jugs.lisp");
    await tab.holds(/defun pourings/);
    await tab.click("Run");
    await tab.prints(/load "examples\/water-jugs/);
    await tab.mode("ready");
    assert.equal(await tab.page.locator(".failure").count(), 0);
  }),
);
