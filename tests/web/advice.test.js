import assert from "node:assert/strict";
import { assertAdvice, assertHolds, json, oddsmith, seconds } from "./command.js";
import { SAMPLES, visit } from "./visitor.js";

const BOTH = [SAMPLES.mine, SAMPLES.rival];

visit("one click gives the command's advice for the samples, in its words", async (visitor) => {
  assertHolds(await visitor.field("The Armageddon rule").innerText(), "The faster declaration runs first");
  await visitor.press("Try it with made-up runners");
  await assertAdvice(visitor, "", ...BOTH);

  const printed = oddsmith("armageddon advise", ...BOTH).replace(/ +/g, " ");
  const sentences = visitor.page.locator(
    `.lead p, [data-slot="advice.rivals"] p, [data-slot="advice.mix"] p`,
  );
  assert.ok((await sentences.count()) >= 5);
  for (const sentence of await sentences.allInnerTexts()) assertHolds(printed, sentence);
  const plays = await visitor.page.locator(".plays strong").allInnerTexts();
  assert.ok(plays.length > 1);
  for (const times of plays) assertHolds(printed, times);
});

visit("my file and the rival's best, with a step and a series", async (visitor) => {
  await visitor.card("You").choose(SAMPLES.mine);
  assertHolds(await visitor.read("advice.answer"), "The rival: a runner like you");
  await assertAdvice(visitor, "", SAMPLES.mine);
  await visitor.type({ "Rival’s personal best": "51:30" });
  await assertAdvice(visitor, "--rival-pb 51:30", SAMPLES.mine);

  await visitor.open("Step between declarations");
  await visitor.type({ Step: "5", "First to": "3", "Score, yours first": "1-2" });
  const advice = await assertAdvice(
    visitor,
    "--rival-pb 51:30 --step 5 --first-to 3 --score 1-2",
    SAMPLES.mine,
  );
  assertHolds(await visitor.read("advice.series"), `${(100 * advice.series_chance).toFixed(0)}%`);
});

visit("it says what was read, and what was left out and why", async (visitor) => {
  const me = visitor.card("You");
  await me.choose(SAMPLES.mine);
  await me.open("More options");
  await me.type({ "Last finishes": "5" });
  await me.open("The attempts");

  const runs = json("armageddon runs --last 5", SAMPLES.mine);
  assertHolds(await visitor.read("advice.me"), `${runs.attempts} attempts, ${runs.finished} finishes`);
  const rows = [];
  for (let page = 0; page < Math.ceil(runs.attempts / 100); page++) {
    if (page > 0) await me.press("Older attempts");
    rows.push(...(await me.within.locator(".attempts .why").allInnerTexts()));
  }
  assert.deepEqual(
    rows.reverse().map((why) => why === "yes"),
    runs.listing.map((/** @type {{ counts: boolean }} */ attempt) => attempt.counts),
  );
  for (const { reason } of runs.dropped) assert.ok(rows.includes(`no: ${reason}`), reason);
});

visit("the secret is drawn from the mix by the browser's secure generator", async (visitor) => {
  await visitor.press("Try it with made-up runners");
  /** @type {{ declare: number, probability: number }[]} */
  const strategy = json("armageddon advise", ...BOTH).strategy;
  // The slowest times of the mix are rounded, so these stay among the others.
  for (const byte of [0, 51, 128, 170]) {
    await visitor.page.evaluate((byte) => {
      crypto.getRandomValues = (bytes) => (bytes instanceof Uint8Array ? bytes.fill(byte) : bytes);
    }, byte);
    await visitor.press("Draw a secret time");
    let left = byte / 255;
    const expected = strategy.find(({ probability }) => {
      left -= probability;
      return left < 0;
    });
    assert.equal(seconds(await visitor.headline("draw.answer")), expected?.declare);
  }
  await visitor.press("Forget it");
  assert.equal(await visitor.read("draw.answer"), "");
  await visitor.press("Draw a secret time");
  await visitor.card("Rival").tick("Like me");
  assert.equal(await visitor.read("draw.answer"), "", "a draw from another mix must not stand");
});

visit("equal skill follows the sliders, and shows the table", async (visitor) => {
  await visitor.press("Equal skill");
  await visitor.field("Move your declaration").press("ArrowRight");
  await visitor.type({ "Rival’s declaration": "25%" });
  const odds = json("armageddon odds 0.42 0.25");
  assert.equal(await visitor.headline("odds.answer"), `${(100 * odds.win_chance).toFixed(2)}%`);
  assertHolds(await visitor.read("odds.answer"), `at least ${(100 * odds.guarantee).toFixed(2)}%`);
  assert.equal(await visitor.field("Move the rival’s declaration").inputValue(), "0.25");
  assertHolds((await visitor.card("The unit square").within.textContent()) ?? "", "0.420 against 0.250");
  assertHolds((await visitor.card("The guarantee").within.textContent()) ?? "", "0.42");

  await visitor.type({ Step: "1/4" });
  assert.equal(await visitor.json(), oddsmith("armageddon table --step 1/4 --json"));
  await visitor.open("The table in numbers");
  const printed = oddsmith("armageddon table --step 1/4").trim().split("\n").slice(2);
  assert.deepEqual(
    await visitor.rows("table.answer"),
    printed.map((line) => line.split(/ +/)),
  );
});

visit("a rival's usual declarations get the command's best reply", async (visitor) => {
  const habits = "Rival’s usual declarations";
  await visitor.press("Try it with made-up runners");
  const flags = "armageddon advise --against 52:00 --against 51:45 --against 52:10";
  const { reply } = json(flags, SAMPLES.mine, SAMPLES.rival);
  for (const typed of ["52:00 51:45 52:10", "52m, 51m 45s, 52m 10s"]) {
    await visitor.type({ [habits]: typed });
    await visitor.press("Find the best reply");
    assert.equal(seconds(await visitor.headline("habits.answer")), reply.declare);
    for (const chance of [reply.win_chance, reply.guarantee, reply.safest_win_chance]) {
      assertHolds(await visitor.read("habits.answer"), `${(100 * chance).toFixed(1)}%`);
    }
  }
  for (const [typed, cause] of /** @type {const} */ ([
    ["52:00 DNF", "A declaration is a time"],
    ["52.10", "times"],
  ])) {
    await visitor.type({ [habits]: typed });
    await visitor.press("Find the best reply");
    assertHolds(await visitor.notes(habits), cause);
    assertHolds(await visitor.read("advice.answer"), "Safest time");
  }
});
