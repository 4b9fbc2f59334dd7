// A browser breaks a line after any hyphen, which would make two numbers of 6.797e-6 or 2026-03-01.

import { all } from "./dom.js";

const HYPHENATED = /(\d[\d.]*e[-+]\d+|\b\d{1,4}(?:-\d{1,2}){1,2}\b)/;

/** @param {Element} root whose sentences are new */
export function keepNumbersWhole(root) {
  const parts = [root, ...all(":is(p, p *, li, dd):not(.unbroken)", HTMLElement, root)];
  for (const node of parts.flatMap((part) => [...part.childNodes])) {
    if (!(node instanceof Text) || !HYPHENATED.test(node.data)) continue;
    // Every second piece is a number.
    const pieces = node.data.split(HYPHENATED).map((textContent, index) => {
      if (index % 2 === 0) return textContent;
      return Object.assign(document.createElement("span"), { className: "unbroken", textContent });
    });
    node.replaceWith(...pieces);
  }
}
