// Times the page from inside it, so that driving the browser is no part of the figures.

import { statSync } from "node:fs";
import { ADDRESS, launch, PAGE, settled } from "./browser.js";

const ROUNDS = 9;
const [mine = "", rival = ""] = process.argv.slice(2);

/** Notes when each change is made, and when each advice is on the page. */
function keepTime() {
  addEventListener("change", () => performance.mark("changed"), true);
  new MutationObserver((changes) => {
    const isAnswered = changes.some(
      ({ target }) =>
        target instanceof Element && target.matches("[data-slot='advice.answer']:not([aria-busy])"),
    );
    if (isAnswered) performance.mark("answered");
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} mark
 */
function latest(page, mark) {
  return page.evaluate((mark) => performance.getEntriesByName(mark).at(-1)?.startTime ?? Number.NaN, mark);
}

/**
 * @param {string} what
 * @param {number[]} times
 * @param {number} target
 */
function report(what, times, target) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const spread = `${sorted[0]} to ${sorted.at(-1)}`;
  console.log(
    `${what}: median ${sorted[ROUNDS >> 1]} ms of ${ROUNDS} (${spread}); the target is ${target} ms`,
  );
}

const browser = await launch();
const [opening, advising] = /** @type {[number[], number[]]} */ ([[], []]);
for (let round = 0; round < ROUNDS; round++) {
  // A context of its own has no compiled code from the round before.
  const page = await browser.newPage();
  await page.addInitScript(keepTime);
  await page.goto(ADDRESS);
  await settled(page);
  opening.push(await latest(page, "answered"));

  // The rival's file alone gives no advice, so the advice that is timed is the first.
  await page.setInputFiles("#rival-file", rival);
  await settled(page);
  await page.setInputFiles("#me-file", mine);
  await page.locator("[data-slot='advice.answer'] .headline").waitFor();
  advising.push((await latest(page, "answered")) - (await latest(page, "changed")));
  await page.close();
}
console.log(`Chromium ${browser.version()}; the page is ${statSync(PAGE).size} bytes`);
report("From opening to the first reply of the WebAssembly", opening, 500);
report("From choosing the second file to the advice", advising, 300);
await browser.close();
