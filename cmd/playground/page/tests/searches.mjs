import assert from "node:assert/strict";
import { test } from "node:test";
import { inTab, until } from "./harness.mjs";

test(
  "two searches are played side by side, paused, moved by the slider and enlarged",
  inTab(
    async (tab) => {
      await tab.enter("(defstrategy mine (problem) (best-first problem #'node-cost))");
      await tab.page.locator("#editor .cm-line", { hasText: "k~" }).click();
      await tab.sees("#panel-title", "*island*");
      await tab.page.getByLabel("First strategy").selectOption("'mine");
      await tab.click("Compare searches");
      const end = await tab.sees("figure output", /mine.*\d+.*astar.*\d+/is);
      const whole = await tab.picture("figure img");
      const slider = tab.page.getByRole("slider");
      await slider.fill("3");
      await tab.sees("figure output", /mine\D+3\b.*astar\D+3\b/is);
      assert.notEqual(await tab.picture("figure img"), whole);

      await tab.page.clock.install();
      await tab.page.clock.pauseAt(Date.now() + 3_600_000);
      const press = (name) => tab.button(name).dispatchEvent("click");
      await press("Play");
      await tab.page.clock.runFor(1000);
      await press("Pause");
      const reached = Number(await slider.inputValue());
      await tab.page.clock.runFor(1000);
      assert.ok(reached > 3 && reached === Number(await slider.inputValue()));
      await press("Play");
      await tab.page.clock.fastForward(60_000);
      await tab.sees("figure output", end);
      await tab.page.clock.resume();

      await tab.click("Enlarge");
      await until(async () => (await tab.page.locator("figure img").boundingBox()).width > 1200);
      await tab.press("Escape");
      await tab.button("Enlarge").waitFor();
    },
    { reducedMotion: "reduce" },
  ),
);
