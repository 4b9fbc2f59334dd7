// The page stays calm while one types, and keeps the answer in sight.

import assert from "node:assert/strict";
import { assertHolds } from "./command.js";
import { isOnScreen, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const _TIMES = "52:10 53:40 52:55 51:58";
const MY_TIMES = "Your times, oldest first";

visit("typing a series leaves the draw", async (visitor) => {
  await visitor.press("Try it with made-up runners", "Draw a secret time");
  const drawn = await visitor.read("draw.answer");
  await visitor.field("First to").focus();
  await visitor.keys("3");
  assertHolds(await visitor.read("advice.series"), "%");
  assert.equal(await visitor.read("draw.answer"), drawn);
});

/**
 * No key moves the field, and a text that is plainly unfinished raises no error.
 * @param {Visitor} visitor
 * @param {string} name
 * @param {string} text
 */
async function assertCalm(visitor, name, text) {
  const field = visitor.field(name);
  await field.scrollIntoViewIfNeeded();
  await field.selectText();
  const top = async () => (await field.boundingBox())?.y ?? Number.NaN;
  const before = await top();
  for (const key of text) {
    await visitor.keys(key);
    assert.ok(Math.abs((await top()) - before) <= 1, `${name} moves at "${await field.inputValue()}"`);
    if (/:$|^0\.?$/.test(await field.inputValue()))
      assert.equal(await field.getAttribute("aria-invalid"), null);
  }
}

/** @param {Visitor} visitor */
async function typeCalmly(visitor) {
  await visitor.card("You").tick("Times");
  await assertCalm(visitor, MY_TIMES, "52:10 53:40");
  await assertCalm(visitor, "Rival’s personal best", "51:30");
  await visitor.open("Step between declarations");
  await assertCalm(visitor, "Step", "0.5");
  await visitor.press("Match day");
  await assertCalm(visitor, "Runner 1’s declaration", "52:00");
  await visitor.press("Equal skill");
  await assertCalm(visitor, "Step", "0.25");

  await visitor.keys("/");
  assert.equal(await visitor.notes("Step"), "");
  await visitor.keys("\n");
  assertHolds(await visitor.notes("Step"), "divide 1");
}

visit("nothing jumps while one types, on a desktop", typeCalmly);
visit("nothing jumps while one types, on a phone", typeCalmly, PHONE);

visit(
  "on a phone the answer stays in sight, and a table keeps its labels",
  async (visitor) => {
    const { page } = visitor;
    await visitor.press("Try it with made-up runners");
    assert.ok(await isOnScreen(page.locator("#advice-answer .headline strong").first()));

    await visitor.press("Frog", "Croak P");
    const strip = page.locator("#frog-view .peek");
    assert.ok(await isOnScreen(strip));
    assertHolds(await strip.innerText(), await visitor.headline("frog.answer"));
    await visitor.type({ Croaks: "PN".repeat(40) });
    const trace = page.locator('[data-slot="frog.trace"]');
    await trace.scrollIntoViewIfNeeded();
    assertHolds(await trace.innerText(), "The table goes on");
    assert.ok(await isOnScreen(trace.locator("tbody th").last()));

    await visitor.press("Guess");
    await visitor.type({ To: "100" });
    await visitor.tick("Openings");
    await page.locator("#guess-view .scroll").scrollIntoViewIfNeeded();
    assert.ok(await isOnScreen(page.locator("tr.best th").first()));

    await visitor.press("Equal skill");
    await visitor.open("The table in numbers");
    const table = page.locator("#equal-view .scroll");
    await table.evaluate((box) => {
      box.scrollIntoView({ block: "center" });
      box.scrollLeft = box.scrollWidth;
    });
    assert.ok(await isOnScreen(table.locator("tbody th").first()));
  },
  PHONE,
);

visit(
  "on a phone, slow work shows where the visitor is",
  async (visitor) => {
    const started = visitor.page.waitForEvent("worker");
    await visitor.press("Frog");
    await (await started).evaluate(() => {
      self.postMessage = () => {};
    });
    await visitor.button("Croak N").click();
    const strip = visitor.page.locator("#frog-view .peek");
    assert.ok(await isOnScreen(strip));
    assert.equal(await strip.evaluate((part) => getComputedStyle(part, "::after").content), '"Working…"');
  },
  PHONE,
);
