import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { address, asVisitor, inTab, until } from "./harness.mjs";

const linkTo = (name, text) => `${address}#v=1&name=${name}&code=${deflateSync(text).toString("base64url")}`;

test(
  "files are opened, dropped, loaded, written and downloaded",
  inTab(async (tab) => {
    const wide = Buffer.from('\ufeff(defun word () "é")\r\n', "utf16le");
    await tab.open("word.lisp", wide);
    await tab.holds('(defun word () "é")\n');
    assert.deepEqual(await tab.downloaded(() => tab.menu("Files", "Download")), wide);
    const dataTransfer = await tab.page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(["A.A\nB.B\n"], "rows.txt"));
      return data;
    });
    await tab.page.dispatchEvent("#editor .cm-content", "drop", { dataTransfer });
    await until(tab.picture, /3 by 2 cells/);
    await tab.click("Run");
    await tab.prints(/:SOLVED/);
    assert.equal((await tab.downloaded(() => tab.click("Download as PNG"))).toString("latin1", 1, 4), "PNG");
    assert.equal((await tab.downloaded(() => tab.click("Download as GIF"))).toString("latin1", 0, 3), "GIF");
    await tab.enter('(progn (load "word") (save-grids (load-grids "rows.txt") "saved.lisp") (word))');
    await tab.prints(/"é"$/);
    await tab.enter(`(dolist (how '(:supersede :append))
      (with-open-file (out (ensure-directories-exist "d/log.txt") :direction :output :if-exists how) (print how out)))`);
    await tab.enter(
      '(list (with-open-file (in "d/log.txt") (list (read in) (read in))) (length (directory "*.lisp")))',
    );
    await tab.prints(/\(\(:SUPERSEDE :APPEND\) 2\)$/);
    await tab.reload();
    await tab.menu("Files", "saved.lisp");
    await tab.holds(/defparameter/);
    await tab.sees("#own", "d/log.txtrows.txtsaved.lispword.lisp");
  }),
);

test(
  "a file is made, renamed and deleted, and an example's copy gives way to the example",
  inTab(async (tab) => {
    const answering = (item, answer) => {
      tab.page.once("dialog", (dialog) => dialog.accept(answer));
      return tab.menu("Files", item);
    };
    await tab.drag([1, 0]);
    await tab.sees("#own", "examples/tour.lisp");
    await answering("Delete");
    await tab.holds(/\(R _ _ _ B\)/);
    await answering("New", "fresh");
    await tab.sees("#name", "fresh.lisp");
    await tab.keys.type("12");
    await answering("Rename", "other.lisp");
    await tab.sees("#own", "other.lisp");
    await answering("New", "other.lisp");
    await tab.sees("#notice", /already/);
    await tab.holds("12");
  }),
);

test(
  "work survives a reload, reaches a second tab, and is not replaced unasked",
  inTab(async (tab, visit) => {
    await tab.open("mine.lisp", "1");
    await tab.stored();
    const second = await visit();
    await second.holds("1");
    await tab.keys.type("(list 2) ");
    await second.holds("(list 2) 1");
    await second.page.locator("#editor .cm-content").focus();
    await second.press("End");
    await second.keys.type("3");
    await tab.holds("(list 2) 13");
    await second.stored();
    await tab.reload();
    await tab.holds("(list 2) 13");
    await tab.page.setInputFiles("#chooser", { name: "mine.lisp", mimeType: "text/plain", buffer: Buffer.from("4") });
    await second.sees("#own", "mine-2.lispmine.lisp");
    await second.holds("(list 2) 13");
  }),
);

test(
  "a link carries a program, which neither runs nor replaces the visitor's own",
  inTab(async (tab, visit) => {
    const program = '(princ (string-upcase "héllo"))';
    await tab.open("shared-a.lisp", program);
    await tab.click("Share");
    const link = await tab.page.getByLabel("Link").inputValue();
    await tab.press("Escape");
    await tab.page.locator("#editor .cm-content").focus();
    await tab.keys.type("; mine ");
    await tab.stored();
    const other = await visit(link);
    await other.sees("#name", "shared-a-2.lisp");
    await other.holds(program);
    await other.enter("(+ 1 1)");
    await other.prints("> (+ 1 1)2");
    await other.reload();
    await other.click("Run");
    await other.prints(/^> \(load "shared-a-2.lisp"\)HÉLLO/);
    await tab.holds(`; mine ${program}`);
    for (const bad of [link.slice(0, -9), link.replace(/&code.*/, ""), linkTo("big.lisp", " ".repeat(2 << 20))]) {
      await tab.page.goto(bad);
      await tab.sees("#notice", /nothing was opened/);
      await tab.click("Dismiss");
    }
  }),
);

/** Fills the storage as a release would have, before the page first opens it. The files are in base 64. */
async function store(context, version, files) {
  const page = await context.newPage();
  await page.goto(`${address}icon.svg`);
  await page.evaluate(
    ([version, files]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("gridlisp", version);
        opening.onupgradeneeded = () => {
          const records = opening.result.createObjectStore("files", { keyPath: "name" });
          for (const [name, text] of Object.entries(files))
            records.put({ name, bytes: Uint8Array.from(atob(text), (char) => char.charCodeAt(0)) });
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [version, files],
  );
}

// released.json is a copy of what the page of 1.0.0 stored, and of a link that it made. It must never change.
test("the storage and a link that the release wrote open whole", () =>
  asVisitor({}, async (visit, context) => {
    const { link, records } = JSON.parse(readFileSync(new URL("released.json", import.meta.url)));
    const program = '(princ "😀 >>>???")\n';
    await store(context, 1, records);
    const tab = await visit();
    await tab.holds(program);
    await tab.sees("#lessons .done", /A grid is a list/);
    await tab.page.locator("#input .cm-content").focus();
    await tab.press("ArrowUp", "ArrowUp");
    await tab.sees("#input .cm-content", /with-open-file/);
    for (const name of Object.keys(records).filter((name) => !name.startsWith("."))) {
      await tab.menu("Files", name);
      assert.equal((await tab.downloaded(() => tab.menu("Files", "Download"))).toString("base64"), records[name]);
    }
    await tab.page.goto(address + link);
    await tab.sees("#name", "shared-größe.lisp");
    await tab.holds(program);
  }));

test("storage of a later version is left alone, with a warning", () =>
  asVisitor({}, async (visit, context) => {
    await store(context, 2, { "new.lisp": btoa("(new)") });
    const tab = await visit();
    await tab.sees("#unsaved", /not being saved.*newer playground/);
    await tab.open("other.lisp", "1");
    await tab.page.goto(linkTo("x.lisp", "(linked)"));
    await tab.sees("#notice", /link's program/);
    assert.ok(await tab.page.locator("#unsaved").isVisible());
    assert.deepEqual(await tab.names(), ["new.lisp"]);
  }));
