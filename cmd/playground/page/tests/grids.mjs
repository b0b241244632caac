import assert from "node:assert/strict";
import { test } from "node:test";
import { inTab, until } from "./harness.mjs";

const small = "'((0)\n  ((1 0 1) ; top\n   (2 0 2)))";
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function openGrid(tab, text = small) {
  await tab.open("grid.lisp", text);
  await until(tab.picture, /3 by 2 cells/);
}

test(
  "the picture follows the cursor and the text",
  inTab(async (tab) => {
    await tab.page.locator("#editor .cm-line", { hasText: "k~" }).click();
    await tab.sees("#panel-title", "*island*");
    await tab.says(/solved in \d+ actions/);
    await openGrid(tab);
    await tab.press("Control+End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Backspace");
    await tab.says(/row 2/);
    await tab.keys.type("7");
    await until(tab.picture, />7<\/text>/);
    await tab.sees("#editor .cell", "7");
  }),
);

test(
  "each tool changes the list, and a whole drag is undone at once",
  inTab(async (tab) => {
    await openGrid(tab);
    await tab.drag([0, 0], [1, 0], [1, 1]);
    await tab.holds("'((0)\n  ((0 0 1) ; top\n   (2 1 2)))");
    await tab.says(/No solution/);
    await tab.click("Undo edit");
    await tab.holds(small);
    await tab.drag([1, 0]);
    await tab.says(/3/);
    await tab.drag([1, 1]);
    await tab.holds(/\(1 3 1\) ; top\n {3}\(2 3 2\)/);
    await tab.press("Control+z", "Control+z");
    await tab.holds(small);
    await tab.tool("Bridge");
    await tab.drag([1, 0]);
    await tab.holds("'((0 -1)\n  (( 1 -1  1) ; top\n   ( 2  0  2)))");
    await tab.tool("Hole");
    await tab.drag([1, 0]);
    await tab.holds(/\( 1 -2 {2}1\).*\n {2}:hole -2\)$/s);
    await tab.tool("Wall");
    await tab.drag([0.4, 1]);
    await tab.holds(/:walls \(\(\(0 1\) \(1 1\)\)\)\)$/);
  }),
);

test(
  "a grid is played by mouse, with hints",
  inTab(async (tab) => {
    await openGrid(tab);
    await tab.tool("Play");
    await tab.drag([0, 0], [1, 0], [1, 1]);
    await tab.click("Hint");
    await tab.says(/colour 1 is wrong/);
    await tab.drag([0, 0], [2, 0]);
    await tab.says(/Joined: 1 of 2/);
    await tab.click("Hint");
    await tab.click("Hint");
    await tab.says(/You solved it!/);
    assert.equal(await tab.code(), small);
  }),
);

test(
  "a grid is edited and played by keyboard alone",
  inTab(async (tab) => {
    await openGrid(tab);
    const tabTo = (key, wanted) =>
      until(async () => {
        await tab.press(key);
        return tab.page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
      }, wanted);
    await tabTo("Tab", "board");
    await tab.press("ArrowRight", "ArrowRight", "Enter");
    await tab.holds(/\(1 3 1\)/);
    await tab.press("Enter");
    await tab.holds(small);
    await tab.says(/can be solved/);
    await tabTo("Shift+Tab", "Play");
    await tab.press("Enter");
    await tab.says(/Joined: 0/);
    await tabTo("Tab", "board");
    await tab.press("Enter", "ArrowRight", "ArrowRight", "ArrowDown", "Enter", "ArrowLeft", "ArrowLeft");
    await tab.says(/You solved it!/);
  }),
);

test(
  "on a phone, a grid and a map are played by touch, and nothing is too wide",
  inTab(async (tab, _, context) => {
    await openGrid(tab);
    await tab.tool("Play");
    const device = await context.newCDPSession(tab.page);
    for (const row of [0, 1]) {
      for (const [type, column] of [
        ["touchStart", 0],
        ["touchMove", 1],
        ["touchMove", 2],
      ]) {
        const [x, y] = await tab.at(column, row);
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await tab.says(/You solved it!/);

    await tab.open("map.txt", "~~~~~~~\n~>a  g~\n~~~~~~~\n");
    await tab.tool("Bush");
    await tab.page.touchscreen.tap(...(await tab.at(4, 1)));
    await tab.holds(/~>a Bg~/);
    await tab.tool("Play");
    for (const column of [4, 5, 1]) await tab.page.touchscreen.tap(...(await tab.at(column, 1)));
    await tab.says(/You won/);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
    await tab.menu("Lessons", "2. A grid is a list");
    await until(async () => (await tab.page.locator("#entry").boundingBox()).y < 740);
  }, phone),
);
