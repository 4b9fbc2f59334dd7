// A Japanese keyboard, in every field.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds } from "./command.js";
import { visit } from "./visitor.js";

/** @type {Record<string, string>} */
const OWN_KEYS = { "-": "ー", ".": "。", "/": "・", ",": "、", " ": "　" };

/**
 * What the same keys type in Japanese.
 * @param {string} text
 */
function inFullWidth(text) {
  return text.replace(/./g, (key) => OWN_KEYS[key] ?? String.fromCharCode(key.charCodeAt(0) + 0xfee0));
}

/** By view: the fields, and a value for each that changes the answer. */
const VALUES = {
  Advice: {
    "#me-best": "50:10.5",
    "#me-adjust": "-1.5%",
    "#me-last": "12",
    "#me-since": "2026-01-25",
    "#advice-step": "0.5",
    "#series-first-to": "2",
    "#series-score": "1-0",
  },
  "Match day": { "#match-first-to": "3", "#match-score": "1-2" },
  "Equal skill": { "#odds-mine": "0.5", "#odds-rival": "1/4", "#table-step": "25%" },
  Guess: { "#guess-to": "1e2", "#guess-from": "3", "#guess-secret": "7" },
  Frog: {
    "#frog-croaks": "PPN, n",
    "#frog-squares": "30",
    "#frog-truth": "3/4",
    "#frog-marks": "1-5, 9",
    "#frog-truth-elsewhere": "0.9",
    "#frog-moves": "1:1:8",
    "#frog-start": "4",
    "#frog-at": "2",
  },
};

visit("each field gives the same answer in full width", async (visitor) => {
  const { page } = visitor;
  const answers = async () =>
    (await page.locator(".view:not([hidden]) [data-slot]").allTextContents()).join();
  await visitor.press("Try it with made-up runners");
  for (const [view, values] of Object.entries(VALUES)) {
    await visitor.press(view);
    for (const summary of await page.locator(".options > summary:visible").all()) await summary.click();
    for (const [field, value] of Object.entries(values)) {
      const seen = [await answers()];
      for (const text of [inFullWidth(value), value]) {
        await page.fill(field, text);
        await page.press(field, "Tab");
        await visitor.type({});
        seen.push(await answers());
        assert.equal(await page.locator(".note.error[data-field]").count(), 0, text);
      }
      assert.notEqual(seen[1], seen[0], field);
      assert.equal(seen[1], seen[2], field);
    }
  }
  await visitor.type({ "Marked squares": "1〜5" });
  assertHolds(await visitor.read("frog.answer"), "1, 2, 3, 4, 5.");
  await visitor.press("Guess");
  await visitor.type({ "Your guess": "７" });
  await visitor.press("Guess it");
  assertHolds(await visitor.read("game.answer"), "than 7");
  await visitor.type({ "A secret to price": "" });
  await visitor.tick("Listed costs");
  await visitor.type({ "The cost of 1, of 2, and so on": "2、30、4" });
  assert.equal(await visitor.headline("guess.answer"), "6");
});

visit("the Enter or Escape that ends a composition in Safari does nothing more", async (visitor) => {
  const { page } = visitor;
  const devtools = await page.context().newCDPSession(page);
  /** @param {string} key */
  const endComposition = async (key) => {
    const text = key === "Enter" ? "\r" : "";
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, text, windowsVirtualKeyCode: 229 });
    await settled(page);
  };
  await visitor.press("Guess");
  await visitor.type({ "Your guess": "７ " });
  await endComposition("Enter");
  assert.equal(await page.locator(".moves li").count(), 0);

  await visitor.press("Match day", "Stream view");
  await visitor.declare("５２：００", "５２：３０");
  await visitor.type({ "Runner 1’s run": "５１：１０" });
  await endComposition("Enter");
  await endComposition("Escape");
  assertHolds(await visitor.read("match.answer"), "The match is open.");
  assert.equal(await visitor.button("Stream view").getAttribute("aria-pressed"), "true");
  await visitor.keys("\n");
  assertHolds(await visitor.read("match.answer"), "Runner 1 wins.");
});
