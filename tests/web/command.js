// The command, which the page must agree with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "oddsmith-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * Writes a file that lasts as long as the tests, and returns its path.
 * @param {string} name
 * @param {string | Buffer} contents
 */
export function scratch(name, contents = "") {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/**
 * A sheet of made-up results: twelve for each runner, and one for a guest.
 * @param {number} count of runners
 */
export function madeUpField(count) {
  const rows = ["Runner,Seconds", "Guest,3300"];
  for (let race = 0; race < 12; race++) {
    for (let runner = 1; runner <= count; runner++) {
      rows.push(
        `Runner_${runner},${3000 + 9 * ((5 * runner) % 17) + ((race * (37 + 6 * runner) + runner) % 131)}`,
      );
    }
  }
  return rows.join("\n");
}

/**
 * What it prints.
 * @param {string} words its arguments, between spaces
 * @param {...string} paths more arguments, which may hold spaces
 */
export function oddsmith(words, ...paths) {
  const program = process.env.ODDSMITH ?? "oddsmith";
  return execFileSync(program, [...words.split(" "), ...paths], { encoding: "utf8", stdio: "pipe" });
}

/** @type {(words: string, ...paths: string[]) => any} */
export const json = (words, ...paths) => JSON.parse(oddsmith(words, ...paths, "--json"));

/**
 * Equal, but for the last bits of floats, which depend on the platform's logarithm.
 * @param {unknown} actual
 * @param {unknown} expected
 */
export function assertSame(actual, expected, path = "answer") {
  if (typeof actual === "number" && typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) <= 1e-9, `${path} is ${actual}, not ${expected}`);
  } else if (actual instanceof Object && expected instanceof Object) {
    assert.deepEqual(Object.keys(actual), Object.keys(expected), path);
    for (const [key, value] of Object.entries(expected)) {
      assertSame(Reflect.get(actual, key), value, `${path}.${key}`);
    }
  } else {
    assert.equal(actual, expected, path);
  }
}

/**
 * @param {string} text
 * @param {string} part
 */
export function assertHolds(text, part) {
  assert.ok(text.includes(part), `"${part}" is not in:\n${text}`);
}

/** @param {string} shown such as 1:02:03.5 */
export function seconds(shown) {
  return shown.split(":").reduce((sum, field) => 60 * sum + Number(field), 0);
}

/**
 * The same times may have been given in another form, and the page's warnings stand beside their fields.
 * @param {any} advice
 */
function withoutReadings({ warnings: _, who: _who, reading: _mine, rival_reading: _rival, ...rest }) {
  return rest;
}

/**
 * The page shows the command's time, and saves the rest of its advice.
 * @param {import("./visitor.js").Visitor} visitor
 * @param {string} flags
 * @param {...string} files
 */
export async function assertAdvice(visitor, flags, ...files) {
  const advice = withoutReadings(json("armageddon advise", ...files, ...flags.split(" ").filter(Boolean)));
  assertSame(seconds(await visitor.headline("advice.answer")), advice.safest.declare);
  assertSame(withoutReadings(JSON.parse(await visitor.json())), advice);
  return advice;
}

/** @param {number} seconds a whole number */
export function clock(seconds) {
  return new Date(1000 * seconds)
    .toISOString()
    .slice(11, 19)
    .replace(/^[0:]+/, "");
}

/**
 * @param {string} shown such as 41.2%, 41% or under 1%
 * @param {number} chance
 */
export function assertPercent(shown, chance) {
  const value = Number(/[\d.]+/.exec(shown)?.[0]);
  const error = /under|over|未満|超/.test(shown) ? 1 : shown.includes(".") ? 0.0501 : 0.501;
  assert.ok(Math.abs(value - 100 * chance) <= error, `${shown} is not ${chance}`);
}
