// A visitor with a Japanese browser meets no English, and every figure holds its labels.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds, assertSame, json, madeUpField, scratch } from "./command.js";
import { DESKTOP, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** Names, formats and what the visitor typed. Any other Latin word of three letters is English. */
const SAME_IN_JAPANESE =
  /racetime\.gg\S*|splits\.io|LiveSplit|oddsmith|English|YYYY|RTA|DNF|CSV|JSON|SVG|PNG|MiB|utf-8|\.lss|field\.csv|Runner_?|Seconds|Guest|[PN]{3,}/g;

/**
 * That includes what is folded away, what only a screen reader gets, and the figures.
 * @param {Visitor} visitor
 */
async function assertJapanese({ page }) {
  await settled(page);
  const { texts, cutOff, overflow } = await page.evaluate(() => {
    const parts = [...document.querySelectorAll(":is(header, footer, .view:not([hidden])) *, #status")];
    const texts = parts.flatMap((part) => [
      ...[...part.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...["aria-label", "placeholder", "title"].map((name) => part.getAttribute(name) ?? ""),
    ]);
    const cutOff = parts.filter((part) => {
      if (!(part instanceof SVGTextElement)) return false;
      const { x, width } = part.getBBox();
      return x < 0 || x + width > (part.ownerSVGElement?.viewBox.baseVal.width ?? 0);
    });
    return {
      texts: [document.title, ...texts],
      cutOff: cutOff.map((text) => text.textContent),
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    };
  });
  const english = texts.filter((text) => /[A-Za-z]{3}/.test(text.replace(SAME_IN_JAPANESE, "")));
  assert.deepEqual({ english, cutOff }, { english: [], cutOff: [] });
  assert.ok(overflow <= 0, `the page is ${overflow} px too wide`);
}

/** @param {Visitor} visitor */
async function journey(visitor) {
  const { page } = visitor;
  /** @param {string} selector */
  const click = async (selector) => {
    await page.click(selector);
    await assertJapanese(visitor);
  };
  /** @type {(selector: string, text: string) => Promise<void>} */
  const fill = async (selector, text) => {
    await page.fill(selector, text);
    await assertJapanese(visitor);
  };
  await assertJapanese(visitor);

  await click("#me-source-times");
  await fill("#me-times", "５２：１０　５３：４０　５２：５５　５１：５８");
  await fill("#rival-best", "51:75");
  assert.equal(await page.locator("#rival-best").getAttribute("aria-invalid"), "true");
  await click("#advice-answer [data-goto]");
  await fill(":focus", "51分30秒");
  const {
    warnings: _,
    who: _who,
    ...advice
  } = json("armageddon advise --times 52:10 53:40 52:55 51:58 --rival-pb 51:30");
  const { asked: __, ...saved } = JSON.parse(
    (await visitor.save(await label(visitor, "[data-json=advice]"))).bytes.toString(),
  );
  assertSame(saved, advice);
  const svg = await visitor.save(await label(visitor, "[data-save=svg]"));
  assertHolds(svg.bytes.toString(), 'xml:lang="ja"');
  await click("[value=draw]");

  await click("[data-view=match-view]");
  await fill("#one-name", "はなこ");
  await fill("#match-first-to", "1 ");
  await page.fill("#match-declared-one", "52:00");
  await page.fill("#match-declared-two", "52:30");
  await click("#match-confirm");
  for (const run of ["52.10", "53:10"]) {
    await page.fill("#match-ran-one", run);
    await click("#match-confirm");
  }
  await page.fill("#match-ran-two", "棄権");
  await click("#match-confirm");
  assertHolds(await page.locator(".board .verdict").innerText(), "はなこ");
  assert.equal(await page.locator(".board .score").innerText(), "1–0");

  await click("[data-view=field-view]");
  await visitor.drop([scratch("field.csv", madeUpField(8))], "footer");
  await assertJapanese(visitor);
  await click("[data-view=equal-view]");
  await click("[data-view=guess-view]");
  for (const view of ["openings", "list", "table"]) await click(`[name=guess-view][value=${view}]`);
  await click("[name=game-role][value=answer]");
  await click("[value=yes]");
  await click("[data-view=frog-view]");
  await click("#frog-make-up");
}

/**
 * @param {Visitor} visitor
 * @param {string} selector
 */
function label({ page }, selector) {
  return page.locator(selector).first().innerText();
}

visit("from the first screen to a finished match, on a desktop", journey, { ...DESKTOP, locale: "ja-JP" });
visit("from the first screen to a finished match, on a phone", journey, { ...PHONE, locale: "ja-JP" });
