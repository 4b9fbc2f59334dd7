// Opens the built page from disk, in Chromium.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = resolve("target/oddsmith.html");
export const ADDRESS = pathToFileURL(PAGE).href;
/** No test measures time. This only ends one that hangs, on however busy a machine. */
export const PATIENCE = Number(process.env.ODDSMITH_PATIENCE ?? 180_000);

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-lcd-text"],
    timeout: PATIENCE,
  });
}

/**
 * Waits until every answer in view is that of the input, and every button has had its rest.
 * @param {import("playwright-core").Page} page
 */
export async function settled(page) {
  await page.locator(".view:not([hidden]):not(:has([aria-busy], [aria-disabled]))").waitFor();
}
