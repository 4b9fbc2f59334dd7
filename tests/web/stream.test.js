// The stream view's board is on air: it never moves, and shows no secret and nothing of the operator's.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds } from "./command.js";
import { isOnScreen, LAPTOP, PHONE, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

/**
 * Where the board and its parts are, and what else shows inside its area.
 * @param {Visitor} visitor
 */
function onAir({ page }) {
  return page.locator("#board").evaluate((board) => {
    const area = board.getBoundingClientRect();
    const intruders = new Set();
    for (let y = area.top + 1; y < area.bottom - 1; y += 10) {
      for (let x = area.left + 1; x < area.right; x += 20) {
        const part = document.elementFromPoint(x, y);
        if (!board.contains(part)) intruders.add(part?.outerHTML.slice(0, 80));
      }
    }
    const parts = [board, ...board.querySelectorAll(".name, .chance, .score, .ruling")];
    return {
      places: parts.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)),
      intruders: [...intruders],
      remarks: board.querySelectorAll("button, a, .note").length,
      isCut: [...board.querySelectorAll(".ruling, .chance")].some(
        (part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth,
      ),
      isHidden: parts.some((part) => getComputedStyle(part).visibility !== "visible"),
    };
  });
}

/** @param {Visitor} visitor */
async function stayOnAir(visitor) {
  const { page } = visitor;
  await visitor.press("Try it with made-up runners", "Match day");
  // So few times bring a warning.
  await visitor.card("Runner 2").tick("Times");
  await visitor.type({ "Runner 2’s times, oldest first": "52:10 53:40", "First to": "2" });
  await visitor.press("Stream view");
  const { places } = await onAir(visitor);
  assert.equal(places[0]?.[1], 0);
  const assertStill = async () =>
    assert.deepEqual(await onAir(visitor), {
      places,
      intruders: [],
      remarks: 0,
      isCut: false,
      isHidden: false,
    });
  await assertStill();
  assertHolds(await visitor.read("match.remarks"), "warnings");
  // Two pictures of one board may differ in a pixel of its edge, once it is drawn again.
  const shown = async () => [
    await page.locator("#board").innerText(),
    await page.locator(".board").innerHTML(),
  ];
  const blank = await shown();

  await visitor.field("Runner 1’s declaration").focus();
  await visitor.keys("52:00");
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let presses = 0; presses < 5; presses++) {
      await page.keyboard.press(key);
      await assertStill();
    }
  }
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 2000);
  await visitor.press("Confirm");
  assert.ok(await isOnScreen(page.locator(".entry .note.error")));
  await visitor.type({ "Runner 2’s declaration": "soon" });
  await assertStill();
  assert.deepEqual(await shown(), blank, "the board shows what is not confirmed");

  await visitor.declare();
  await assertStill();
  await visitor.keys("52.10\n");
  assert.ok(await isOnScreen(page.getByRole("button", { name: "count it" })));
  await assertStill();
  await visitor.field("Runner 1’s run").fill("");
  await visitor.field("Runner 1’s time at the split").fill("7:30");
  await visitor.keys("\n");
  assertHolds(await visitor.read("match.answer"), "Heading for");
  await assertStill();
  await visitor.field("Runner 1’s run").focus();
  for (const run of ["58:00", "59:00"]) {
    await page.locator(":focus").fill(run);
    await visitor.keys("\n");
    await assertStill();
  }
  await visitor.press("Next game");
  await assertStill();
}

visit("the board stays still at 1366 by 650", stayOnAir, LAPTOP);
visit("the board stays still at 1536 by 730", stayOnAir, { viewport: { width: 1536, height: 730 } });
visit("the board stays still on a phone", stayOnAir, PHONE);

visit("slow work leaves the board on air", async (visitor) => {
  const started = visitor.page.waitForEvent("worker");
  await visitor.press("Match day", "Stream view");
  await visitor.declare();
  const before = await visitor.page.locator("#board").screenshot();
  await (await started).evaluate(() => {
    self.postMessage = () => {};
  });
  await visitor.page.keyboard.type("53:00\n");
  await visitor.page.locator("#progress").waitFor();
  assert.ok(before.equals(await visitor.page.locator("#board").screenshot()));
});

visit("a file that is dropped on a half of the board goes to that runner", async (visitor) => {
  await visitor.press("Match day");
  const box = await visitor.page.locator("#board").boundingBox();
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  assert.ok(box);
  for (const [across, name, card] of /** @type {const} */ ([
    [0.6, "rival.lss", "Runner 2"],
    [0.4, "mine.lss", "Runner 1"],
  ])) {
    const data = { items: [], files: [`${process.cwd()}/docs/samples/${name}`], dragOperationsMask: 1 };
    const [x, y] = [box.x + across * box.width, box.y + 0.8 * box.height];
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await devtools.send("Input.dispatchDragEvent", { type, x, y, data });
    }
    await visitor.card(card).within.getByText(name).waitFor();
    await settled(visitor.page);
  }
});
