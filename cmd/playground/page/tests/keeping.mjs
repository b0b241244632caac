// No work is lost.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { address, asVisitor, inTab, until } from "./harness.mjs";

const typeIn = async (tab, key, text) => {
  await tab.page.locator("#editor .cm-content").focus();
  await tab.press(key);
  await tab.keys.type(text);
};

test(
  "files are edited, listed and downloaded without the interpreter",
  inTab(async (tab, _, context) => {
    await tab.open("mine.lisp", "(mine)");
    await tab.menu("Files", "water-jugs.lisp");
    await tab.stored();
    await context.route(/gridlisp\.bin/, (route) => route.abort());
    await tab.page.reload();
    await tab.sees("#notice", /could not be downloaded/);
    await typeIn(tab, "Control+Home", "typed");
    await tab.sees("#own", "examples/water-jugs.lispmine.lisp");
    assert.match(String(await tab.downloaded(() => tab.menu("Files", "Download"))), /^typed;/);
  }),
);

test(
  "two tabs keep each other's typing, and each other's new files",
  inTab(async (tab, visit) => {
    await tab.open("both.txt", "-\n-");
    await tab.stored();
    const other = await visit();
    await Promise.all([typeIn(tab, "Control+Home", "abcdefghij"), typeIn(other, "Control+End", "0123456789")]);
    for (const each of [tab, other]) await each.holds("abcdefghij-\n-0123456789");
    await tab.press(...Array(10).fill("Control+z"));
    for (const each of [tab, other]) await each.holds("-\n-0123456789");

    await tab.click("Files");
    const [box, asking] = [tab.page.waitForEvent("dialog"), tab.click("New")];
    await box;
    await other.open("late.lisp", "(late)");
    await other.stored();
    await (await box).accept("late.lisp");
    await asking;
    await tab.sees("#notice", /already/);
    await other.reload();
    await other.holds("(late)");

    await typeIn(tab, "Control+a", "");
    await tab.press("Delete");
    await tab.menu("Files", "late.lisp");
    await tab.menu("Files", "both.txt");
    await tab.press("Control+z");
    await tab.holds("-\n-0123456789");
  }),
);

test("all files are downloaded at once, and brought back in another browser", async () => {
  const binary = randomBytes(100);
  let buffer;
  await inTab(async (tab) => {
    await tab.open("é.lisp", "(first)");
    await tab.open("data.bin", binary);
    await tab.enter(`(with-open-file (out (ensure-directories-exist ".gridlisp/lessons.json") :direction :output)
      (write-string "{\\"version\\":1,\\"finished\\":[\\"grids\\"]}" out))`);
    await tab.sees("#lessons .done", /A grid/);
    buffer = await tab.downloaded(() => tab.menu("Files", "Download all"));
  })();
  await inTab(async (tab) => {
    await tab.open("é.lisp", "(second)");
    await tab.page.setInputFiles("#chooser", { name: "all.zip", mimeType: "application/zip", buffer });
    await tab.sees("#own", "data.biné-2.lispé.lisp");
    await tab.sees("#lessons .done", /A grid/);
    await tab.menu("Files", "data.bin");
    assert.deepEqual(await tab.downloaded(() => tab.menu("Files", "Download")), binary);
    await tab.page.setInputFiles("#chooser", {
      name: "cut.zip",
      mimeType: "application/zip",
      buffer: buffer.subarray(0, 99),
    });
    await tab.sees("#notice", /cut.zip cannot be opened/);
  })();
});

for (const isGranted of [false, true]) {
  test(`the browser is asked to keep the files, and ${isGranted ? "agrees" : "refuses"}`, () =>
    asVisitor({}, async (visit, context) => {
      await context.addInitScript((answer) => {
        if (!isSecureContext) return; // the blank page that a tab starts on
        navigator.storage.persist = async () => {
          window.wasAsked = true;
          return answer;
        };
      }, isGranted);
      const tab = await visit();
      await tab.open("a.lisp", "1");
      await until(() => tab.page.evaluate(() => window.wasAsked));
      await until(() => tab.page.locator("#unkept").isHidden(), isGranted);
    }));
}

test("a full storage is reported, loses nothing that it had, and saves again once there is room", () =>
  asVisitor({}, async (visit, context) => {
    const device = await context.newCDPSession(await context.newPage());
    await device.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 3e6 });
    const tab = await visit();
    const isWarned = () => tab.page.locator("#unsaved").isVisible();
    await tab.open("first.bin", randomBytes(2e6));
    await tab.stored();
    const second = randomBytes(2e6);
    await tab.open("second.bin", second);
    await until(isWarned);
    await tab.sees("#cause", /full/);
    assert.deepEqual(await tab.downloaded(() => tab.menu("Files", "Download")), second);
    await tab.menu("Files", "first.bin");
    tab.page.once("dialog", (dialog) => dialog.accept("renamed.bin"));
    await tab.menu("Files", "Rename");
    await tab.sees("#name", "renamed.bin");
    assert.ok((await tab.names()).includes("first.bin"));

    await device.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin });
    tab.page.once("dialog", (dialog) => dialog.accept());
    await tab.menu("Files", "Delete");
    await until(isWarned, false);
    assert.ok((await tab.stored()).includes("second.bin"));
  }));
