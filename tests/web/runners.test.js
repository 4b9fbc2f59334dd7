// Every way to describe a runner. The files here are made up.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertAdvice, assertHolds, scratch } from "./command.js";
import { SAMPLES, visit } from "./visitor.js";

const TIMES = ["52:10", "53:40", "DNF", "52:55", "51:58"];
const DAYS = [1, 2, 3, 4, 5, 6, 7, 8];

visit("times are read however they are pasted", async (visitor) => {
  await visitor.card("You").tick("Times");
  const sheet = ["Date\tTime", ...TIMES.map((time, day) => `2026-03-0${day + 1}\t${time}`)].join("\n");
  for (const pasted of [
    TIMES.join(" "),
    TIMES.join(", "),
    TIMES.join("\t"),
    `${TIMES.join("\n")}\n`,
    sheet,
  ]) {
    await visitor.type({ "Your times, oldest first": pasted });
    await assertAdvice(visitor, `--times ${TIMES.join(" ")}`);
  }
  await visitor.type({ "Your times, oldest first": "1m 23s" });
  await assertAdvice(visitor, "--times 83");
  await visitor.type({ "Your times, oldest first": "1m 23s, 1m 25s" });
  await assertAdvice(visitor, "--times 83 85");
  await visitor.type({ "Your times, oldest first": "1m 23s 1m 25s" });
  assertHolds(await visitor.read("advice.answer"), "no answer");
});

visit("each runner has their own model, adjustment and filters", async (visitor) => {
  const [me, rival] = [visitor.card("You"), visitor.card("Rival")];
  const rows = DAYS.map((day) => `2026-03-0${day},52:${10 + ((17 * day) % 45)}`);
  const sheet = scratch("rival.csv", ["Date,Time", ...rows].join("\n"));
  await me.choose(SAMPLES.mine);
  await rival.choose(sheet);
  await me.open("More options");
  await rival.open("More options");
  await me.select("Forecast", "empirical");
  await rival.select("Forecast", "steady");
  await me.type({ "Adjust Your times": "1%", "Last finishes": "1000" });
  await me.tick("Keep all finishes, even those that look false");
  await rival.type({ "Adjust Rival’s times": "-0.5%", Since: "2026-03-03", "Last finishes": "7" });
  const flags = "--model empirical --adjust 1% --keep-all --rival-model steady --rival-adjust=-0.5%";
  await assertAdvice(visitor, `${flags} --rival-since 2026-03-03 --rival-last 7`, SAMPLES.mine, sheet);

  await me.tick("Best");
  await me.type({ "Your personal best": "51:00" });
  await rival.tick("Like me");
  await rival.select("Forecast", "");
  await rival.type({ Since: "", "Last finishes": "" });
  await assertAdvice(visitor, "--pb 51:00 --adjust 1% --rival-adjust=-0.5%");
});

visit("a best counts beside a file or typed times", async (visitor) => {
  await visitor.card("You").choose(SAMPLES.mine);
  await visitor.card("Rival").tick("Times");
  await visitor.type({ "Your personal best": "48:00", "Rival’s personal best": "49:10" });
  await visitor.type({ "Rival’s times, oldest first": "52:10 53:40" });
  await assertAdvice(visitor, "--pb 48:00 --rival-pb 49:10 --rival-times 52:10 53:40", SAMPLES.mine);
});

visit("today's runs follow a file's, and the answer says who is who", async (visitor) => {
  await visitor.card("You").choose(SAMPLES.mine);
  await visitor.card("Rival").choose(SAMPLES.rival);
  await visitor.type({ "Your runs today": "51:10 DNF", "Rival’s runs today": "53:05" });
  const files = `--mine ${SAMPLES.mine} --rival ${SAMPLES.rival}`;
  await assertAdvice(visitor, `${files} --times 51:10 DNF --rival-times 53:05`);
  assert.match(await visitor.read("advice.answer"), /^You: mine\.lss.* The rival: rival\.lss/);
  await visitor.type({ "Your runs today": "51.10" });
  assertHolds(await visitor.notes("Your runs today"), "times");
});

visit("the clock is asked for where it matters, and the answer is on that one alone", async (visitor) => {
  const rows = DAYS.map((day) => `4:${30 + ((3 * day) % 7)},4:${10 + ((3 * day) % 7)}`);
  const sheet = scratch("clocks.csv", ["Real time,Game time", ...rows].join("\n"));
  await visitor.card("You").choose(sheet);
  await visitor.type({ "Rival’s personal best": "4:15" });
  assertHolds(await visitor.read("advice.answer"), "no answer");
  await visitor.card("You").press(/game time/i);
  await assertAdvice(visitor, "--rival-pb 4:15 --clock game", sheet);
  assert.doesNotMatch(await visitor.read("advice.answer"), /real time/i);
});

visit("files that share no clock are compared only once each is chosen", async (visitor) => {
  const [me, rival] = [visitor.card("You"), visitor.card("Rival")];
  const game = scratch("game.csv", ["IGT", ...DAYS.map((day) => `4:1${day}`)].join("\n"));
  const real = scratch("real.csv", ["RTA", ...DAYS.map((day) => `4:2${9 - day}`)].join("\n"));
  await me.choose(game);
  await rival.choose(real);
  assertHolds(await visitor.read("advice.answer"), "no answer");
  await me.open("More options");
  await me.select("Clock", "game");
  await rival.open("More options");
  await rival.select("Clock", "real");
  await assertAdvice(visitor, "--clock game --rival-clock real", game, real);
});

visit("a fast finish beside three close ones is asked about, and an edit asks anew", async (visitor) => {
  const me = visitor.card("You");
  await me.tick("Times");
  await visitor.type({
    "Rival’s personal best": "51:30",
    "Your times, oldest first": "52:10 52:20 52:40 42:10",
  });
  assertHolds(await visitor.read("advice.answer"), "no answer");
  await me.press("It is the personal best");
  await assertAdvice(visitor, "--rival-pb 51:30 --pb 42:10 --times 52:10 52:20 52:40 42:10");
  await visitor.type({ "Your times, oldest first": "52:10 43:10 52:20 52:40" });
  await me.press("It is a typo");
  await assertAdvice(visitor, "--rival-pb 51:30 --times 52:10 52:20 52:40");
});

visit("a rival in my own file is asked about such a finish too", async (visitor) => {
  const [me, rival] = [visitor.card("You"), visitor.card("Rival")];
  const rows = ["Ann,Bo", "51:10,52:10", "52:30,52:20", "51:50,42:10", "53:00,52:40"];
  const sheet = scratch("pair.csv", rows.join("\n"));
  await me.choose(sheet);
  await me.press(/^'Ann'/);
  await rival.tick("Like me");
  await rival.open("More options");
  await rival.type({ Column: "Bo" });
  await rival.press("It is the personal best");
  await assertAdvice(visitor, "--column Ann --rival-column Bo --rival-pb 42:10", sheet);
});

visit("a sheet's encoding and columns, with the rival in my own file", async (visitor) => {
  const [me, rival] = [visitor.card("You"), visitor.card("Rival")];
  const rows = DAYS.map((day) => `1:${20 + day}.5,1:${31 - day}.2`);
  const sheet = scratch("both.csv", Buffer.from(["Zoë,René", ...rows].join("\n"), "latin1"));
  await me.choose(sheet);
  await me.press("windows-1252, which gives 'Zoë,René'", "'Zoë', such as '1:21.5'");
  await rival.tick("Like me");
  await rival.open("More options");
  await rival.type({ Column: "René" });
  await assertAdvice(visitor, "--encoding windows-1252 --column Zoë --rival-column René", sheet);
});

visit("one runner of several, and the clock", async (visitor) => {
  const me = visitor.card("You");
  const rows = DAYS.flatMap((day) => [`Ann,4:${20 + day},4:${10 + day}`, `Bo,4:${40 - day},4:${30 - day}`]);
  const sheet = scratch("club.csv", ["Runner,Real time,Game time", ...rows].join("\n"));
  await me.choose(sheet);
  await me.open("More options");
  await me.type({ "Runner or session": "Bo" });
  await me.select("Clock", "game");
  await assertAdvice(visitor, "--select Bo --clock game", sheet);
  await visitor.type({ "Rival’s personal best": "4:20" });
  await assertAdvice(visitor, "--select Bo --clock game --rival-pb 4:20", sheet);
  assert.equal(await visitor.notes("Rival’s personal best"), "", "the rival takes my clock");
});

visit("two files dropped outside the cards become both runners", async (visitor) => {
  await visitor.drop(Object.values(SAMPLES), "footer");
  await assertAdvice(visitor, "", SAMPLES.mine, SAMPLES.rival);
  await visitor.card("Rival").press("Remove Rival’s file");
  await assertAdvice(visitor, "", SAMPLES.mine);
});

visit("my own file sends the made-up rival away", async (visitor) => {
  await visitor.press("Try it with made-up runners");
  await visitor.card("You").choose(SAMPLES.rival);
  await assertAdvice(visitor, "", SAMPLES.rival);
});

visit("a file that changes on disk stands as it was, until it is chosen again", async (visitor) => {
  const list = scratch("times.txt", "52:10\n53:40\n");
  await visitor.card("You").choose(list);
  writeFileSync(list, "52:10\n53:40\n51:20\n");
  await visitor.type({ "Rival’s personal best": "51:30" });
  await assertAdvice(visitor, "--times 52:10 53:40 --rival-pb 51:30");
  await visitor.card("You").choose(list);
  await assertAdvice(visitor, "--rival-pb 51:30", list);
});

const publicData = process.env.ODDSMITH_PUBLIC_DATA;
if (publicData) {
  visit("real histories give the command's advice", async (visitor) => {
    const folder = join(publicData, "histories");
    const names = readdirSync(folder).filter((name) => !name.startsWith("SOURCES"));
    assert.ok(names.length > 0);
    for (const name of names) {
      await visitor.card("You").choose(join(folder, name));
      await assertAdvice(visitor, "", join(folder, name));
    }
  });
}

visit("a workbook's sheet and unit are chosen as in the command", async (visitor) => {
  const me = visitor.card("You");
  await me.open("More options");
  for (const kind of ["xlsx", "xls", "ods"]) {
    await me.choose(join(import.meta.dirname, `../../host-cli/library/tests/seeds/book.${kind}`));
    await me.type({ "Runner or session": "Typed", Unit: "m:ss" });
    await assertAdvice(visitor, "--times 4:31 4:12 4:25");
    assertHolds(await visitor.read("advice.me"), "The times are in 'Time', in m:ss.");
  }
});
