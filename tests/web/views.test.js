// What holds across the views: their history, their tables, their saved JSON and their controls' names.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { PHONE, SAMPLES, visit } from "./visitor.js";

const TIMES = "52:10 53:40 52:55 51:58";
const MY_TIMES = "Your times, oldest first";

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
