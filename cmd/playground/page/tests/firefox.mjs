// Playwright drives only its own builds of Firefox reliably. Puppeteer drives an ordinary one, through WebDriver BiDi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { address, patience, program, until } from "./harness.mjs";

test("in Firefox: a first visit, Run, Stop, a reload and marking", async (t) => {
  const executablePath = program("FIREFOX", "firefox-esr", "firefox");
  const firefox = await launch({ browser: "firefox", executablePath, timeout: patience });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(patience);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault));
  const sees = (selector, wanted) => until(() => page.$eval(selector, (element) => element.textContent), wanted);

  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(address);
  await sees("#transcript", /Row 3 is.*step \d+ of/s);
  await sees("#status", /can be solved/);
  await page.focus("#editor .cm-content");
  await page.keyboard.type('(format t "~r" 99) (loop) ');
  await page.click("#run");
  await sees("#transcript", /ninety-nine/);
  await page.click("#stop");
  await sees("#transcript", /Stopped at examples\/tour.lisp:1/);
  await page.reload();
  await sees("#editor .cm-line", /^\(format t "~r" 99\) \(loop\) ;;;/);
  await sees("#prompt", "> ");

  await page.click("[popovertarget=files]");
  await page.locator("#examples ::-p-text(macro-assignment/assignment.lisp)").click();
  await page.locator("#other").click();
  await sees("#name", "examples/macro-assignment/assignment-answer.lisp");
  await page.keyboard.type("(defmacro unless (test &body body) `(if ,test nil (progn ,@body))) ");
  await page.locator("#mark").click();
  await sees("#transcript", /own-unless: 2 of 2.*Marks: 2 of 10/s);
  assert.deepEqual(faults, []);
});
