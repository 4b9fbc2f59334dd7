// Fits each figure to its card, or lets it scroll.

import { all, onClick, one } from "./dom.js";

/** A figure that would have to shrink further than this would be hard to read, so it scrolls. */
const SMALLEST_SCALE = 0.8;

const widths = new ResizeObserver((entries) => {
  for (const { target: picture } of entries) {
    if (!picture.isConnected) widths.unobserve(picture);
    else requestAnimationFrame(() => fit(picture));
  }
});

/** @param {Element} picture */
function fit(picture) {
  const figure = picture.closest("figure");
  if (!figure || picture.clientWidth === 0) return;
  const sprawls =
    picture.clientWidth < SMALLEST_SCALE * one("svg", SVGSVGElement, picture).width.baseVal.value;
  if (sprawls === figure.classList.contains("sprawling")) return;
  figure.classList.toggle("sprawling", sprawls);
  // A tree is read from its root, which is its highest node and may be far to the right.
  const [root] = all("rect[rx]", SVGRectElement, picture).sort(
    (a, b) => a.y.baseVal.value - b.y.baseVal.value,
  );
  if (root && figure.dataset.name === "tree")
    picture.scrollLeft = root.x.baseVal.value + (root.width.baseVal.value - picture.clientWidth) / 2;
  pinHeading(picture);
}

/**
 * The style sheet moves a figure's title and key by this much, so the saved figure stays as it was drawn.
 * @param {Element} picture
 */
function pinHeading(picture) {
  if (picture instanceof HTMLElement) picture.style.setProperty("--scrolled", `${picture.scrollLeft}px`);
}

/** @param {HTMLElement} slot whose figures are new */
export function fitFigures(slot) {
  for (const picture of all(".picture", HTMLElement, slot)) {
    fit(picture);
    widths.observe(picture);
    picture.addEventListener("scroll", () => pinHeading(picture));
  }
}

export function listenToFigures() {
  onClick("[data-whole]", (button) => {
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  });
}
