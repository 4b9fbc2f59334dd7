// While an answer changes out of sight, as it does on a phone, a strip at the screen's foot repeats it.

import { all, one } from "./dom.js";
import { keepNumbersWhole } from "./numbers.js";

/** This many pixels at the top of an answer's card hold its headline. */
const HEADLINE = 110;

/** @param {Element} card */
function isInSight(card) {
  const { top } = card.getBoundingClientRect();
  return top > -HEADLINE / 2 && top + HEADLINE < innerHeight;
}

/** @param {Element} card */
export function reveal(card) {
  card.scrollIntoView({ block: card.clientHeight < innerHeight ? "nearest" : "start" });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} [text] the answer in a sentence, or none while it is being worked out
 */
export function peekAt(form, text) {
  const card = one(`[data-slot="${form.id}.answer"]`, HTMLElement).closest(".answer");
  if (!card) return;
  const strip = one(".peek", HTMLElement, card);
  // An answer that is only drawn again is no news.
  if (text === undefined || strip.matches(".busy")) strip.hidden = isInSight(card);
  strip.classList.toggle("busy", text === undefined);
  if (text === undefined) return;
  strip.textContent = text;
  keepNumbersWhole(strip);
}

export function listenToPeeks() {
  for (const card of all(".answer", HTMLElement)) {
    // A screen reader has heard the same sentence.
    const strip = Object.assign(document.createElement("p"), { className: "peek", ariaHidden: "true" });
    card.append(strip);
    strip.addEventListener("click", () => reveal(card));
    addEventListener("scroll", () => {
      strip.hidden ||= isInSight(card);
    });
  }
}
