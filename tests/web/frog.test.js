import assert from "node:assert/strict";
import { assertHolds, assertSame, json, oddsmith } from "./command.js";
import { visit } from "./visitor.js";

const ALL = "--locate --path --trace";

visit("tapped croaks give the command's chance, place, path and trace", async (visitor) => {
  await visitor.press("Frog");
  assertHolds(await visitor.read("frog.answer"), "199740353/29386561536000");
  await visitor.press("Clear", "Croak P", "Croak P", "Croak P", "Undo", "Croak N");
  await visitor.open("More options");
  await visitor.type({
    Squares: "30",
    "Tells the truth": "3/4",
    "First square": "7",
    "Locate at croak": "2",
  });
  await visitor.tick("Show the naive answer too");
  const command = `frog PPN --squares 30 --truth 3/4 --start 7 ${ALL} --at 2 --naive`;
  const expected = json(command);
  assertSame(JSON.parse(await visitor.json()), expected);
  assertHolds(await visitor.read("frog.answer"), expected.fraction);
  assertHolds(await visitor.read("frog.path"), expected.path.join(", "));
  const printed = oddsmith(command).replace(/ +/g, " ");
  const rows = [...(await visitor.rows("frog.trace")), ...(await visitor.rows("frog.location"))];
  assert.equal(rows.length, 5);
  for (const row of rows) assertHolds(printed, row.join(" "));

  await visitor.select("Method", "fixed");
  assertSame(JSON.parse(await visitor.json()), json(`${command} --method fixed`));
});

visit("a path that lies where the frog is unlikely to be says so", async (visitor) => {
  await visitor.press("Frog");
  const { croaks } = json("frog --simulate 200 --seed 1");
  await visitor.type({ Croaks: croaks });
  const { low, high } = json(`frog ${croaks} --path`).path_unlikely;
  assertHolds(await visitor.read("frog.path"), `squares ${low} to ${high}`);
  assert.ok(await visitor.page.getByRole("img", { name: "at each croak" }).isVisible());
});

visit("made-up croaks differ each time, and only their button makes them", async (visitor) => {
  const croaks = () => visitor.field("Croaks").inputValue();
  await visitor.press("Frog", "Make up 200 croaks");
  const first = await croaks();
  assert.match(first, /^[PN]{200}$/);
  assertSame(JSON.parse(await visitor.json()), json(`frog ${first} ${ALL}`));
  await visitor.field("Squares").press("Enter");
  await visitor.type({});
  assert.equal(await croaks(), first);
  await visitor.press("Make up 200 croaks");
  assert.notEqual(await croaks(), first);
});

visit("impossible croaks have chance 0, and no frog", async (visitor) => {
  await visitor.press("Frog");
  await visitor.type({ "Tells the truth": "1", Squares: "2", Croaks: "PP" });
  assert.equal(await visitor.headline("frog.answer"), "0");
  assert.equal(await visitor.read("frog.path"), "");
  assert.equal((await visitor.rows("frog.trace"))[1]?.[2], "none");
});

visit("my own corridor gives the command's answer, with a path and a figure", async (visitor) => {
  await visitor.press("Frog");
  await visitor.open("Your own corridor");
  await visitor.type({ Croaks: "PNPPN", Squares: "10", "Marked squares": "1, 2, 9" });
  await visitor.type({ "Truth off the marks": "0.8" });
  const marked = "frog PNPPN --squares 10 --marks 1,2,9 --truth-elsewhere 0.8";
  assertSame(JSON.parse(await visitor.json()), json(`${marked} ${ALL}`));
  assertHolds(await visitor.read("frog.answer"), "The marked squares are 1, 2, 9.");

  await visitor.type({ Moves: "1:1:8" });
  await visitor.tick("Ring: the two ends are neighbours");
  assertSame(JSON.parse(await visitor.json()), json(`${marked} --moves 1:1:8 --ring ${ALL}`));
  assert.ok(await visitor.page.getByRole("img", { name: "Where the frog probably was at" }).isVisible());
  await visitor.open("More options");
  await visitor.select("Method", "exact");
  assertHolds(await visitor.notes("Method"), "cannot take Moves");
});

visit("the answer names the first square, and every square that ties", async (visitor) => {
  await visitor.press("Frog");
  await visitor.type({ Croaks: "P" });
  assert.equal((await visitor.rows("frog.location")).length, 8);
  assertHolds(await visitor.read("frog.location"), "Another 87 squares are just as likely");
  await visitor.open("More options");
  await visitor.type({ "First square": "7" });
  assertHolds(await visitor.read("frog.answer"), "The frog starts on square 7.");
});

visit("a leftover croak to locate at, or too many for the naive answer, blocks nothing", async (visitor) => {
  await visitor.press("Frog");
  await visitor.type({ "Locate at croak": "12" });
  await visitor.press("Clear", "Croak P");
  assertHolds(await visitor.read("frog.answer"), "119/300");
  assertHolds(await visitor.read("frog.location"), "at croak 1,");
  assertHolds(await visitor.notes("Locate at croak"), "no croak 12");

  await visitor.open("More options");
  await visitor.tick("Show the naive answer too");
  await visitor.type({ Croaks: "P".repeat(1001) });
  assertHolds(await visitor.notes("Show the naive answer too"), "up to 1000 croaks");
  assertHolds(await visitor.read("frog.answer"), "1001 croaks");
});

visit("Undo takes back a whole croak, and brings back what was replaced", async (visitor) => {
  const croaks = () => visitor.field("Croaks").inputValue();
  await visitor.press("Frog");
  await visitor.type({ Croaks: "P, N, P, " });
  await visitor.press("Undo");
  assert.equal(await croaks(), "P, N");
  await visitor.press("Make up 200 croaks", "Croak P", "Undo");
  assert.match(await croaks(), /^[PN]{200}$/);
  await visitor.press("Undo");
  assert.equal(await croaks(), "P, N");
  await visitor.press("Clear", "Undo", "Undo");
  assert.equal(await croaks(), "P");
});

visit("the limits that the frog's errors name are the page's own", async (visitor) => {
  await visitor.press("Frog");
  await visitor.type({ "Locate at croak": "0" });
  assertHolds(await visitor.notes("Locate at croak"), "from 1 to 100000.");
  await visitor.open("More options");
  await visitor.select("Method", "exact");
  await visitor.type({ Croaks: "P".repeat(50_000), Squares: "100000" });
  assertHolds(await visitor.notes("Croaks"), "the limit is 2.5e10");
});
