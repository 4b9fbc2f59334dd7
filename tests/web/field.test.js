// The field, against `armageddon field`. The sheets here are made up.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds, assertSame, json, madeUpField, scratch } from "./command.js";
import { visit } from "./visitor.js";

/**
 * Match day has these two, with the chance that the field gave them.
 * @param {import("./visitor.js").Visitor} visitor
 * @param {any} field
 * @param {[number, number]} pair their places in the ranking
 */
async function assertMatch(visitor, field, [one, two]) {
  const names = await visitor.page.locator(".board .name").allInnerTexts();
  assert.deepEqual(names, [field.runners[one].name, field.runners[two].name]);
  const { win_chance } = JSON.parse(await visitor.json());
  assert.ok(Math.abs(win_chance - field.win_chance[one][two]) <= 0.002, `${win_chance} is not the field's`);
}

visit("sixteen runners get the command's ranking and tables, and two open their match", async (visitor) => {
  const sheet = scratch("field.csv", madeUpField(16));
  const { warnings: _, ...field } = json("armageddon field", sheet);
  /** @type {string[]} */
  const names = field.runners.map((/** @type {{ name: string }} */ { name }) => name);
  await visitor.press("Field");
  await visitor.drop([sheet], "footer");
  assertSame(JSON.parse(await visitor.json()), field);
  assert.deepEqual(await visitor.page.locator("[data-pick]").allInnerTexts(), names);
  assertHolds(await visitor.read("field.answer"), "Guest (1)");
  assertHolds(await visitor.heard(), `${names[0]} is the strongest`);
  assert.ok(await visitor.page.getByRole("img", { name: "each underdog" }).isVisible());
  const cell = visitor.page.locator('[data-pair="9 2"]');
  const shown = (await cell.innerText()).match(/\d+/g)?.map(Number);
  assert.deepEqual(
    shown,
    [field.win_chance, field.race_chance].map((table) => Math.round(100 * table[9][2])),
  );

  await visitor.press(names[3] ?? "", names[3] ?? "", names[1] ?? "", names[4] ?? "");
  await assertMatch(visitor, field, [1, 4]);
  await visitor.type({ "Runner 1’s declaration": "51:00", "Runner 2’s declaration": "51:30" });
  await visitor.press("Confirm", "Field");
  visitor.page.once("dialog", (dialog) => dialog.dismiss());
  await cell.click();
  await visitor.press("Match day");
  assertHolds(await visitor.read("match.answer"), "51:30");
  await visitor.press("Field");
  visitor.page.once("dialog", (dialog) => dialog.accept());
  await cell.click();
  await settled(visitor.page);
  await assertMatch(visitor, field, [9, 2]);
});

visit("a series and a knockout have the command's chances", async (visitor) => {
  const sheet = scratch("knockout.csv", madeUpField(6));
  const { warnings: _, ...field } = json("armageddon field --first-to 3 --knockout", sheet);
  await visitor.press("Field");
  await visitor.drop([sheet], "footer");
  await visitor.tick("Odds of a knockout");
  await visitor.type({ "First to": "3" });
  assertSame(JSON.parse(await visitor.json()), field);
  const titles = await visitor.read("field.titles");
  assertHolds(titles, "The top 2 seeds have byes");
  for (const key of ["title_chance", "race_title_chance"]) {
    assertHolds(titles, `${(100 * field.runners[1][key]).toFixed(1)}%`);
  }
  const series = await visitor.page.locator('[data-pair="1 3"]').last().innerText();
  assert.equal(Number(series), Math.round(100 * field.series_chance[1][3]));
  await visitor.type({ "First to": "101" });
  assertHolds(await visitor.notes("First to"), "1 to 100");
});

visit("a sheet of bests is ranked by them, and so is the match that it opens", async (visitor) => {
  const sheet = scratch("bests.csv", "Runner,PB\nAnn,50:00\nBo,51:00\nCy,53:30\n");
  const { warnings: _, ...field } = json("armageddon field --pb-column PB", sheet);
  await visitor.press("Field");
  await visitor.drop([sheet], "footer");
  assertSame(JSON.parse(await visitor.json()), field);
  await visitor.press("Ann", "Cy");
  await assertMatch(visitor, field, [0, 2]);
});

visit("a pasted sheet may have a column for each runner, whose names stay text", async (visitor) => {
  const rows = [1, 2, 3, 4, 5, 6].map((day) => `1:2${day}\t1:${31 - day}\t1:${20 + ((7 * day) % 11)}`);
  const pasted = ["Ann<i>\tたろう\tCy", ...rows].join("\n");
  const field = json("armageddon field", scratch("columns.tsv", pasted));
  await visitor.press("Field");
  await visitor.tick("Pasted");
  await visitor.type({ "The results, copied from a sheet": pasted });
  await visitor.press(field.runners[2].name, field.runners[0].name);
  await assertMatch(visitor, field, [2, 0]);
  assert.equal(await visitor.page.locator("i").count(), 0);
});

visit("a sheet of one runner is refused beside its field", async (visitor) => {
  await visitor.press("Field");
  await visitor.drop([scratch("one.csv", madeUpField(1))], "footer");
  assertHolds(await visitor.notes("The file of results"), "two runners");
  await visitor.press("Fewest finishes");
  await visitor.type({ "Fewest finishes": "1" });
  assert.equal(await visitor.page.locator("[data-pick]").count(), 2);
});
