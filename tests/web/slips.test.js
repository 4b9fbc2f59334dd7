// Nothing counts that was not meant.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds, scratch } from "./command.js";
import { visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/**
 * Presses a button, and then another in the very moment that the answer is on the screen.
 * @param {import("playwright-core").Locator} first
 * @param {string} second its selector
 */
async function pressTwice(first, second) {
  await first.evaluate(async (button, second) => {
    const form = /** @type {HTMLFormElement} */ (button.closest("form"));
    const answered = new Promise((resolve) => form.addEventListener("answered", resolve, { once: true }));
    /** @type {HTMLElement} */ (button).click();
    await answered;
    /** @type {HTMLElement} */ (document.querySelector(second)).click();
  }, second);
  await settled(first.page());
}

visit("a run that is taken back does not count again", async (visitor) => {
  await visitor.press("Match day");
  await visitor.declare("52:00", "51:00");
  await visitor.type({ "Runner 1’s run": "51:30" });
  await visitor.press("Confirm", "Undo");
  assertHolds(await visitor.read("match.remarks"), "Taken back: Runner 1 ran 51:30.");
  await visitor.type({ "Runner 2’s run": "51:30" });
  await visitor.press("Confirm");
  assertHolds(await visitor.read("match.answer"), "Runner 1 wins by finishing within 52:00.");
  assertHolds(await visitor.read("match.answer"), "0–0");
});

visit("Tab leads from one declaration to the other, and Enter counts only its own field", async (visitor) => {
  await visitor.press("Match day");
  await visitor.field("Runner 1’s declaration").focus();
  await visitor.keys("52:00");
  await visitor.page.keyboard.press("Tab");
  await visitor.keys("51:00\n");
  assertHolds(await visitor.read("match.answer"), "Runner 2 runs first");
  await visitor.type({ "Runner 1’s run": "51:30", "Runner 2’s run": "51:30" });
  await visitor.keys("\n");
  assertHolds(await visitor.read("match.answer"), "The match is open.");
  await visitor.keys("\n\n");
  await visitor.keys("\n");
  assertHolds(await visitor.read("match.answer"), "Runner 1 wins.");
});

visit("a second tap does not insist on a questioned run, or undo a second step", async (visitor) => {
  await visitor.press("Match day");
  await visitor.declare();
  await visitor.type({ "Runner 1’s run": "52.10" });
  await pressTwice(visitor.button("Confirm"), "[value^=insist]");
  assertHolds(await visitor.read("match.question"), "not been counted");
  await visitor.type({ "Runner 1’s run": "52:10" });
  await visitor.press("Confirm");
  await pressTwice(visitor.button("Undo"), "#match-undo");
  assertHolds(await visitor.read("match.answer"), "Runner 1 runs first");
});

visit(
  "a second tap or a held Enter makes no second move in Guess, and Undo takes one back",
  async (visitor) => {
    const { page } = visitor;
    const moves = () => page.locator(".moves li").count();
    await visitor.press("Guess");
    await visitor.type({ To: "1000" });
    await visitor.tick("You answer");
    const first = await visitor.read("game.answer");
    await pressTwice(visitor.button("Lower"), "[value=lower]");
    assert.equal(await moves(), 1);
    await visitor.button("Lower").focus();
    for (let repeats = 0; repeats < 3; repeats++) {
      await page.keyboard.down("Enter");
      await settled(page);
    }
    await page.keyboard.up("Enter");
    assert.equal(await moves(), 2);
    await visitor.press("Yes", "Undo");
    assertHolds(await visitor.read("game.answer"), "Is it");
    await visitor.press("Undo", "Undo");
    assert.equal(await visitor.read("game.answer"), first);

    await visitor.tick("You guess");
    await visitor.type({ "Your guess": "500" });
    await visitor.press("Guess it", "Undo");
    assertHolds(await visitor.read("game.answer"), "from 1 to 1000");
  },
);

visit("a second tap does not answer a sheet's next question", async (visitor) => {
  const rows = ["Ann", "Bo"].flatMap((name) => [1, 2, 3].map((day) => `${name},1:2${day},4:0${day}`));
  await visitor.card("You").choose(scratch("two.csv", ["Runner,Hill,Lake", ...rows].join("\n")));
  await pressTwice(visitor.page.locator("[data-answer]").first(), "[data-answer]");
  assert.equal(await visitor.page.locator("[data-unset]").count(), 1);
  assert.equal(await visitor.page.locator(".note.question").count(), 1);
});
