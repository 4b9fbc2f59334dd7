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
