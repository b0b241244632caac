import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { inTab, until } from "./harness.mjs";

const example = (name) => readFile(new URL(`../../../../examples/${name}`, import.meta.url), "utf8");

test(
  "a level is drawn, painted, played and raced once its game has been run",
  inTab(async (tab) => {
    await tab.open("sokoban.lisp", await example("sokoban.lisp"));
    await tab.open("mine.xsb", "; Mine\n#######\n#@ $ .#\n#     #\n#######\n");
    await tab.enter('(load "sokoban")');
    await tab.says(/solved in 3 actions/);
    await tab.tool("Wall");
    await tab.drag([1, 2], [5, 2]);
    await tab.holds(/\.#\n#######\n#######/);
    await tab.tool("Play");
    await tab.drag([3, 1]);
    await tab.says(/Actions: 2/);
    await tab.press("ArrowRight");
    await tab.says(/You won in 3 actions/);
    await tab.click("Compare searches");
    await tab.prints(/bfs: \d+ expanded, cost 3/);
  }),
);

test(
  "a map keeps its tools when its shore is cleared, and can be enlarged",
  inTab(async (tab) => {
    await tab.open("orchard.txt", await example("maps/orchard.txt"));
    await tab.tool("Water");
    await tab.drag([18, 1]);
    await tab.holds(/~~\.\n/);
    await tab.tool("Bush");
    await tab.click("Enlarge");
    await until(
      async () => (await tab.page.locator("#board").boundingBox()).width > 0.75 * tab.page.viewportSize().width,
    );
    await tab.drag([6, 1]);
    await tab.holds(/~ a \* B/);
  }),
);
