// Elements, with their types checked.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T[]}
 */
export function all(selector, type, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((element) =>
    element instanceof type ? [element] : [],
  );
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function one(selector, type, root = document) {
  const [element] = all(selector, type, root);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * The input, text area or list with this id.
 * @param {string} id
 */
export function control(id) {
  return /** @type {HTMLInputElement} */ (one(`#${id}`, HTMLElement));
}

/**
 * A card's control of this name, which not every card has.
 * @param {string} group
 * @param {string} name
 */
export function optional(group, name) {
  return /** @type {HTMLInputElement | null} */ (document.getElementById(`${group}-${name}`));
}

/**
 * The group of the card that an element is in.
 * @param {Element} element
 */
export function groupOf(element) {
  return element.closest("[data-card]")?.getAttribute("data-card") ?? "";
}

/**
 * Handles the clicks on all that matches, those elements that an answer brings included.
 * @param {string} selector
 * @param {(element: HTMLElement) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) handle(element);
  });
}

/**
 * Whether a key only ends or cancels the composing of a Japanese word. Safari sends it after the
 * composition has ended, and tells it only by this code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Tells the page that a control has changed, as typing in it would.
 * @param {HTMLElement} element
 */
export function changed(element) {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

/** The septets that share a letter with the next one, as xtask/src/packing.rs writes them. */
const RESERVED = [0, 10, 13, 60];
const FIRST_PAIR = 0x100;

/**
 * The bytes that the build put in the page under this id.
 * @param {string} id
 */
export function embedded(id) {
  const { text, dataset } = one(`#${id}`, HTMLScriptElement);
  // The zeros that fill up the text fall past its end, and are dropped.
  const bytes = new Uint8Array(Number(dataset.length));
  let bits = 0;
  let count = 0;
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= FIRST_PAIR) {
      bits = (bits << 7) | (RESERVED[(code - FIRST_PAIR) >> 7] ?? 0);
      count += 7;
    }
    bits = (bits << 7) | (code & 127);
    for (count += 7; count >= 8; count -= 8) bytes[length++] = bits >> (count - 8);
  }
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
