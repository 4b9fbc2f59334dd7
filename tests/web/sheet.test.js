// A sheet as a table: its marks, its questions, and what one can set in it. All sheets are made up.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { PHONE, SAMPLES, visit } from "./visitor.js";

const CLUB = {
  name: "club.csv",
  contents: [
    "Runner,Halfway,Total,Notes",
    "Ann,25:00,52:10,",
    "Bo,26:00,55:00,<b>tired</b>",
    "Ann,25:20,DNF,",
    "Ann,25:10,52:30,",
    "Bo,26:10,55:20,",
    "Ann,25:30,45:10,reset at Bowser",
    "Ann,25:05,52:20,",
  ].join("\n"),
};

/** @typedef {import("./visitor.js").Visitor} Visitor */

/**
 * @param {Visitor} card
 * @param {string} mark
 */
function marked(card, mark) {
  return card.within.locator(`.sheet td.${mark}`).allInnerTexts();
}

/**
 * @param {Visitor} card
 * @param {string} text
 */
function cell(card, text) {
  return card.within.getByRole("gridcell", { name: text, exact: true }).first();
}

/** @param {Visitor} visitor */
async function withClub(visitor) {
  const me = visitor.card("You");
  await me.choose(CLUB);
  return me;
}

visit("a question has buttons, and its answer is marked on the sheet", async (visitor) => {
  const me = await withClub(visitor);
  assert.equal(await me.within.locator(".note.question").count(), 1);
  assert.ok(await cell(me, "<b>tired</b>").isVisible());
  await me.press("'Ann', 4 rows");
  assert.deepEqual(await marked(me, "time"), ["52:10", "52:30", "52:20"]);
  assert.deepEqual(await marked(me, "failed"), ["DNF"]);
  assert.deepEqual(await marked(me, "reset"), ["45:10"]);
  assert.deepEqual(await me.within.locator(".sheet tr.out th").allInnerTexts(), ["3", "6"]);
  assert.match(await visitor.headline("advice.answer"), /^5\d:\d\d/);

  await me.select("Role of column B", "time");
  assert.deepEqual(await marked(me, "time"), ["25:00", "25:20", "25:10", "25:05"]);
  await me.press("Take back Role: Halfway=time", "Take back Only: Runner=Ann");
  assert.equal(await me.within.locator(".note.question").count(), 1);
});

visit("the keyboard picks a runner and selects cells", async (visitor) => {
  const me = await withClub(visitor);
  await me.field("Role of column D").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown"]) await visitor.page.keyboard.press(key);
  await me.tabTo(me.button("Only rows with this value"));
  await visitor.keys("\n");
  assert.deepEqual(await marked(me, "time"), ["55:00", "55:20"]);
  assert.ok(await me.within.locator(".reading :focus").isVisible());

  await me.press("Take back Only: Runner=Bo");
  await cell(me, "25:00").click();
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown"]) await visitor.page.keyboard.press(key);
  await me.press("Read just these cells");
  assert.deepEqual(await marked(me, "time"), ["25:00", "26:00", "25:20"]);
});

visit(
  "a finger selects cells by their corners, and says what a row is",
  async (visitor) => {
    const me = await withClub(visitor);
    await cell(me, "25:00").tap();
    await me.button("Extend to another cell").tap();
    await cell(me, "25:10").tap();
    await me.press("Read just these cells");
    assert.deepEqual(await marked(me, "time"), ["25:00", "26:00", "25:20", "25:10"]);

    await me.press("Take back Cells: B2:B5", "'Ann', 4 rows");
    await cell(me, "52:30").tap();
    await me.select("What the selection is", "row failed");
    await me.press("Apply");
    assert.deepEqual(await marked(me, "failed"), ["DNF", "52:30"]);
    assert.ok(await visitor.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  { ...PHONE, hasTouch: true },
);

visit("a long sheet is drawn a page at a time, and its many names stand in a list", async (visitor) => {
  const rows = Array.from({ length: 20000 }, (_, row) => `runner ${row % 500},${50 + (row % 7)}:10`);
  const me = visitor.card("You");
  await me.choose({ name: "long.csv", contents: `Runner,Time\n${rows.join("\n")}` });
  assert.equal(await me.within.locator(".sheet tbody tr").count(), 40);
  await me.field("Your answer").selectOption({ label: "'runner 499', 40 rows" });
  await me.press("Use this answer");
  await me.field("Go to row").fill("20001");
  await me.field("Go to row").press("Enter");
  await settled(visitor.page);
  assert.deepEqual(await marked(me, "time"), ["50:10"]);
  await me.press("Earlier rows");
  assert.equal(await me.within.locator(".sheet tbody th").first().innerText(), "19961");
});

visit("a rival in the same sheet is picked from its table", async (visitor) => {
  const [me, rival] = [await withClub(visitor), visitor.card("Rival")];
  await me.press("'Ann', 4 rows");
  await rival.tick("Like me");
  await cell(rival, "Bo").click();
  await rival.press("Only rows with this value");
  assert.deepEqual(await marked(rival, "time"), ["55:00", "55:20"]);
  assert.deepEqual(await marked(me, "time"), ["52:10", "52:30", "52:20"]);
  assert.match(await visitor.read("advice.rival"), /best 55:00/i);
});

visit("a click leaves an attempt out, and puts it back", async (visitor) => {
  const me = visitor.card("You");
  await me.tick("Times");
  await me.type({ "Your times, oldest first": "52:10 51:00 DNF 52:30" });
  await me.open("The attempts");
  await me.press("Leave out attempt 2");
  assert.match(await visitor.read("advice.me"), /best 52:10/i);
  assert.ok(await me.button("Put back attempt 2").evaluate((button) => button.matches(":focus")));
  await me.press("Put back attempt 2");
  assert.match(await visitor.read("advice.me"), /best 51:00/i);
});

visit("a wrong file does not erase the good one, and settings do not pass to the next", async (visitor) => {
  const me = visitor.card("You");
  await me.choose(SAMPLES.mine);
  await me.type({ "Your personal best": "49:00" });
  const advice = await visitor.json();
  await me.choose({ name: "photo.png", contents: Buffer.from("\x89PNG\r\n\x1a\n", "latin1") });
  assert.match(await me.within.getByRole("alert").innerText(), /not taken.*picture/s);
  assert.equal(await visitor.json(), advice);

  await me.choose(SAMPLES.rival);
  assert.equal(await me.field("Your personal best").inputValue(), "");
  assert.match(await me.within.getByRole("alert").innerText(), /Your personal best/);
  await me.press("Back to the file before");
  assert.equal(await visitor.json(), advice);
});

visit("a field with a column for each race opens a match of two of its runners", async (visitor) => {
  await visitor.press("Field");
  const table = "Runner,Race 1,Race 2,Race 3\nAnn,52:10,52:30,52:20\nBo,55:00,55:20,55:10";
  await visitor.tick("Pasted");
  await visitor.page.locator("#field-times").fill(table);
  await settled(visitor.page);
  await visitor.press("Ann", "Bo");
  assert.match(await visitor.read("match.one"), /best 52:10/i);
  assert.match(await visitor.read("match.two"), /best 55:00/i);
});
