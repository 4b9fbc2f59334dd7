// What a person does on the page, by the names that they see.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { after, test } from "node:test";
import { ADDRESS, launch, PATIENCE, settled } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

export const SAMPLES = { mine: "docs/samples/mine.lss", rival: "docs/samples/rival.lss" };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 740 } };

const browser = await launch();
after(() => browser.close());

/**
 * Whether it is in the window, with nothing over it.
 * @param {Locator} part
 */
export function isOnScreen(part) {
  return part.evaluate((element) => {
    const { left, top, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 8, top + height / 2));
  });
}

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

  /** @param {string | RegExp} name */
  button(name) {
    return this.within.getByRole("button", { name, exact: true });
  }

  /** @param {Record<string, string>} values by label */
  async type(values) {
    for (const [name, value] of Object.entries(values)) {
      await this.field(name).fill(value);
      // One key looks like the start of more, so its error waits until the field is left.
      if (value.length <= 1) await this.field(name).blur();
    }
    await this.page.locator(".view:not([hidden]):not(:has([aria-busy], .stale))").waitFor();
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

  /** @param {...(string | RegExp)} names */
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

  /** The saved JSON's text, without what was asked. It is then the command's. */
  async json() {
    return (await this.save("Save as JSON")).bytes.toString().replace(/,"asked":.*/, "}");
  }

  async asked() {
    return JSON.parse((await this.save("Save as JSON")).bytes.toString()).asked;
  }

  /** What a screen reader was last told. */
  heard() {
    return this.page.getByRole("status").innerText();
  }

  /** @param {Locator} target */
  async tabTo(target, key = "Tab") {
    for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      assert.ok(presses < 40, `Tab does not reach ${target}`);
      await this.page.keyboard.press(key);
    }
  }

  /** @param {string} text typed key by key, where the focus is */
  async keys(text) {
    await this.page.keyboard.type(text);
    await settled(this.page);
  }

  /**
   * Drops files on this card, or on the part of the page that `selector` names.
   * @param {string[]} paths
   * @param {string} [selector]
   */
  async drop(paths, selector) {
    const files = paths.map((path) => ({ name: basename(path), contents: readFileSync(path, "utf8") }));
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const { name, contents } of files) transfer.items.add(new File([contents], name));
      return transfer;
    }, files);
    await (selector ? this.page.locator(selector) : this.within).dispatchEvent("drop", { dataTransfer });
    await settled(this.page);
  }

  /** Types both declarations of a match, and confirms them. */
  async declare(one = "52:00", two = "52:30") {
    await this.type({ "Runner 1’s declaration": one, "Runner 2’s declaration": two });
    await this.press("Confirm");
  }

  /** Whether the page would ask before it is left. */
  asksBeforeLeaving() {
    return this.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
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
    const profile = await browser.newContext({ ...DESKTOP, locale: "en-GB", ...options });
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
