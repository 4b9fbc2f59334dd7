// What a person does on the page, by the names that they see.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { ADDRESS, launch, PATIENCE, settled } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

export const SAMPLES = { mine: "docs/samples/mine.lss", rival: "docs/samples/rival.lss" };
export const PHONE = { viewport: { width: 360, height: 740 } };

const browser = await launch();
after(() => browser.close());

/** The page, or one of its cards. */
export class Visitor {
  /**
   * @param {Page} page
   * @param {Locator} within
   */
  constructor(page, within = page.locator("body")) {
    this.page = page;
    this.within = within;
  }

  /** @param {string} name */
  card(name) {
    return new Visitor(this.page, this.page.getByRole("region", { name, exact: true }));
  }

  /** @param {string} name */
  field(name) {
    return this.within.getByLabel(name, { exact: true }).filter({ visible: true });
  }

  /** @param {string} name */
  button(name) {
    return this.within.getByRole("button", { name, exact: true });
  }

  /** @param {Record<string, string>} values by label */
  async type(values) {
    for (const [name, value] of Object.entries(values)) await this.field(name).fill(value);
    await settled(this.page);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  async select(name, value) {
    await this.field(name).selectOption(value);
    await settled(this.page);
  }

  /** @param {string} name of a segment or a checkbox */
  async tick(name) {
    await this.field(name).check();
    await settled(this.page);
  }

  /** @param {...string} names */
  async press(...names) {
    for (const name of names) {
      await this.button(name).first().click();
      await settled(this.page);
    }
  }

  /** @param {string} summary */
  async open(summary) {
    await this.within.locator("summary:visible", { hasText: summary }).click();
  }

  /** @param {string | { name: string, contents: string | Buffer }} file for this runner's card */
  async choose(file) {
    await this.tick("File");
    const chooser = this.page.waitForEvent("filechooser");
    await this.within.locator(".drop").click();
    const inMemory = typeof file !== "string" && {
      ...file,
      mimeType: "",
      buffer: Buffer.from(file.contents),
    };
    await (await chooser).setFiles(inMemory || String(file));
    await settled(this.page);
  }

  /** @param {string} slot */
  read(slot) {
    return this.page.locator(`[data-slot="${slot}"]`).innerText();
  }

  /** @param {string} slot */
  headline(slot) {
    return this.page.locator(`[data-slot="${slot}"] .headline strong`).innerText();
  }

  /**
   * The cells of each row, as they are shown.
   * @param {string} slot
   */
  async rows(slot) {
    const rows = await this.page.locator(`[data-slot="${slot}"] tbody tr`).allInnerTexts();
    return rows.map((row) => row.trim().split("\t"));
  }

  /**
   * The errors and warnings that a screen reader gives with this field.
   * @param {string} name
   */
  notes(name) {
    return this.field(name).evaluate((field) => {
      const parts = field.getAttribute("aria-describedby")?.split(" ") ?? [];
      return parts.map((id) => document.querySelector(`#${id}.note`)?.textContent ?? "").join("");
    });
  }

  /** @param {string} name of the button */
  async save(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(name).first().click(),
    ]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async json() {
    return (await this.save("Save as JSON")).bytes.toString();
  }
}

/**
 * A test on a fresh page. Whatever it does, the page must log no error and make no request.
 * @param {string} name
 * @param {(visitor: Visitor) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function visit(name, body, options = {}) {
  test(name, async (context) => {
    const profile = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    context.after(() => profile.close());
    profile.setDefaultTimeout(PATIENCE);
    const page = await profile.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => {
      if (request.url() !== ADDRESS && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await page.goto(ADDRESS);
    await settled(page);
    await body(new Visitor(page));
    assert.deepEqual(faults, []);
  });
}
