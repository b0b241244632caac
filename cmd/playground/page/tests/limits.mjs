import assert from "node:assert/strict";
import { test } from "node:test";
import { inTab, until } from "./harness.mjs";

test(
  "Stop ends any endless program and keeps the definitions, and the editor works meanwhile",
  inTab(async (tab) => {
    await tab.enter("(defun spin () (spin))");
    await tab.enter("(defvar *kept* 12345)");
    const endless = [
      "(loop)",
      "(spin)",
      "(loop (print 1))",
      "(loop (show *puzzle*))",
      "(sleep 1000)",
      "(read-line)",
      "(loop (generate-grid 30 30))",
    ];
    for (const [i, form] of endless.entries()) {
      await tab.enter(form);
      await tab.mode(form === "(read-line)" ? "reading" : "running");
      await tab.open(`${i}.lisp`, `(when ${i})`);
      await tab.sees("#editor .number", String(i));
      await tab.click("Stop");
      await tab.prints(/Stopped\. Your definitions are kept\.$/);
      await tab.enter(`(+ *kept* ${i})`);
      await tab.prints(new RegExp(`${12345 + i}$`));
    }
  }),
);

test(
  "runaway recursion and memory are Lisp errors",
  inTab(async (tab) => {
    const runaways = [
      ["(labels ((f (n) (1+ (f n)))) (f 0))", /stack is exhausted/],
      ["(labels ((f (n) (car (mapcar #'f (list n))))) (f 0))", /stack is exhausted/],
      ["(let (x) (dotimes (i 200000) (setf x (list x))) (copy-tree x))", /nested more than/],
      ["(progn (defmacro m () '(list (m))) (eval '(m)))", /nested more than/],
      ["(length (loop collect (make-string 1000000)))", /out of memory/],
    ];
    for (const [form, message] of runaways) {
      await tab.click("Clear");
      await tab.enter(form);
      await tab.prints(/error|<input|died/);
      assert.match(await tab.text("#transcript"), message);
    }
    await tab.enter("(length *puzzle*)");
    await tab.prints(/2$/);
  }),
);

test(
  "if the worker dies the page says so, starts another and loses no text",
  inTab(async (tab) => {
    await tab.open("work.lisp", "(* 6 7)");
    await tab.enter("(loop)");
    await tab.mode("running");
    const [worker] = tab.page.workers();
    worker.evaluate(() => reportError(new RangeError("a test"))).catch(() => {});
    await tab.prints(/died, so another has started/);
    await until(() => tab.page.workers().some((other) => other !== worker));
    await tab.mode("ready");
    await tab.click("Run");
    await tab.prints(/42$/);
    await tab.enter("(quit)");
    await tab.prints(/new session/);
  }),
);
