// The page as a file: its size, its secrecy, and what it saves.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { ADDRESS, PAGE, settled } from "./browser.js";
import { assertAdvice, assertHolds, oddsmith, scratch } from "./command.js";
import { SAMPLES, Visitor, visit } from "./visitor.js";

test("it is at most 2 MB", () => {
  assert.ok(readFileSync(PAGE).length <= 2_000_000);
});

visit("it stores nothing, and a reload forgets everything", async (visitor) => {
  const { page } = visitor;
  await visitor.press("Try it with made-up runners", "Draw a secret time", "Match day");
  await visitor.type({ "Runner 1’s declaration": "52:00" });
  const stored = await page.evaluate(async () => ({
    items: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    others: [document.cookie, window.name, history.state, location.href],
    remembered: [...document.querySelectorAll("input, textarea, select")]
      .filter((field) => !field.closest("[autocomplete=off]"))
      .map((field) => field.id),
  }));
  assert.deepEqual(stored, { items: 0, others: ["", "", "match-view", ADDRESS], remembered: [] });
  await page.reload();
  await settled(page);
  await visitor.press("Advice");
  assert.equal(await visitor.read("advice.answer"), "");
  assert.equal(await page.locator("#match-declared-one").inputValue(), "");
});

visit("it works from a static host, which it may ask for nothing more", async ({ page: first }) => {
  /** @type {unknown[]} */
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(200, { "content-type": "text/html", connection: "close" }).end(readFileSync(PAGE));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  const page = await first.context().newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  const visitor = new Visitor(page);
  await visitor.press("Try it with made-up runners");
  await assertAdvice(visitor, "", SAMPLES.mine, SAMPLES.rival);
  await assert.rejects(page.evaluate(() => fetch("/more")));
  assert.deepEqual(asked, ["/"]);
});

visit("a figure is saved as the command's SVG, and as a PNG of it", async (visitor) => {
  await visitor.drop([SAMPLES.mine, SAMPLES.rival], "footer");
  const plot = scratch("advice.svg");
  oddsmith("armageddon advise", SAMPLES.mine, SAMPLES.rival, "--plot", plot);
  const expected = readFileSync(plot, "utf8");
  const svg = await visitor.save("Save as SVG");
  assert.equal(svg.name, "oddsmith-advice.svg");
  // XML has two spellings of an apostrophe, and of an empty element.
  const respelled = expected.trim().replaceAll("&apos;", "'").replaceAll('"></text>', '"/>');
  assert.equal(svg.bytes.toString(), respelled);

  const png = await visitor.save("Save as PNG");
  assert.equal(png.name, "oddsmith-advice.png");
  const { width, height, colours } = await visitor.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      canvas?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0),
    );
    return { width, height, colours: new Set(pixels).size };
  }, png.bytes.toString("base64"));
  assertHolds(expected, `width="${width / 2}" height="${height / 2}"`);
  assert.ok(colours > 10, "the picture is blank");
});
