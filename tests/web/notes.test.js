// Every error and warning can be seen beside its control, and stays in sight when its cure is followed.

import assert from "node:assert/strict";
import { settled } from "./browser.js";
import { assertHolds } from "./command.js";
import { isOnScreen, PHONE, SAMPLES, visit } from "./visitor.js";

/** @typedef {import("./visitor.js").Visitor} Visitor */

const VIEWS = ["Advice", "Match day", "Field", "Equal skill", "Guess", "Frog"];
const FIELDS =
  ":is(input:not([type=hidden], [type=radio], [type=range]), select, textarea, [role=radiogroup][id]):not(form[data-waits] *)";
/** A note starts within this many pixels under its control. A hint, or a file's box, may stand between. */
const NEAR = 140;

/**
 * From here on, the page keeps each worker's latest reply. A problem in `window.planted` joins the next ones.
 * @param {Visitor} visitor
 */
async function tapReplies({ page }) {
  await page.addInitScript(() => {
    const replies = new Map();
    Object.assign(window, { replies });
    window.Worker = class extends Worker {
      /** @param {string | URL} url */
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          if (!data.problems) return;
          data.problems.push(...(Reflect.get(window, "planted") ?? []));
          replies.set(this, data);
        });
      }

      /** @override */
      terminate() {
        replies.delete(this);
        super.terminate();
      }
    };
  });
  await page.reload();
  await settled(page);
}

/**
 * The problems of this view that have no note in plain view, near their control.
 * @param {Visitor} visitor
 */
function unseenProblems({ page }) {
  return page.evaluate((near) => {
    const problems = [...Reflect.get(window, "replies").values()].flatMap((reply) => reply.problems);
    const notes = [...document.querySelectorAll(".note[data-field]")];
    const isSeen = (/** @type {{ field: string }} */ { field: id }) => {
      const field = document.getElementById(id);
      if (field?.closest(".view[hidden]")) return true;
      const note = notes.find((note) => note.getAttribute("data-field") === id);
      if (!field || !note?.checkVisibility({ visibilityProperty: true })) return false;
      const gap = note.getBoundingClientRect().top - field.getBoundingClientRect().bottom;
      return field.checkVisibility()
        ? gap > -2 && gap < near
        : note.closest(".card") === field.closest(".card");
    };
    return problems.filter((problem) => !isSeen(problem));
  }, NEAR);
}

/**
 * Follows each link of each note in view.
 * @param {Visitor} visitor
 */
async function followCures({ page }) {
  const links = await page.locator(".view:not([hidden]) .note [data-goto]").all();
  for (const link of links) {
    const text = await link.evaluate((link) => link.closest(".note")?.textContent ?? "");
    await link.click();
    assert.ok(await page.locator(".view :focus").isVisible(), `a link leads nowhere in: ${text}`);
    const copies = await page.locator(".note", { hasText: text }).all();
    assert.ok((await Promise.all(copies.map(isOnScreen))).includes(true), `out of sight: ${text}`);
  }
  return links.length;
}

visit("a note for any control of any view is shown beside it, even with no answer", async (visitor) => {
  const { page } = visitor;
  await tapReplies(visitor);
  for (const view of VIEWS) {
    await visitor.press(view);
    const ids = await page
      .locator(`.view:not([hidden]) ${FIELDS}`)
      .evaluateAll((all) => all.map(({ id }) => id));
    assert.ok(ids.length > 2);
    for (const [index, field] of ids.entries()) {
      await page.evaluate(
        ([field, isError]) => {
          Object.assign(window, { planted: [{ field, html: field, isError, isQuestion: false }] });
          for (const details of document.querySelectorAll("details")) details.open = false;
          for (const form of document.querySelectorAll(".view:not([hidden]) form")) {
            form
              .querySelector("input:not([data-waits])")
              ?.dispatchEvent(new Event("input", { bubbles: true }));
          }
        },
        [field, index % 2 === 0],
      );
      await settled(page);
      assert.deepEqual(await unseenProblems(visitor), []);
    }
  }
});

/** @param {Visitor} visitor */
async function mistypeEverything(visitor) {
  const { page } = visitor;
  await tapReplies(visitor);
  await visitor.drop([SAMPLES.mine, SAMPLES.rival], "footer");
  let notes = 0;
  let cures = 0;
  for (const view of VIEWS) {
    await visitor.press(view);
    if (view === "Field") await visitor.drop(["docs/samples/results.csv"], "footer");
    for (const summary of await page.locator(".options > summary:visible").all()) await summary.click();
    const fields = page.locator("input:not([type], [data-waits], [maxlength]):enabled:visible");
    for (const id of await fields.evaluateAll((all) => all.map(({ id }) => id))) {
      const field = page.locator(`#${id}`);
      const before = await field.inputValue();
      for (const value of ["?!", "52.10", "9999", before]) {
        await field.fill(value);
        await field.press("Enter");
        await settled(page);
        assert.deepEqual(await unseenProblems(visitor), [], `${value} in ${id}`);
        notes += await page.locator(".view:not([hidden]) .note[data-field]").count();
        cures += await followCures(visitor);
      }
    }
  }
  assert.ok(notes > 80 && cures > 5, `only ${notes} notes and ${cures} cures were met`);
}

visit("whatever is mistyped is told beside its control, on a phone", mistypeEverything, PHONE);

visit("a best that is a unit off is told under that best", async (visitor) => {
  await visitor.card("You").choose(SAMPLES.mine);
  await visitor.type({ "Your personal best": "52.10" });
  assertHolds(await visitor.notes("Your personal best"), "looks misread");
  assert.ok(await isOnScreen(visitor.page.locator(".note.error[data-field]")));
});

visit(
  "a warning goes along to a distant cure, and stays until it is cured",
  async (visitor) => {
    const me = visitor.card("You");
    await me.tick("Times");
    const times = "52:10 52:40 52:20 52:30 52:15 52:22 52:31 52:12 52:44 52:05 1:20:00 1:21:00";
    await me.type({ "Your times, oldest first": times });
    await me.press("Last finishes");
    const copy = me.within.locator(".echo");
    assert.ok(await isOnScreen(copy));
    await me.type({ "Last finishes": "99" });
    assert.ok(await isOnScreen(copy));
    await me.type({ "Last finishes": "2" });
    assert.equal(await copy.count(), 0);
  },
  PHONE,
);
