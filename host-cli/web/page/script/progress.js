// A strip at the screen's foot shows that long work goes on: how far it has come, and for how long.

import { one } from "./dom.js";
import { say } from "./language.js";

/** In milliseconds. Shorter work shows no strip, so that nothing flickers. */
const QUIET = 1000;
const TICK = 250;

/**
 * By the form or the control that waits for it. Not all work can tell its share.
 * @type {Map<Element, { began: number, share?: number }>}
 */
const jobs = new Map();
let ticking = 0;

function drawProgress() {
  const strip = one("#progress", HTMLElement);
  const [, job] = [...jobs].find(([owner]) => !owner.closest(".view[hidden]")) ?? [];
  const elapsed = job ? performance.now() - job.began : 0;
  strip.hidden = elapsed < QUIET;
  if (!job || strip.hidden) return;
  const bar = one("progress", HTMLProgressElement, strip);
  if (job.share === undefined) bar.removeAttribute("value");
  else bar.value = job.share;
  const percent = job.share === undefined ? "" : `${Math.floor(100 * job.share)}% · `;
  const clock = `${Math.floor(elapsed / 60_000)}:${String(Math.floor(elapsed / 1000) % 60).padStart(2, "0")}`;
  one("span", HTMLElement, strip).textContent = `${say("working")} ${percent}${clock}`;
}

/** @param {Element} owner whose earlier work, if any, this replaces */
export function beginWork(owner) {
  jobs.set(owner, { began: performance.now() });
  ticking ||= window.setInterval(drawProgress, TICK);
}

/**
 * @param {Element} owner
 * @param {number} share of the stage at hand that is done
 */
export function advanceWork(owner, share) {
  Object.assign(jobs.get(owner) ?? {}, { share });
}

/** @param {Element} owner */
export function endWork(owner) {
  jobs.delete(owner);
  drawProgress();
  if (jobs.size > 0) return;
  clearInterval(ticking);
  ticking = 0;
}
