// The table of a sheet, which src/sheet.rs draws: its selection, its tools and its pages.

import { all, changed, control, groupOf, onClick, one } from "./dom.js";
import { set, settingsNamed } from "./reading.js";

/**
 * A cell, by its row's number and its column's place.
 * @typedef {{ row: number, column: number }} Spot
 */

/**
 * By group: the selection's two corners. It may reach over several pages of one sheet.
 * @type {Map<string, { prefix: string, anchor: Spot, end: Spot, value: string }>}
 */
const selections = new Map();

const STEPS = new Map([
  ["ArrowUp", { rows: -1, columns: 0 }],
  ["ArrowDown", { rows: 1, columns: 0 }],
  ["ArrowLeft", { rows: 0, columns: -1 }],
  ["ArrowRight", { rows: 0, columns: 1 }],
]);

/** @param {Element} part */
function sheetOf(part) {
  return one(`[data-card="${groupOf(part)}"] .sheet`, HTMLElement);
}

/** @param {EventTarget | null} target */
function cellAt(target) {
  return target instanceof HTMLTableCellElement && target.matches(".sheet td") ? target : undefined;
}

/** @param {HTMLTableCellElement} cell */
function spotOf(cell) {
  return { row: Number(cell.parentElement?.dataset.number), column: cell.cellIndex };
}

/**
 * The selection's bounds, and how settings name it.
 * @param {HTMLElement} sheet
 */
function selected(sheet) {
  const selection = selections.get(groupOf(sheet));
  const headings = all("thead th", HTMLElement, sheet);
  if (!selection || selection.prefix !== sheet.dataset.prefix) return undefined;
  const { prefix, anchor, end, value } = selection;
  const [top, bottom] = [Math.min(anchor.row, end.row), Math.max(anchor.row, end.row)];
  const [left, right] = [Math.min(anchor.column, end.column), Math.max(anchor.column, end.column)];
  const [first, last] = [headings[left]?.dataset.letters, headings[right]?.dataset.letters];
  if (!first || !last) return undefined;
  const isOne = top === bottom && left === right;
  return {
    holds: (/** @type {Spot} */ { row, column }) =>
      top <= row && row <= bottom && left <= column && column <= right,
    cells: `${prefix}${first}${top}${isOne ? "" : `:${last}${bottom}`}`,
    downwards: `${prefix}${first}${top}:${last}`,
    rows: `${prefix}${top}${top === bottom ? "" : `-${bottom}`}`,
    top: String(top),
    column: headings[anchor.column]?.dataset.column ?? "",
    value,
    isOne,
  };
}

/** @param {HTMLElement} sheet */
function paint(sheet) {
  const selection = selected(sheet);
  const cells = all("td", HTMLTableCellElement, sheet);
  const stop =
    cells.find((cell) => cell.matches(":focus")) ?? cells.find((cell) => selection?.holds(spotOf(cell)));
  for (const cell of cells) {
    cell.ariaSelected = selection?.holds(spotOf(cell)) ? "true" : null;
    cell.tabIndex = cell === (stop ?? cells[0]) ? 0 : -1;
  }
  sheet.classList.toggle("has-selection", Boolean(selection));
  one("output", HTMLElement, sheet).textContent = selection?.cells ?? "";
  one('[data-tool="where"]', HTMLElement, sheet).hidden = !selection?.isOne;
  one('[data-tool="more"]', HTMLElement, sheet).hidden = settingsNamed(groupOf(sheet), "cells").length === 0;
}

/**
 * @param {HTMLTableCellElement} cell
 * @param {boolean} extend whether the selection keeps its first corner
 */
function select(cell, extend) {
  const [sheet, group, spot] = [sheetOf(cell), groupOf(cell), spotOf(cell)];
  const before = extend && selected(sheet) && selections.get(group);
  const fresh = { prefix: sheet.dataset.prefix ?? "", anchor: spot, value: cell.dataset.value ?? "" };
  selections.set(group, { ...(before || fresh), end: spot });
  cell.focus();
  paint(sheet);
}

/** @param {HTMLElement} slot whose table is new */
export function fitSheet(slot) {
  const [sheet] = all(".sheet", HTMLElement, slot);
  if (!sheet) return;
  paint(sheet);
  const [box, [asked]] = [
    one(".scroll", HTMLElement, sheet),
    all(".asked .unclear, th.asked", HTMLElement, sheet),
  ];
  const [times] = box.scrollLeft === 0 ? all("td.time", HTMLElement, sheet) : [];
  const shown = asked ?? times;
  if (!shown) return;
  const hidden = shown.offsetLeft + shown.offsetWidth - box.clientWidth;
  if (hidden > box.scrollLeft || shown.offsetLeft < box.scrollLeft) box.scrollLeft = hidden;
}

/**
 * Shows the page that starts at this place.
 * @param {Element} part
 * @param {string} from
 */
function turn(part, from) {
  const field = control(`${groupOf(part)}-page`);
  one(".scroll", HTMLElement, sheetOf(part)).scrollTop = 0;
  field.value = from;
  changed(field);
}

/**
 * Makes settings, and stays on the page that is on show.
 * @param {Element} part
 * @param {import("./reading.js").Setting[]} settings
 */
function setHere(part, settings) {
  const group = groupOf(part);
  control(`${group}-page`).value = sheetOf(part).dataset.from ?? "";
  selections.delete(group);
  set(group, settings);
}

/**
 * @param {string} mark the name of a setting, and what it says
 * @param {NonNullable<ReturnType<typeof selected>>} selection
 * @returns {import("./reading.js").Setting}
 */
function marking(mark, { rows, top, column, value }) {
  const [name = "", meaning] = mark.split(" ");
  if (name === "row") return [name, `${rows}=${meaning}`];
  if (name === "means") return [name, `${column}=${value}=${meaning}`];
  return name === "ditto" ? [name, `${column}=${meaning}`] : [name, top];
}

/** @param {HTMLElement} button */
function useTool(button) {
  const [group, tool, selection] = [groupOf(button), button.dataset.tool, selected(sheetOf(button))];
  if (tool === "sheet") {
    const name = one(`#${group}-tab :checked`, HTMLElement).dataset.name ?? "";
    setHere(button, [["sheet", name]]);
  }
  if (!selection) return;
  if (tool === "extend") button.ariaPressed = String(button.ariaPressed !== "true");
  if (tool === "where") setHere(button, [["where", `${selection.column}=${selection.value}`]]);
  if (tool === "cells") setHere(button, [["cells", selection.cells]]);
  if (tool === "down") setHere(button, [["cells", selection.downwards]]);
  if (tool === "more") setHere(button, [...settingsNamed(group, "cells"), ["cells", selection.cells]]);
  if (tool === "mark") setHere(button, [marking(control(`${group}-mark`).value, selection)]);
}

/** @param {HTMLSelectElement} list */
function changeRole(list) {
  const column = list.closest("th")?.dataset.column ?? "";
  // The field Column outranks any role, so it gives way.
  const chosen = control(`${groupOf(list)}-column`);
  if (["time", "part"].includes(list.value) || chosen.value === column) chosen.value = "";
  setHere(list, [["role", `${column}=${list.value}`]]);
}

/** @param {Event} event */
function onChange({ target }) {
  if (target instanceof HTMLSelectElement && "role" in target.dataset) changeRole(target);
  if (target instanceof HTMLSelectElement && "turns" in target.dataset) turn(target, target.value);
  if (target instanceof HTMLInputElement && "goTo" in target.dataset) {
    const number = target.value.normalize("NFKC").replace(/\D/g, "");
    if (number) turn(target, `${sheetOf(target).dataset.from} ${number}`);
  }
}

/** @param {KeyboardEvent} event */
function onArrow(event) {
  const [cell, step] = [cellAt(event.target), STEPS.get(event.key)];
  if (!cell || (!step && event.key !== " " && event.key !== "Enter")) return;
  event.preventDefault();
  const rows = all("tbody tr", HTMLTableRowElement, sheetOf(cell));
  const row = rows[rows.findIndex((own) => own.contains(cell)) + (step?.rows ?? 0)];
  select(cellAt(row?.cells[cell.cellIndex + (step?.columns ?? 0)] ?? null) ?? cell, event.shiftKey);
}

/** A finger that drags scrolls the table, so it extends a selection by a button and a second tap. */
function listenToPointers() {
  document.addEventListener("mousedown", (event) => {
    const cell = cellAt(event.target);
    if (!cell || event.button !== 0) return;
    event.preventDefault();
    const extend = one('[data-tool="extend"]', HTMLElement, sheetOf(cell));
    select(cell, event.shiftKey || extend.ariaPressed === "true");
    extend.ariaPressed = "false";
  });
  document.addEventListener("mouseover", ({ target, buttons }) => {
    const cell = cellAt(target);
    if (cell && buttons === 1 && sheetOf(cell).querySelector("td:focus")) select(cell, true);
  });
}

export function listenToSheets() {
  listenToPointers();
  document.addEventListener("keydown", onArrow);
  document.addEventListener("change", onChange);
  onClick("[data-tool]", useTool);
  onClick("[data-turn]", (button) => turn(button, button.dataset.turn ?? ""));
  for (const input of all('[data-card] [type="file"]', HTMLElement)) {
    input.addEventListener("input", () => selections.delete(groupOf(input)));
  }
}
