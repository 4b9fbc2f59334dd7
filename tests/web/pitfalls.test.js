// The ways in which a page misleads: one test, or a few, for each kind.

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { settled } from "./browser.js";
import { assertAdvice, assertHolds, json, scratch } from "./command.js";
import { isOnScreen, PHONE, SAMPLES, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const TIMES = "52:10 53:40 52:55 51:58";
const MY_TIMES = "Your times, oldest first";
const TWO_COLUMNS = "Ann,Bo\n1:21,1:31\n1:23,1:29\n1:22,1:30\n";

/** @param {Visitor} visitor */
function notice({ page }) {
  return page.getByRole("alert").innerText();
}

visit("a drop replaces only what it lands on", async (visitor) => {
  await visitor.card("You").tick("Times");
  await visitor.type({ [MY_TIMES]: TIMES });
  await visitor.drop([SAMPLES.rival], "footer");
  await assertAdvice(visitor, `--times ${TIMES}`, SAMPLES.rival);
  await visitor.drop([SAMPLES.mine], "footer");
  assertHolds(await notice(visitor), "would replace");
  await assertAdvice(visitor, `--times ${TIMES}`, SAMPLES.rival);

  const costs = scratch("costs.txt", "2\n2\n2\n30\n2\n");
  await visitor.press("Guess");
  await visitor.drop([costs], "footer");
  assert.deepEqual(JSON.parse(await visitor.json()), json("guess --tree --costs", costs));
  await visitor.press("Frog");
  await visitor.drop([costs], "footer");
  assertHolds(await notice(visitor), "takes no file");
  await visitor.press("Advice");
  await assertAdvice(visitor, `--times ${TIMES}`, SAMPLES.rival);
});

visit("a dropped folder is refused, and blocks nothing", async (visitor) => {
  const box = await visitor.card("You").within.boundingBox();
  const data = { items: [], files: [dirname(scratch("any"))], dragOperationsMask: 1 };
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", {
      type,
      x: (box?.x ?? 0) + 30,
      y: (box?.y ?? 0) + 30,
      data,
    });
  }
  await visitor.page.getByText("If it is a folder").waitFor();
  await visitor.card("You").tick("Best");
  await visitor.type({ "Your personal best": "51:00" });
  await assertAdvice(visitor, "--pb 51:00");
});

visit("an answer says who is made up, and real times send the made-up rival away", async (visitor) => {
  await visitor.press("Try it with made-up runners");
  assertHolds(await visitor.card("The advice").within.innerText(), "Both runners are made up.");
  await visitor.card("You").tick("Times");
  await visitor.type({ [MY_TIMES]: TIMES });
  await assertAdvice(visitor, `--times ${TIMES}`);
  assert.doesNotMatch(await visitor.card("The advice").within.innerText(), /made up/);
});

visit("the samples leave a typed best alone", async (visitor) => {
  await visitor.type({ "Rival’s personal best": "51:30" });
  await visitor.press("Try it with made-up runners");
  await assertAdvice(visitor, "--rival-pb 51:30", SAMPLES.mine);
  assertHolds(await visitor.card("The advice").within.innerText(), "The first runner is made up");
});

visit("pasted times take a clock and a first day, as the command's do", async (visitor) => {
  const me = visitor.card("You");
  await me.tick("Times");
  await me.type({ [MY_TIMES]: TIMES });
  await me.open("More options");
  await me.select("Clock", "game");
  await me.type({ Since: "2026-03-01" });
  await assertAdvice(visitor, `--clock game --since 2026-03-01 --times ${TIMES}`);
});

visit("a column or a name that was for one input does not block the next", async (visitor) => {
  const [me, sheet] = [visitor.card("You"), scratch("two.csv", TWO_COLUMNS)];
  await me.choose(sheet);
  await me.open("More options");
  if (!(await me.field("Column").isVisible())) await me.open("More options");
  await me.type({ Column: "Bo" });
  await me.tick("Times");
  await me.type({ [MY_TIMES]: TIMES });
  await assertAdvice(visitor, `--times ${TIMES}`);
  await me.tick("File");
  await assertAdvice(visitor, "--column Bo", sheet);
  await me.choose(SAMPLES.mine);
  await assertAdvice(visitor, "", SAMPLES.mine);

  await me.tick("Times");
  await me.type({ [MY_TIMES]: "Runner,Time\nAnn,1:21\nBo,1:31\nAnn,1:22\nBo,1:30" });
  await me.type({ "Runner or session": "Bo" });
  await me.type({ [MY_TIMES]: TIMES });
  await assertAdvice(visitor, `--times ${TIMES}`);
});

visit("Back returns to the view before, with all that was entered", async (visitor) => {
  await visitor.card("You").tick("Times");
  await visitor.type({ [MY_TIMES]: TIMES });
  await visitor.press("Guess", "Frog");
  await visitor.page.goBack();
  await visitor.field("To").waitFor();
  await visitor.page.goBack();
  assert.equal(await visitor.field(MY_TIMES).inputValue(), TIMES);
  assert.equal(await visitor.asksBeforeLeaving(), true);
});

visit("typing a series leaves the draw", async (visitor) => {
  await visitor.press("Try it with made-up runners", "Draw a secret time");
  const drawn = await visitor.read("draw.answer");
  await visitor.field("First to").focus();
  await visitor.keys("3");
  assertHolds(await visitor.read("advice.series"), "%");
  assert.equal(await visitor.read("draw.answer"), drawn);
});

/**
 * No key moves the field, and a text that is plainly unfinished raises no error.
 * @param {Visitor} visitor
 * @param {string} name
 * @param {string} text
 */
async function assertCalm(visitor, name, text) {
  const field = visitor.field(name);
  await field.scrollIntoViewIfNeeded();
  await field.selectText();
  const top = async () => (await field.boundingBox())?.y ?? Number.NaN;
  const before = await top();
  for (const key of text) {
    await visitor.keys(key);
    assert.ok(Math.abs((await top()) - before) <= 1, `${name} moves at "${await field.inputValue()}"`);
    if (/:$|^0\.?$/.test(await field.inputValue()))
      assert.equal(await field.getAttribute("aria-invalid"), null);
  }
}

/** @param {Visitor} visitor */
async function typeCalmly(visitor) {
  await visitor.card("You").tick("Times");
  await assertCalm(visitor, MY_TIMES, "52:10 53:40");
  await assertCalm(visitor, "Rival’s personal best", "51:30");
  await visitor.open("Step between declarations");
  await assertCalm(visitor, "Step", "0.5");
  await visitor.press("Match day");
  await assertCalm(visitor, "Runner 1’s declaration", "52:00");
  await visitor.press("Equal skill");
  await assertCalm(visitor, "Step", "0.25");

  await visitor.keys("/");
  assert.equal(await visitor.notes("Step"), "");
  await visitor.keys("\n");
  assertHolds(await visitor.notes("Step"), "divide 1");
}

visit("nothing jumps while one types, on a desktop", typeCalmly);
visit("nothing jumps while one types, on a phone", typeCalmly, PHONE);

visit(
  "on a phone the answer stays in sight, and a table keeps its labels",
  async (visitor) => {
    const { page } = visitor;
    await visitor.press("Try it with made-up runners");
    assert.ok(await isOnScreen(page.locator("#advice-answer .headline strong").first()));

    await visitor.press("Frog", "Croak P");
    const strip = page.locator("#frog-view .peek");
    assert.ok(await isOnScreen(strip));
    assertHolds(await strip.innerText(), await visitor.headline("frog.answer"));
    await visitor.type({ Croaks: "PN".repeat(40) });
    const trace = page.locator('[data-slot="frog.trace"]');
    await trace.scrollIntoViewIfNeeded();
    assertHolds(await trace.innerText(), "The table goes on");
    assert.ok(await isOnScreen(trace.locator("tbody th").last()));

    await visitor.press("Guess");
    await visitor.type({ To: "100" });
    await visitor.tick("Openings");
    await page.locator("#guess-view .scroll").scrollIntoViewIfNeeded();
    assert.ok(await isOnScreen(page.locator("tr.best th").first()));

    await visitor.press("Equal skill");
    await visitor.open("The table in numbers");
    const table = page.locator("#equal-view .scroll");
    await table.evaluate((box) => {
      box.scrollIntoView({ block: "center" });
      box.scrollLeft = box.scrollWidth;
    });
    assert.ok(await isOnScreen(table.locator("tbody th").first()));
  },
  PHONE,
);

visit(
  "on a phone, slow work shows where the visitor is",
  async (visitor) => {
    const started = visitor.page.waitForEvent("worker");
    await visitor.press("Frog");
    await (await started).evaluate(() => {
      self.postMessage = () => {};
    });
    await visitor.button("Croak N").click();
    const strip = visitor.page.locator("#frog-view .peek");
    assert.ok(await isOnScreen(strip));
    assert.equal(await strip.evaluate((part) => getComputedStyle(part, "::after").content), '"Working…"');
  },
  PHONE,
);

visit("the heat map's mirror cells add up to 100", async (visitor) => {
  await visitor.press("Equal skill");
  await visitor.open("The table in numbers");
  for (const [step, viewport] of /** @type {const} */ ([
    ["0.05", null],
    ["0.1", PHONE.viewport],
  ])) {
    if (viewport) await visitor.page.setViewportSize(viewport);
    await visitor.type({ Step: step });
    const rows = (await visitor.rows("table.answer")).map((row) => row.slice(1));
    const drawn = await visitor.page.locator('[data-name="table"] text[font-size="12"]').allTextContents();
    assert.equal(drawn.length, viewport ? rows.length ** 2 : 0);
    for (const cells of [rows.flat(), drawn]) {
      for (const [place, cell] of cells.entries()) {
        const mirror = cells[(place % rows.length) * rows.length + Math.floor(place / rows.length)];
        assert.equal((Number(cell) + Number(mirror)).toFixed(6), "100.000000", `${cell} and ${mirror}`);
      }
    }
  }
});

visit("saved JSON says what was asked, and leaves out what is hidden", async (visitor) => {
  await visitor.card("You").tick("Times");
  await visitor.type({ [MY_TIMES]: TIMES, "Rival’s personal best": "51:30", "First to": "3" });
  await visitor.card("You").choose(SAMPLES.mine);
  assert.deepEqual(await visitor.asked(), {
    "me-source": "file",
    "me-file": "mine.lss",
    "rival-source": "best",
    "rival-best": "51:30",
    "series-first-to": "3",
  });
  await visitor.press("Frog");
  assert.equal((await visitor.asked())["frog-croaks"], "PPPPNNPPPNPPNPN");
  await visitor.press("Guess");
  assert.equal((await visitor.asked())["guess-to"], "10");
});

visit("each control that an error can name has a name to show", async ({ page }) => {
  await settled(page);
  const nameless = await page.evaluate(() =>
    [...document.querySelectorAll("input:not([type=hidden]), select, textarea, [role=radiogroup]")]
      .filter((field) => !field.ariaLabel && !Reflect.get(field, "labels")?.[0]?.textContent.trim())
      .map((field) => field.outerHTML),
  );
  assert.deepEqual(nameless, []);
});
