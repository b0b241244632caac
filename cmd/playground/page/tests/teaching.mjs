import assert from "node:assert/strict";
import { test } from "node:test";
import { inTab, until } from "./harness.mjs";

const lesson = `'("Doubling"
  (:ask "Give 4." :value 4 :answer "4")
  (:ask "Define TWICE." :check (= (twice 21) 42) :answer "(defun twice (n) (* 2 n))"))`;

test(
  "a file's lesson is taught, goes on after a reload, and has its own progress",
  inTab(async (tab) => {
    await tab.open("calls.lisp", lesson);
    await tab.menu("Lessons", "The lesson in the open file");
    await tab.prints(/Lesson 1 of 1: Doubling/);
    await tab.enter("4");
    await tab.sees("#prompt", "1.2> ");
    await tab.reload();
    await tab.prints(/Define TWICE/);
    await tab.enter("(defun twice (n) (+ n 2))");
    await tab.prints(/\(TWICE 21\) is 23/);
    await tab.enter("(defun twice (n) (+ n n))");
    await tab.prints(/completes lesson 1/);
    await until(tab.names, (names) => names.includes(".gridlisp/courses.json"));
    assert.equal(await tab.page.locator("#lessons .done").count(), 0);

    await tab.open("slip.lisp", lesson.replace(":check", ":chek"));
    await tab.menu("Lessons", "The lesson in the open file");
    await tab.prints(/slip\.lisp:3:3.*no property :CHEK/s);
  }),
);

test(
  "the list at the cursor is expanded a step at a time",
  inTab(async (tab) => {
    await tab.open("inc.lisp", "(defmacro inc (n) `(+ ,n 1))\n(defun f (x) (inc (inc x)))");
    await tab.click("Run");
    await tab.prints(/F$/);
    await tab.page.locator("#editor .cm-content").focus();
    await tab.press("Control+End", "ArrowLeft", "Alt+Enter");
    await tab.prints(/1\. inc\n\(\+ \(inc x\) 1\)\n; 2\. inc\n\(\+ \(\+ x 1\) 1\)\s*$/);
    await tab.press("ArrowLeft", "ArrowLeft");
    await tab.click("Expand");
    await tab.prints(/:steps t\); 1\. inc\n\(\+ x 1\)\s*$/);
  }),
);

test(
  "conses are a picture, and a file's comparison is shown once",
  inTab(async (tab) => {
    await tab.enter(`(draw-cons '("<b>"))`);
    await until(() => tab.picture("#transcript img"), /&lt;b&gt;/);
    await tab.open("race.lisp", `(compare-strategies (parse-board ">g") '(:bfs))`);
    await tab.click("Run");
    await tab.prints(/bfs +solved/);
    await tab.mode("ready");
    assert.doesNotMatch(await tab.text("#transcript"), /:PUZZLE/);
  }),
);
