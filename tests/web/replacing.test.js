// A new file, text or sample takes the place of only what it should.

import assert from "node:assert/strict";
import { dirname } from "node:path";
import { assertAdvice, assertHolds, json, scratch } from "./command.js";
import { SAMPLES, visit } from "./visitor.js";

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
  await assertAdvice(visitor, `--times ${TIMES} --rival ${SAMPLES.rival}`);
  await visitor.drop([SAMPLES.mine], "footer");
  assertHolds(await notice(visitor), "would replace");
  await assertAdvice(visitor, `--times ${TIMES} --rival ${SAMPLES.rival}`);

  const costs = scratch("costs.txt", "2\n2\n2\n30\n2\n");
  await visitor.press("Guess");
  await visitor.drop([costs], "footer");
  assert.deepEqual(JSON.parse(await visitor.json()), json("guess --tree --costs", costs));
  await visitor.press("Frog");
  await visitor.drop([costs], "footer");
  assertHolds(await notice(visitor), "takes no file");
  await visitor.press("Advice");
  await assertAdvice(visitor, `--times ${TIMES} --rival ${SAMPLES.rival}`);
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
