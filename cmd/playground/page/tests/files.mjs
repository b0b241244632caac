import assert from "node:assert/strict";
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
    for (const bad of [link.slice(0, -9), linkTo("big.lisp", " ".repeat(2 << 20))]) {
      await tab.page.goto(bad);
      await tab.sees("#notice", /nothing was opened/);
      await tab.click("Dismiss");
    }
  }),
);

/** Fills the storage as a release would have, before the page first opens it. */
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
            records.put({ name, bytes: new TextEncoder().encode(text) });
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [version, files],
  );
}

test("storage and links of version 1 open whole", () =>
  asVisitor({}, async (visit, context) => {
    await store(context, 1, {
      "old.lisp": "(old)",
      ".gridlisp/opened": "old.lisp",
      ".gridlisp/history": "(first)\0(last)",
      ".gridlisp/lessons.json": '{"version":1,"finished":["grids"]}',
    });
    const tab = await visit();
    await tab.holds("(old)");
    await tab.sees("#lessons .done", /A grid is a list/);
    await tab.page.locator("#input .cm-content").focus();
    await tab.press("ArrowUp", "ArrowUp");
    await tab.sees("#input .cm-content", "(first)");
    await tab.page.goto(linkTo("x.lisp", "(linked)"));
    await tab.holds("(linked)");
  }));

test("storage of a later version is left alone, with a warning", () =>
  asVisitor({}, async (visit, context) => {
    await store(context, 2, { "new.lisp": "(new)" });
    const tab = await visit();
    await tab.sees("#notice", /not being saved.*newer playground/);
    await tab.open("other.lisp", "1");
    assert.deepEqual(await tab.stored(), ["new.lisp"]);
  }));
