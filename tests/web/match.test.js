// Match day, against `advise --ran` and `referee`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { settled } from "./browser.js";
import { assertHolds, assertPercent, assertSame, clock, json, scratch } from "./command.js";
import { DESKTOP, PHONE, SAMPLES, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const publicData = process.env.ODDSMITH_PUBLIC_DATA;
const MADE_UP = [SAMPLES.mine, SAMPLES.rival];
const HISTORIES = publicData
  ? ["a", "b"].map((one) => join(publicData, `histories/sunshine-${one}.lss`))
  : MADE_UP;
const NAMES = ["Ann", "Bo"];

/**
 * The board has the command's chances and its ruling, and a screen reader has heard the ruling.
 * @param {Visitor} visitor
 * @param {{ score: string, declared: string[], ran: string[] }} game
 */
async function assertBoard(visitor, { score, declared: [one, two], ran }) {
  const runs = `--ran ${ran.join(" ")}`;
  const flags = `--first-to 2 --score ${score} --declare ${one} --against ${two} ${runs}`;
  const { live } = json(`armageddon advise ${flags}`, ...HISTORIES);
  const [first = "", second = ""] = await visitor.page.locator(".board .chance").allInnerTexts();
  assertPercent(first, live.win_chance);
  assertPercent(second, 1 - live.win_chance);
  for (const series of await visitor.page.locator(".board .series").allInnerTexts()) {
    assertPercent(series.split("Ann has ")[1]?.split(" and ")[0] ?? "", live.series_chance);
  }
  const { reason } = json(`armageddon referee --declared ${one} ${two} ${runs}`);
  const named = reason.replaceAll("Runner 1", "Ann").replaceAll("Runner 2", "Bo");
  assertHolds(await visitor.read("match.answer"), named);
  assertHolds(await visitor.heard(), named);
  return live;
}

/** @param {Visitor} visitor */
async function playByKeyboard(visitor) {
  const { page } = visitor;
  // Without a listener from the start, a key may open the system's own dialog.
  page.on("filechooser", () => {});
  await visitor.tabTo(visitor.button("Match day"));
  await visitor.keys("\n");
  for (const [index, name] of NAMES.entries()) {
    await visitor.tabTo(visitor.field(`Runner ${index + 1}’s name`));
    await visitor.keys(name);
    await page.keyboard.press("Tab");
    // The second card starts at Best, two places to the right of File.
    for (let presses = 0; presses < 2 * index; presses++) await page.keyboard.press("ArrowLeft");
    await visitor.tabTo(visitor.field(`Runner ${index + 1}’s file`));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Space")]);
    await chooser.setFiles(HISTORIES[index] ?? "");
    await settled(page);
  }
  await visitor.tabTo(visitor.field("First to"));
  await visitor.keys("2");
  const before = json("armageddon advise --first-to 2", ...HISTORIES);
  assertPercent(await page.locator(".board .chance").first().innerText(), before.win_chance);

  const time = (/** @type {number} */ more) => clock(Math.round(before.safest.declare) + more);
  /** Each run is its runner's place, and the time. */
  const games = [
    { score: "0-0", after: "1–0", declared: [time(0), time(-15)], runs: [`1 ${time(200)}`, `0 ${time(-5)}`] },
    { score: "1-0", after: "1–1", declared: [time(-20), time(30)], runs: ["0 DNF", `1 ${time(90)}`] },
    { score: "1-1", after: "2–1", declared: [time(5), time(5)], runs: [`0 ${time(10)}`, `1 ${time(11)}`] },
  ];
  await visitor.tabTo(visitor.field("Runner 1’s declaration"));
  for (const { score, after, declared, runs } of games) {
    const ran = ["-", "-"];
    await visitor.keys(declared[0] ?? "");
    await page.keyboard.press("Tab");
    await visitor.keys(`${declared[1]}\n`);
    await assertBoard(visitor, { score, declared, ran });
    assert.equal(await visitor.asksBeforeLeaving(), true);
    // The focus moves by itself: to the run that is due, and then to the board.
    for (const [place = "", run = ""] of runs.map((run) => run.split(" "))) {
      await visitor.keys(`${run}\n`);
      ran[Number(place)] = run;
      await assertBoard(visitor, { score, declared, ran });
      assertHolds(await page.locator(".board .side").nth(Number(place)).innerText(), run);
    }
    assert.equal(await page.locator(".board .score").innerText(), after);
    if (score === "1-1") {
      assertSame(JSON.parse(await visitor.json()).live, await assertBoard(visitor, { score, declared, ran }));
    } else {
      await page.keyboard.press("Tab");
      await visitor.keys("\n");
    }
  }
  assertHolds(await visitor.heard(), "Ann wins the series.");
  assert.equal(await page.locator(".games li").count(), 3);
  assert.equal(await visitor.button("Next game").isDisabled(), true);
}

visit("a match to two wins is followed by keyboard, on a desktop", playByKeyboard, DESKTOP);
visit("a match to two wins is followed by keyboard, on a phone", playByKeyboard, PHONE);

visit("a run counts only once it is confirmed, and an absurd one is questioned", async (visitor) => {
  await visitor.press("Match day");
  assertHolds(await visitor.read("match.remarks"), "describe the runners");
  await visitor.declare();
  assertHolds(await visitor.heard(), "Runner 1 runs first");
  const open = await visitor.read("match.answer");
  await visitor.keys("52");
  assert.equal(await visitor.read("match.answer"), open);

  await visitor.keys(".10\n");
  assertHolds(await visitor.read("match.question"), "far from both declarations");
  assertHolds(await visitor.heard(), "It has not been counted.");
  assert.equal(await visitor.read("match.answer"), open);
  const insist = visitor.page.getByRole("button", { name: "is right: count it" });
  await visitor.type({ "Runner 1’s run": "51.10" });
  await insist.click();
  await settled(visitor.page);
  assert.equal(await visitor.read("match.answer"), open, "only the run that was questioned is insisted on");
  await insist.click();
  await settled(visitor.page);
  assertHolds(await visitor.read("match.answer"), "Runner 1 wins.");
});

visit("each slip can be undone, back through earlier games", async (visitor) => {
  await visitor.press("Try it with made-up runners", "Match day");
  assertHolds(await visitor.read("match.answer"), "made up");
  const board = () => visitor.read("match.answer");
  const boards = [await board()];
  await visitor.declare();
  for (const run of ["58m", "52:29"]) {
    boards.push(await board());
    await visitor.keys(`${run}\n`);
  }
  assertHolds(await board(), "58:00");
  boards.push(await board());
  await visitor.press("Next game");
  assertHolds(await board(), "0–1");
  for (const earlier of boards.reverse()) {
    await visitor.press("Undo");
    assert.equal(await board(), earlier);
  }
  assert.equal(await visitor.field("Runner 2’s declaration").inputValue(), "52:30");
});

visit("half a win each moves no score, and a new match is asked about", async (visitor) => {
  await visitor.press("Match day");
  await visitor.type({ "Score at the start": "1-0" });
  await visitor.declare();
  await visitor.type({ "Runner 1’s run": "DNF", "Runner 2’s run": "forfeit" });
  await visitor.press("Confirm");
  assertHolds(await visitor.read("match.answer"), "played again");
  assertHolds(await visitor.read("match.answer"), "1–0");
  visitor.page.once("dialog", (dialog) => dialog.dismiss());
  await visitor.press("New match");
  assertHolds(await visitor.read("match.answer"), "played again");
  visitor.page.once("dialog", (dialog) => dialog.accept());
  await visitor.press("New match");
  assertHolds(await visitor.read("match.answer"), "Both declare");
  assertHolds(await visitor.read("match.answer"), "0–0");
  assert.equal(await visitor.field("Score at the start").inputValue(), "");
  assert.equal(await visitor.asksBeforeLeaving(), false);
});

visit("a declaration is rated as it is typed, and stays off the board until confirmed", async (visitor) => {
  await visitor.press("Try it with made-up runners", "Match day", "Stream view");
  assert.equal(await visitor.card("Runner 1").within.isVisible(), false);
  await visitor.type({ "Runner 2’s declaration": "51:45" });
  assert.doesNotMatch(await visitor.read("match.answer"), /51:45/);
  await visitor.press("Confirm");
  assertHolds(await visitor.notes("Runner 1’s declaration"), "both declarations");
  await visitor.page.keyboard.press("Escape");
  const { reply } = json("armageddon advise --against 51:45", ...MADE_UP);
  assertHolds(await visitor.read("match.declarations"), `declare ${clock(reply.declare)}`);
});

visit("a file goes to the card that it is dropped on, which shows its warnings", async (visitor) => {
  const few = scratch("few.txt", "52:10\n53:40\n");
  await visitor.press("Match day");
  await visitor.card("Runner 2").drop([few]);
  await visitor.card("Runner 1").drop([SAMPLES.mine]);
  const { warnings, who: _, ...advice } = json("armageddon advise", SAMPLES.mine, few);
  assertSame(JSON.parse(await visitor.json()), advice);
  assert.ok(warnings.length > 0);
  assertHolds(await visitor.notes("Runner 2’s file"), "2 finishes");
  assertHolds(await visitor.read("match.remarks"), "warnings");
  await visitor.press("Advice");
  assert.equal(await visitor.read("advice.answer"), "");
});
