// Match day in mid-run, against `advise --split`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { settled } from "./browser.js";
import { assertHolds, assertPercent, clock, json, seconds } from "./command.js";
import { isOnScreen, LAPTOP, PHONE, SAMPLES, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const publicData = process.env.ODDSMITH_PUBLIC_DATA;
const MADE_UP = [SAMPLES.mine, SAMPLES.rival];
const HISTORIES = publicData
  ? ["a", "b"].map((one) => join(publicData, `histories/sunshine-${one}.lss`))
  : MADE_UP;
const GROUPS = ["one", "two"];
const SPLIT_FLAGS = ["--split", "--rival-split"];
/** So many splits of each run are followed. */
const FOLLOWED = 3;

/**
 * A whole number of seconds at a split, from which the run heads for about the runner's usual time.
 * @param {string | undefined} history
 * @param {number} split
 */
function usualAt(history, split) {
  const median = (/** @type {string} */ flags) => {
    const { finish_forecast } = json(`armageddon runs${flags}`, history ?? "");
    return finish_forecast.find((/** @type {any} */ { chance }) => chance === 0.5).time;
  };
  const tried = 600;
  const rest = median(` --split ${split} ${tried}s`) - tried;
  return Math.round(median("") - rest);
}

/**
 * @param {Visitor} visitor
 * @param {string} flags
 */
async function assertBoard({ page }, flags, histories = HISTORIES) {
  const { live } = json(`armageddon advise --first-to 2 ${flags}`, ...histories);
  const sides = await page.locator(".board .side").all();
  for (const [runner, side] of sides.entries()) {
    const own = (/** @type {number} */ chance) => (runner === 0 ? chance : 1 - chance);
    assertPercent(await side.locator(".chance").innerText(), own(live.win_chance));
    for (const series of await page.locator(`[data-slot="match.name-${GROUPS[runner]}"] .aside`).all()) {
      assertPercent(await series.innerText(), own(live.series_chance));
    }
    const running = [live.mine, live.rival][runner];
    const [, meets = "", , heading] = await side.locator("dd").allInnerTexts();
    assert.equal(heading !== undefined, running !== undefined);
    if (!heading) continue;
    assertPercent(meets, running.declaration_chance);
    assert.ok(Math.abs(seconds(heading) - running.median) <= 1);
  }
}

/** @param {Visitor} visitor */
async function followAMatch(visitor) {
  const { page } = visitor;
  /** @type {(selector: string, text: string) => Promise<void>} */
  const enter = async (selector, text) => {
    await page.fill(selector, text);
    await visitor.keys("\n");
  };
  await page.click('[data-view="match-view"]');
  await visitor.drop(HISTORIES, "footer");
  await page.fill("#match-first-to", "2");
  await page.click("#match-stream");
  await settled(page);

  const safest = Math.round(json("armageddon advise", ...HISTORIES).safest.declare);
  const [fast, slow] = [clock(safest), clock(safest + 20)];
  for (const [game, score] of ["0-0", "0-1"].entries()) {
    await page.fill("#match-declared-one", fast);
    await enter("#match-declared-two", slow);
    const ran = ["-", "-"];
    const flags = () => `--score ${score} --declare ${fast} --against ${slow} --ran ${ran.join(" ")}`;
    await assertBoard(visitor, flags());
    for (const [runner, group] of GROUPS.entries()) {
      await page.focus(`#match-at-${group}`);
      // The list moves on by itself, and the focus stays, so a split takes only its time.
      for (let split = 1; split <= FOLLOWED; split++) {
        const time = clock(usualAt(HISTORIES[runner], split) + 2 * game);
        await visitor.keys(`${time}\n`);
        await assertBoard(visitor, `${flags()} ${SPLIT_FLAGS[runner]} ${split} ${time}`);
        assert.ok(await isOnScreen(page.locator(".board .side").nth(runner).locator("dd").last()));
      }
      ran[runner] = clock(safest + (runner === 0 ? 60 : 10));
      await enter(`#match-ran-${group}`, ran[runner]);
      await assertBoard(visitor, flags());
    }
    assert.equal(await page.locator(".board .score").innerText(), `0–${game + 1}`);
    if (game === 0) await page.click("#match-next");
    await settled(page);
  }
}

for (const [screen, size] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  for (const locale of ["en-GB", "ja-JP"]) {
    visit(`a match is followed split by split on a ${screen}, in ${locale}`, followAMatch, {
      ...size,
      locale,
    });
  }
}

visit("both runners may be under way, at any split, and Undo takes one back", async (visitor) => {
  await visitor.press("Match day");
  await visitor.drop(MADE_UP, "footer");
  await visitor.type({ "First to": "2" });
  const declared = clock(Math.round(json("armageddon advise", ...MADE_UP).safest.declare));
  const flags = `--declare ${declared} --against ${declared}`;
  const [mine, theirs] = [clock(usualAt(SAMPLES.mine, 3)), clock(usualAt(SAMPLES.rival, 1))];
  await visitor.declare(declared, declared);
  await visitor.select("Runner 1’s split", "3");
  await visitor.type({ "Runner 1’s time at the split": mine, "Runner 2’s time at the split": theirs });
  await visitor.press("Confirm");
  await assertBoard(visitor, `${flags} --split 3 ${mine} --rival-split 1 ${theirs}`, MADE_UP);
  assertHolds(await visitor.heard(), "is heading for");
  await visitor.press("Undo");
  await assertBoard(visitor, `${flags} --split 3 ${mine}`, MADE_UP);
  assert.equal(await visitor.field("Runner 2’s split").inputValue(), "1");
});

visit("a time that does not fit its split, or a split's time as the run, is questioned", async (visitor) => {
  await visitor.press("Try it with made-up runners", "Match day");
  await visitor.declare();
  const open = await visitor.read("match.answer");
  for (const [field, time, doubt] of /** @type {const} */ ([
    ["Runner 1’s run", "27:35", "final time"],
    ["Runner 1’s time at the split", "0:40", "check the split"],
    ["Runner 1’s time at the split", "40:00", "check the split"],
  ])) {
    await visitor.type({ [field]: time });
    await visitor.keys("\n");
    assertHolds(await visitor.read("match.question"), doubt);
    assert.equal(await visitor.read("match.answer"), open);
  }
  await visitor.type({ "Runner 1’s run": "" });
  await visitor.press("40:00 is right: count it");
  assertHolds(await visitor.read("match.answer"), "Heading for");
  await visitor.keys("20:00\n");
  assertHolds(await visitor.read("match.question"), "is not after 40:00");
});

visit("a runner with no segments is offered no splits, and is told why", async (visitor) => {
  await visitor.press("Match day");
  await visitor.card("Runner 1").choose(SAMPLES.mine);
  await visitor.type({ "Runner 2’s personal best": "51:00" });
  await visitor.declare();
  assert.equal(await visitor.field("Runner 1’s split").count(), 1);
  assert.equal(await visitor.field("Runner 2’s split").count(), 0);
  assertHolds(await visitor.read("match.remarks"), "Runner 2 has no segments");
});
