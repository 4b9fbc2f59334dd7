// The keyboard, screen readers and phones.

import assert from "node:assert/strict";
import axe from "axe-core";
import { settled } from "./browser.js";
import { assertAdvice, assertHolds, madeUpField, scratch } from "./command.js";
import { PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** In pixels, on the screen. */
const SMALLEST_TEXT = 9.5;

/**
 * axe-core finds nothing, nothing sticks out sideways, and the figures' text can be read.
 * @param {Visitor} visitor
 */
async function assertUsable({ page }) {
  const findings = await page.evaluate(async () => {
    /** @type {typeof axe} */
    const checker = Reflect.get(window, "axe");
    const { violations } = await checker.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  });
  assert.deepEqual(findings, []);
  const { overflow, sizes } = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    sizes: [...document.querySelectorAll(".view:not([hidden]) .picture text")].map((text) => {
      const scale = /** @type {SVGTextElement} */ (text).getScreenCTM()?.a ?? 0;
      return scale * Number.parseFloat(getComputedStyle(text).fontSize);
    }),
  }));
  assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
  assert.ok(Math.min(...sizes) >= SMALLEST_TEXT, `a figure has text of ${Math.min(...sizes)} px`);
}

/** @param {Visitor} visitor */
async function tour(visitor) {
  await visitor.page.evaluate(axe.source);
  await assertUsable(visitor);
  await visitor.press("Try it with made-up runners");
  await visitor.card("You").open("The attempts");
  await visitor.card("You").open("More options");
  await visitor.card("Rival").tick("Times");
  await visitor.type({ "Rival’s times, oldest first": "52:10 53:40 51:55", "First to": "none" });
  await visitor.press("Draw a secret time");
  await assertUsable(visitor);
  await visitor.card("Rival").choose("docs/samples/results.csv");
  await visitor.card("Rival").within.getByRole("gridcell", { name: "Ben" }).first().click();
  await assertUsable(visitor);
  await visitor.press("Only rows with this value");
  await assertUsable(visitor);
  await visitor.press("Match day");
  await visitor.declare("52:00", "51:45");
  await visitor.type({ "Runner 1’s name": "Bartholomew_the_Unbreakable_1994", "Runner 2’s run": "52.10" });
  await visitor.press("Confirm");
  await assertUsable(visitor);
  await visitor.type({ "Runner 2’s run": "51:10" });
  await visitor.press("Confirm", "Stream view");
  await assertUsable(visitor);
  await visitor.press("Stream view");
  await assertUsable(visitor);
  await visitor.press("Field");
  await assertUsable(visitor);
  await visitor.drop([scratch("field.csv", madeUpField(16))], "footer");
  await assertUsable(visitor);
  await visitor.press("Equal skill");
  await assertUsable(visitor);
  await visitor.press("Guess");
  await visitor.type({ To: "30" });
  await assertUsable(visitor);
  await visitor.tick("Openings");
  await visitor.tick("You answer");
  await visitor.type({ From: "99999999999999990", To: "1e17" });
  await assertUsable(visitor);
  await visitor.press("Frog");
  await assertUsable(visitor);
}

visit("every view is usable on a desktop, in light", tour, { colorScheme: "light" });
visit("every view is usable on a phone, in dark", tour, { ...PHONE, colorScheme: "dark" });

visit("the keyboard alone gets advice, and a screen reader hears it", async (visitor) => {
  const { page } = visitor;
  await visitor.tabTo(visitor.card("You").field("File"));
  await page.keyboard.press("ArrowLeft");
  await visitor.tabTo(visitor.field("Your personal best"));
  await page.keyboard.type("51:00");
  await visitor.tabTo(visitor.field("Rival’s personal best"));
  await page.keyboard.type("51:30\n");
  await settled(page);
  assertHolds(await visitor.heard(), await visitor.headline("advice.answer"));
  await visitor.tabTo(visitor.button("Draw a secret time"));
  await page.keyboard.press("Space");
  await settled(page);
  assertHolds(await visitor.heard(), await visitor.headline("draw.answer"));
  await assertAdvice(visitor, "--pb 51:00 --rival-pb 51:30");

  await visitor.tabTo(visitor.button("Guess"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  await visitor.tabTo(visitor.field("Your guess"));
  await page.keyboard.type("7\n");
  await settled(page);
  assertHolds(await visitor.heard(), "than 7");
});
