// Match day's ways in, from Advice and from the Field, and its view for a stream. The match itself is
// kept by src/armageddon/match_day.rs.

import { cardOf, chosenFiles, copyCard, forgetReading, isBlank, sourceOf } from "./cards.js";
import { all, changed, control, isComposing, onClick, one } from "./dom.js";
import { say } from "./language.js";
import { add } from "./reading.js";
import { goTo } from "./views.js";

const RUNNERS = ["one", "two"];

/** Until then, Match day's runners follow those of Advice. */
let hasOwnRunners = false;

function takeAdvisedRunners() {
  const hasRunners = ["me", "rival"].some((group) => !isBlank(group) || chosenFiles.has(group));
  if (hasOwnRunners || !hasRunners || control("match-log").value) return;
  copyCard("me", "one");
  copyCard("rival", "two");
  control("match-step").value = control("advice-step").value;
  changed(control("match-log"));
}

function mayEndMatch() {
  const hasBegun = ["log", "score", "declared-one", "declared-two"].some(
    (name) => control(`match-${name}`).value,
  );
  return !hasBegun || confirm(say("end-match-question"));
}

/** @param {HTMLElement[]} pair the buttons of two runners of the field */
function openMatch(pair) {
  for (const button of pair) button.ariaPressed = "false";
  if (!mayEndMatch()) return;
  // The field reads a pasted sheet as a file, whose order it may doubt. A runner's card would take it as typed.
  const pasted = {
    name: say("source-pasted"),
    bytes: new TextEncoder().encode(control("field-times").value),
  };
  for (const [index, group] of RUNNERS.entries()) {
    copyCard("field", group, sourceOf("field") === "times" ? pasted : undefined);
    control(`${group}-name`).value = pair[index]?.dataset.name ?? "";
    forgetReading(group);
    add(group, JSON.parse(pair[index]?.dataset.settings ?? "[]"));
    for (const name of ["declared", "at", "ran"]) control(`match-${name}-${group}`).value = "";
  }
  for (const name of ["log", "score", "step"]) control(`match-${name}`).value = "";
  hasOwnRunners = true;
  changed(control("match-log"));
  one("#match", HTMLElement).addEventListener("answered", () => goTo(one("#board", HTMLElement)), {
    once: true,
  });
  goTo(one("#board", HTMLElement));
}

function listenToField() {
  const runners = () => all("[data-pick]", HTMLElement);
  onClick("[data-pick]", (button) => {
    const first = runners().find((runner) => runner.ariaPressed === "true");
    button.ariaPressed = String(first !== button);
    if (first && first !== button) openMatch([first, button]);
  });
  onClick("[data-pair]", (cell) => {
    const places = cell.dataset.pair?.split(" ") ?? [];
    openMatch(places.flatMap((place) => runners()[Number(place)] ?? []));
  });
}

/** @param {boolean} isOn */
function setStream(isOn) {
  document.body.classList.toggle("stream", isOn);
  control("match-stream").ariaPressed = String(isOn);
  if (isOn) scrollTo(0, 0);
}

export function listenToMatch() {
  const view = one("#match-view", HTMLElement);
  view.addEventListener("shown", takeAdvisedRunners);
  for (const group of RUNNERS) {
    cardOf(group).addEventListener("input", ({ target }) => {
      hasOwnRunners ||= target !== control(`${group}-name`);
    });
  }
  control("match-new").addEventListener("click", (event) => mayEndMatch() || event.preventDefault());
  listenToField();

  control("match-stream").addEventListener("click", () => setStream(!document.body.matches(".stream")));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !isComposing(event)) setStream(false);
  });
  addEventListener("popstate", () => setStream(false));
  view.addEventListener("sought", ({ target }) => {
    if (target instanceof Element && target.closest(".off-stream")) setStream(false);
  });
}
