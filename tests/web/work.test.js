// Long work shows that it goes on, and no work is lost: neither the machine's nor the visitor's.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds, madeUpField, scratch } from "./command.js";
import { isOnScreen, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/**
 * Opens a view, and makes its worker report at every chance. `held` keeps its replies back, as long work would.
 * @param {Visitor} visitor
 * @param {string} view
 */
async function watchWorker(visitor, view) {
  const started = visitor.page.waitForEvent("worker");
  await visitor.press(view);
  const worker = await started;
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self);
    const state = { reports: 0, held: /** @type {unknown[] | null} */ (null), post, clock: 0 };
    Object.assign(self, { state });
    performance.now = () => (state.clock += 1000);
    self.postMessage = (/** @type {unknown} */ message) => {
      if (typeof message === "number") state.reports++;
      if (typeof message === "number" || !state.held) post(message);
      else state.held.push(message);
    };
  });
  return {
    reports: () => worker.evaluate(() => Reflect.get(self, "state").reports),
    hold: () => worker.evaluate(() => void Object.assign(Reflect.get(self, "state"), { held: [] })),
    release: () =>
      worker.evaluate(() => {
        const state = Reflect.get(self, "state");
        for (const reply of state.held) state.post(reply);
        state.held = null;
      }),
  };
}

/** @type {Record<string, (visitor: Visitor) => Promise<unknown>>} */
const LONG_WORK = {
  Field: ({ page }) => page.setInputFiles("#field-file", scratch("field.csv", madeUpField(30))),
  Frog: (visitor) => visitor.field("Croaks").fill("PPN".repeat(300)),
  Guess: (visitor) => visitor.field("Pay for the right guess too").check(),
};

for (const [view, start] of Object.entries(LONG_WORK)) {
  visit(
    `${view} shows its progress, and another language or width does not start the work again`,
    async (visitor) => {
      const { page } = visitor;
      const worker = await watchWorker(visitor, view);
      await worker.hold();
      await start(visitor);
      const strip = page.locator("#progress");
      await strip.getByText(/Working… \d+% · 0:\d\d/).waitFor();
      assert.ok(await isOnScreen(strip));
      assert.equal(await page.locator(".stale + .placeholder:visible").count(), 0);
      const reports = await worker.reports();
      assert.ok(reports > 1);

      await visitor.button("日本語").click();
      await worker.release();
      await settled(page);
      assert.equal(await strip.isVisible(), false);
      const answer = () => page.locator(".view:not([hidden]) .answer > [data-slot]").first().innerText();
      assert.match(await answer(), /です|ます/);
      await page.setViewportSize({ width: 1280, height: 900 });
      await visitor.press("English");
      assert.doesNotMatch(await answer(), /です|ます/);
      assert.equal(await worker.reports(), reports);
    },
    PHONE,
  );
}

visit("work that cannot tell its share shows its time", async (visitor) => {
  const worker = await watchWorker(visitor, "Match day");
  await worker.hold();
  await visitor.field("First to").fill("10");
  await visitor.page.getByText("Working… 0:02").waitFor();
});

visit(
  "another language keeps an open question, an error of a press, and what was typed since",
  async (visitor) => {
    await visitor.press("Match day");
    await visitor.declare();
    await visitor.keys("52.10\n");
    await visitor.type({ "Runner 2’s run": "53:0" });
    await visitor.press("Guess");
    await visitor.type({ "Your guess": "11" });
    await visitor.press("Guess it", "日本語");
    assertHolds(await visitor.page.locator("#game .note").innerText(), "候補にありません");
    await visitor.press("試合");
    assertHolds(await visitor.read("match.question"), "まだ記録していません");
    await visitor.press("English", "0:52.1 is right: count it");
    assertHolds(await visitor.read("match.answer"), "Runner 1 wins.");
  },
);

/** @type {Record<string, (visitor: Visitor) => Promise<unknown>>} */
const WORTH_ASKING = {
  "a series that is won": async (visitor) => {
    await visitor.press("Match day");
    await visitor.type({ "First to": "1" });
    await visitor.declare();
    await visitor.keys("51:00\n");
    assertHolds(await visitor.read("match.answer"), "wins the series");
  },
  "a match that is joined at 1-0": async (visitor) => {
    await visitor.press("Match day");
    await visitor.type({ "Score at the start": "1-0" });
  },
  "a secret time": (visitor) => visitor.press("Draw a secret time"),
  "a game of Guess": async (visitor) => {
    await visitor.press("Guess");
    await visitor.tick("You answer");
    await visitor.press("Lower");
  },
  "tapped croaks": (visitor) => visitor.press("Frog", "Croak P"),
  "a sheet's settings": async (visitor) => {
    await visitor.card("You").open("The attempts");
    await visitor.page.locator("[data-set]").first().click();
  },
};

for (const [work, make] of Object.entries(WORTH_ASKING)) {
  visit(`the page asks before it is left with ${work}`, async (visitor) => {
    await visitor.press("Try it with made-up runners");
    assert.equal(await visitor.asksBeforeLeaving(), false);
    await make(visitor);
    assert.equal(await visitor.asksBeforeLeaving(), true);
  });
}
