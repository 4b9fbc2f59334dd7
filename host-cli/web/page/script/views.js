// Moves between the views. The browser's history holds only their names, so that Back and Forward
// stay on the page.

import { all, onClick, one } from "./dom.js";
import { updateAnswers } from "./forms.js";
import { bringNoteAlong, revealNotes } from "./problems.js";

const FIRST_VIEW = "advice-view";

/** @param {string} id */
function display(id) {
  for (const view of all(".view", HTMLElement)) view.hidden = view.id !== id;
  for (const button of all("[data-view]", HTMLElement)) {
    button.ariaCurrent = button.dataset.view === id ? "page" : null;
  }
  document.body.style.minHeight = "";
  one(`#${id}`, HTMLElement).dispatchEvent(new Event("shown"));
  updateAnswers();
}

/** @param {string} id */
export function showView(id) {
  if (!one(`#${id}`, HTMLElement).hidden) return;
  history.pushState(id, "");
  display(id);
}

/**
 * Brings a control into view, wherever it is.
 * @param {HTMLElement} target
 */
export function goTo(target) {
  showView(target.closest(".view")?.id ?? "");
  target.dispatchEvent(new Event("sought", { bubbles: true }));
  target.closest("details")?.setAttribute("open", "");
  // In a group of choices, the chosen one takes the focus.
  const focused = target.matches("[role=radiogroup]") ? one(":checked", HTMLElement, target) : target;
  focused.focus({ preventScroll: true });
  (target.closest(".field") ?? target).scrollIntoView({ block: "center" });
}

/** @param {HTMLElement} link */
function follow(link) {
  // A control that stands in an answer may be missing, so its link names another too.
  const target =
    document.getElementById(link.dataset.rather ?? "") ?? one(`#${link.dataset.goto}`, HTMLElement);
  goTo(target);
  revealNotes(target);
  bringNoteAlong(link, target);
}

/** A form that follows the page's scrolling must know its height, in case that is more than the window's. */
const heights = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target instanceof HTMLElement) target.style.setProperty("--height", `${target.offsetHeight}px`);
  }
});

export function listenForViews() {
  for (const part of all(".follows", HTMLElement)) heights.observe(part);
  onClick("[data-view]", (button) => showView(button.dataset.view ?? ""));
  onClick("[data-goto]", follow);
  const followHistory = () => display(document.getElementById(history.state)?.id ?? FIRST_VIEW);
  addEventListener("popstate", followHistory);
  followHistory();
}
