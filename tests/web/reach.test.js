// What matters is within reach, and reads as what it is.

import assert from "node:assert/strict";
import { assertHolds, json } from "./command.js";
import { isOnScreen, LAPTOP, PHONE, visit } from "./visitor.js";

visit(
  "a form that follows the page can be scrolled to its foot",
  async (visitor) => {
    await visitor.press("Frog");
    await visitor.open("Your own corridor");
    await visitor.open("More options");
    const form = await visitor.page.locator("#frog").boundingBox();
    assert.ok(form && form.height > LAPTOP.viewport.height);
    await visitor.page.evaluate((foot) => scrollTo(0, foot), form.height - 300);
    assert.ok(await isOnScreen(visitor.field("Show the naive answer too")));
  },
  LAPTOP,
);

visit(
  "on a phone, the odds are in sight of the runs, and the frog of its keys",
  async (visitor) => {
    const { page } = visitor;
    await visitor.press("Try it with made-up runners", "Match day");
    await visitor.declare();
    await visitor.keys("58:00\n");
    // A keyboard takes half of the screen.
    await page.setViewportSize({ width: 360, height: 380 });
    await visitor.field("Runner 2’s run").evaluate((field) => field.scrollIntoView({ block: "center" }));
    const odds = page.locator(".entry .odds");
    assert.deepEqual(await odds.allInnerTexts(), await page.locator(".board .chance").allInnerTexts());
    for (const chance of await odds.all()) assert.ok(await isOnScreen(chance));
    await page.setViewportSize(PHONE.viewport);

    await visitor.press("Frog", "Croak P");
    /** @type {number[]} */
    const chances = json("frog PPPPNNPPPNPPNPNP --locate").location;
    const whereabouts = page.locator(".whereabouts");
    assertHolds(await whereabouts.innerText(), `square ${chances.indexOf(Math.max(...chances)) + 1},`);
    assert.ok(await isOnScreen(whereabouts));
  },
  PHONE,
);

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  visit(
    `a wide tree opens with its title, its key and its root, on a ${screen}`,
    async (visitor) => {
      await visitor.press("Guess");
      for (const range of [
        { To: "300", From: "1" },
        { To: "1e17", From: "99999999999999950" },
      ]) {
        await visitor.type(range);
        const picture = visitor.page.locator(".sprawling .picture");
        await picture.evaluate((box) => box.scrollIntoView({ block: "start" }));
        assert.ok((await picture.evaluate((box) => box.scrollLeft)) > 0);
        const { count, outside } = await picture.evaluate((box) => {
          const { left, right } = box.getBoundingClientRect();
          const parts = [...box.querySelectorAll(".heading text"), box.querySelector("rect[rx]")];
          const places = parts.map((part) => part?.getBoundingClientRect());
          const isInside = (/** @type {DOMRect | undefined} */ place) =>
            place && place.left >= left && place.right <= right && place.bottom < innerHeight;
          return { count: parts.length, outside: places.filter((place) => !isInside(place)).length };
        });
        assert.ok(count >= 6);
        assert.equal(outside, 0);
      }
    },
    options,
  );
}

visit("no list's mark ends in a full stop, which would join the number after it", async (visitor) => {
  await visitor.press("Match day");
  await visitor.declare();
  await visitor.keys("51:00\n");
  await visitor.press("Guess");
  await visitor.type({ "Your guess": "7" });
  await visitor.press("Guess it");
  const marks = await visitor.page
    .locator("ol")
    .evaluateAll((lists) => lists.map((list) => getComputedStyle(list).listStyleType));
  assert.deepEqual(marks, ["none", "none", "none"]);
});

visit("no number breaks inside its exponent, at any width", async (visitor) => {
  const { page } = visitor;
  await visitor.press("Frog");
  for (let width = 320; width < 520; width += 5) {
    await page.setViewportSize({ width, height: 740 });
    const lines = await page.locator("#frog-view").evaluate((view) => {
      const walker = document.createTreeWalker(view, NodeFilter.SHOW_TEXT);
      const counts = [];
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        for (const { index, 0: number } of node.nodeValue?.matchAll(/[\d.]+e-\d+/g) ?? []) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + number.length);
          counts.push(range.getClientRects().length);
        }
      }
      return counts;
    });
    assert.equal(Math.max(...lines), 1, `at ${width} px`);
  }
});

visit("a third is short, and a hint offers only what the field takes", async (visitor) => {
  await visitor.press("Try it with made-up runners");
  await visitor.type({ "First to": "two" });
  assert.equal(await visitor.notes("First to"), "Expected a whole number from 1 to 100.");
  await visitor.press("Equal skill");
  await visitor.type({ "Your declaration": "1/3", "Rival’s declaration": "2/3", Step: "1/3" });
  assertHolds(await visitor.read("odds.answer"), "0.3333…");
  assert.doesNotMatch((await visitor.page.locator("#equal-view").textContent()) ?? "", /3{6}|6{6}/);
  await visitor.press("Guess");
  await visitor.type({ "Your guess": "seven", "A secret to price": "seven" });
  await visitor.press("Guess it");
  assert.equal(await visitor.notes("Your guess"), "Expected a whole number from 1 to 10.");
  assert.equal(await visitor.notes("A secret to price"), "Expected a whole number.");
});

visit("what is saved of the samples says that they are made up", async (visitor) => {
  await visitor.press("Try it with made-up runners");
  assertHolds((await visitor.save("Save as SVG")).bytes.toString(), "Both runners are made up.");
  assert.equal((await visitor.asked())["rival-made-up"], "on");
});
