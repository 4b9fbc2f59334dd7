// Moves between the views. The address never changes, so the history holds nothing.

import { all, onClick, one } from "./dom.js";
import { refreshWaiting } from "./forms.js";

/** @param {string} id */
export function showView(id) {
  for (const view of all(".view", HTMLElement)) view.hidden = view.id !== id;
  for (const button of all("[data-view]", HTMLElement)) {
    if (button.dataset.view === id) button.setAttribute("aria-current", "page");
    else button.removeAttribute("aria-current");
  }
  refreshWaiting();
}

/**
 * Brings a control into view, wherever it is.
 * @param {HTMLElement} target
 */
function goTo(target) {
  showView(target.closest(".view")?.id ?? "");
  target.closest("details")?.setAttribute("open", "");
  // In a group of choices, the chosen one takes the focus.
  const focused = target.matches("[role=radiogroup]") ? one(":checked", HTMLElement, target) : target;
  focused.focus({ preventScroll: true });
  (target.closest(".field") ?? target).scrollIntoView({ block: "center" });
}

export function listenForViews() {
  onClick("[data-view]", (button) => showView(button.dataset.view ?? ""));
  onClick("[data-goto]", (link) => goTo(one(`#${link.dataset.goto}`, HTMLElement)));
}
