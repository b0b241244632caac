// What the page does depends on whether a program is running, reading or paused, and on which file and interpreter are meant.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inTab, until } from "./harness.mjs";

const focused = (tab) =>
  tab.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

test(
  "a paused program is marked and stepped, gives its value, and gives way to Run",
  inTab(async (tab) => {
    const program = (n) => `(defparameter *n* ${n})\n(defun f (n)\n  (break)\n  (list (+ n 1) (- n 1)))\n(f *n*)`;
    await tab.open("a.lisp", program(5));
    await tab.click("Run");
    await tab.sees("#editor .cm-line:has(.paused)", "  (break)");
    await tab.button(":step").focus();
    for (const remarks of [2, 3]) {
      await tab.press("Enter");
      await until(() => tab.page.locator(".remark").count(), remarks);
      await tab.mode("paused");
    }
    await tab.sees("#editor .cm-line:has(.paused)", /list/);
    assert.equal(await tab.page.locator(".failure").count(), 0);
    await tab.page.locator("#editor .cm-content").fill(program(50));
    await tab.click("Run");
    await until(() => tab.page.locator(".remark").count(), 4);
    await tab.click(":continue");
    await tab.prints(/\(51 49\)$/);
    await tab.mode("ready");
    await tab.enter("(list *n*)");
    await tab.prints(/\(50\)$/);
  }),
);

test(
  "only the prompt answers READ-LINE, and nothing typed goes astray",
  inTab(async (tab) => {
    await tab.open("a.lisp", "(progn (break) (list (read-line)))");
    await tab.click("Run");
    await tab.button(":continue").dblclick();
    await tab.mode("reading");
    await tab.page.locator("#editor .cm-content").focus();
    await tab.press("Shift+Enter");
    await tab.prints(/waiting for input/);
    await tab.enter("mine");
    await tab.prints(/\("mine"\)$/);

    await tab.page.getByLabel("Debug").check();
    await tab.enter('(progn (loop until (probe-file "go.lisp") do (sleep 0.02)) (read-line))');
    await tab.mode("running");
    await tab.page.locator("#editor .cm-content").focus();
    await tab.keys.type("wor");
    const bytes = { name: "go.lisp", mimeType: "text/plain", buffer: Buffer.from("") };
    await tab.page.setInputFiles("#chooser", bytes);
    await tab.mode("reading");
    assert.equal(await focused(tab), "The text of go.lisp");
    await tab.click("Stop");
    await tab.mode("ready");

    await tab.enter("(loop)");
    await tab.enter("(typed meanwhile)");
    await tab.click("Stop");
    await tab.sees("#input .cm-content", "(typed meanwhile)");
  }),
);

test(
  "a picture is downloaded as it is shown, and never stands for another",
  inTab(
    async (tab) => {
      await tab.enter("(defconstant p 3)");
      await tab.click("Compare searches");
      const figure = tab.page.locator("figure").first();
      const download = (format) => tab.downloaded(() => figure.getByText(format).click());
      const last = await download("PNG");
      await figure.getByRole("slider").fill("5");
      await tab.sees("figure output", /\b5\b/);
      assert.notDeepEqual(await download("PNG"), last);
      await until(() => tab.picture("figure img"), `data:image/svg+xml,${await download("SVG")}`);
      await tab.click("Restart");
      await tab.enter("(dotimes (i 9) (show (read1)))");
      await until(() => tab.page.locator("figure").count(), 10);
      await figure.getByRole("slider").fill("2");
      await tab.sees("#notice", /no longer kept/);
    },
    { reducedMotion: "reduce" },
  ),
);

test(
  "Run and LOAD mean the file as it now is",
  inTab(async (tab) => {
    const pack = Array.from({ length: 900 }, () => "A.A\nB.B\n").join("\n");
    await tab.open("pack.txt", pack);
    await tab.click("Run");
    await tab.prints(/^> \(solve .*"pack.txt".*:SOLVED/s);
    await tab.open("homework1", "(list :home\n  :work)");
    await tab.click("Run");
    await tab.prints(/\(:HOME :WORK\)$/);
    await tab.menu("Files", "flow-grid-examples.lisp");
    await tab.keys.insertText("(defvar *edited* :yes)\n");
    await tab.enter('(progn (load "flow-grid-examples") *edited*)');
    await tab.prints(/:YES$/);
    await tab.menu("Files", "assignment/handed-in/complete/main.lisp");
    await tab.click("Run");
    await tab.prints(/main.lisp"\)/);
    await tab.enter("(+ 1000 1)");
    await tab.prints(/1001$/);
    assert.equal(await tab.page.locator(".failure").count(), 0);
  }),
);

test(
  "the page offers the choices that flags settle",
  inTab(async (tab) => {
    await tab.open("accents.csv", Buffer.from("é,,é\nè,,è\n", "latin1"));
    await tab.sees("#preview", "é,,é\nè,,è\n");
    await tab.page.getByLabel("Encoding").selectOption("windows-1251");
    await tab.sees("#preview", /й/);
    await tab.page.getByLabel("Encoding").selectOption("windows-1252");
    await tab.click("Convert to UTF-8");
    await until(tab.picture, /3 by 2 cells/);
    await tab.click("Run");
    await tab.prints(/:SOLVED/);

    await tab.click("Clear");
    await tab.open("marks.txt", "AqqA\nBqqB\n");
    await tab.says(/say q in the file's empty field/);
    await tab.page.getByLabel("Empty").fill("q");
    await until(tab.picture, /4 by 2 cells/);
    await tab.reload();
    await tab.click("Run");
    await tab.prints(/:empty "q".*:SOLVED/s);
  }),
);

test(
  "a lesson goes on after a reload, and Run is no answer to it",
  inTab(async (tab) => {
    await tab.open("a.lisp", "(list :ran)");
    await tab.menu("Lessons", "2. A grid is a list");
    for (const next of ["2.2> ", "2.3> "]) {
      await tab.click(":skip");
      await tab.sees("#prompt", next);
    }
    await tab.click("Run");
    await tab.prints(/\(:RAN\)$/);
    await tab.mode("ready");
    assert.match(await tab.text("#transcript"), /\(:RAN\)$/);
    await tab.reload();
    await tab.sees("#prompt", "2.3> ");
    assert.doesNotMatch(await tab.text("#transcript"), /An answer was/);
  }),
);

test(
  "in a narrow window, notices, results and a new file are in view, and a table's rows do not wrap",
  inTab(async (tab) => {
    const isInView = async (selector) => {
      const { y } = await tab.page.locator(selector).last().boundingBox();
      return y >= 0 && y < 700;
    };
    for (const width of [900, 375]) {
      await tab.page.setViewportSize({ width, height: 700 });
      await tab.open(`${width}.lisp`, `(format t "~&1  bfs  solved~70t${width}~%") '((0) ((1 0 1)))`);
      await until(() => isInView("#name"));
      await until(tab.picture, /3 by 1 cells/);
      await tab.press("Shift+Enter");
      await tab.prints(new RegExp(`solved +${width}`));
      await until(() => isInView("#transcript .table"));
      assert.ok((await tab.page.locator(".table").last().boundingBox()).height < 25);
      await tab.click("Share");
      await until(() => isInView("#notice input"));
      assert.ok((await tab.page.getByLabel("Link").boundingBox()).width > 200);
      await tab.click("Dismiss");
    }
  }),
);
