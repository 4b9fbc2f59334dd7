// Times the page from inside it, so that driving the browser is no part of the figures.

import { readFileSync, statSync } from "node:fs";
import { ADDRESS, launch, PAGE } from "./browser.js";

const ROUNDS = 9;
const files = process.argv.slice(2).map((path) => readFileSync(path, "base64"));

/** Notes when the files are dropped, and when each advice is on the page. */
function keepTime() {
  addEventListener("drop", () => performance.mark("dropped"), true);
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

/** @param {string[]} files in base64 */
function toTransfer(files) {
  const transfer = new DataTransfer();
  for (const file of files) {
    transfer.items.add(new File([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))], "history"));
  }
  return transfer;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} count of answers so far
 */
function answered(page, count) {
  return page.evaluate(async (count) => {
    while (performance.getEntriesByName("answered").length < count) await new Promise(requestAnimationFrame);
  }, count);
}

/** The milliseconds of CPU that the pages' processes have used, which other load hardly changes. */
async function cpuTime() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? 1000 * cpuTime : 0), 0);
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `${sorted[ROUNDS >> 1]} ms (${sorted[0]} to ${sorted.at(-1)})`;
}

const browser = await launch();
const devtools = await browser.newBrowserCDPSession();
/** @type {Record<"opening" | "advising" | "openingCpu" | "advisingCpu", number[]>} */
const times = { opening: [], advising: [], openingCpu: [], advisingCpu: [] };
for (let round = 0; round < ROUNDS; round++) {
  // A context of its own has no compiled code from the round before.
  const page = await browser.newPage();
  await page.addInitScript(keepTime);
  const beforeOpening = await cpuTime();
  await page.goto(ADDRESS);
  await answered(page, 1);
  times.openingCpu.push((await cpuTime()) - beforeOpening);
  times.opening.push(await latest(page, "answered"));

  const dataTransfer = await page.evaluateHandle(toTransfer, files);
  const beforeAdvising = await cpuTime();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await answered(page, 2);
  times.advisingCpu.push((await cpuTime()) - beforeAdvising);
  times.advising.push((await latest(page, "answered")) - (await latest(page, "dropped")));
  await page.locator("[data-slot='advice.answer'] .headline").waitFor();
  await page.close();
}
console.log(`Chromium ${browser.version()}; ${statSync(PAGE).size} bytes; medians of ${ROUNDS}, and ranges`);
console.log(`Ready (target 500 ms):  ${summary(times.opening)}; CPU ${summary(times.openingCpu)}`);
console.log(`Advice (target 300 ms): ${summary(times.advising)}; CPU ${summary(times.advisingCpu)}`);
await browser.close();
