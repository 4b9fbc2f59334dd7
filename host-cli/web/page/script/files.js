// Files that are chosen or dropped, and the cards that they go to.

import { isBlank } from "./cards.js";
import { all, control, one } from "./dom.js";
import { say } from "./language.js";
import { notify } from "./notice.js";
import { beginWork, endWork } from "./progress.js";
import { offerFile } from "./replacing.js";

/** One byte past the library's limit, so that it refuses a larger file and we never hold it. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/**
 * If any cannot be read, the cards stay as they were.
 * @param {File[]} files
 * @param {string[]} groups one for each file
 */
async function take(files, groups) {
  // A card may be a whole form, whose own work outlasts this. So this work is the file control's.
  const controls = groups.map((group) => control(`${group}-file`));
  for (const input of controls) {
    input.ariaBusy = "true";
    beginWork(input);
  }
  try {
    const contents = await Promise.all(files.map((file) => file.slice(0, MOST_BYTES).arrayBuffer()));
    for (const [index, bytes] of contents.entries()) {
      await offerFile(groups[index] ?? "", { name: files[index]?.name ?? "", bytes: new Uint8Array(bytes) });
    }
  } catch {
    notify(say("file-unreadable"));
  }
  for (const input of controls) {
    input.ariaBusy = null;
    endWork(input);
  }
}

/**
 * The group that a drop is aimed at. A part with data-drops names one, or one for each of its halves.
 * @param {DragEvent} event
 */
function aimOf({ target, clientX }) {
  const place = target instanceof Element && target.closest("[data-card], [data-drops]");
  if (!(place instanceof HTMLElement)) return undefined;
  const [left, right = left] = (place.dataset.card ?? place.dataset.drops ?? "").split(" ");
  const { x, width } = place.getBoundingClientRect();
  return clientX < x + width / 2 ? left : right;
}

/**
 * A file goes to the card that it is dropped on. Any other takes only a blank card of the view.
 * @param {DragEvent} event
 */
function onDrop(event) {
  const { dataTransfer } = event;
  const files = [...(dataTransfer?.files ?? [])];
  const view = one(".view:not([hidden])", HTMLElement);
  const groups = all("[data-card]", HTMLElement, view).map((card) => card.dataset.card ?? "");
  const aimed = aimOf(event);
  const free = [...(aimed ? [aimed] : []), ...groups.filter((group) => group !== aimed && isBlank(group))];
  const hasFolder = [...(dataTransfer?.items ?? [])].some((item) => item.webkitGetAsEntry()?.isDirectory);
  if (groups.length === 0) notify(say("drop-no-place"));
  else if (hasFolder) notify(say("file-unreadable"));
  else if (files.length > free.length) notify(say("drop-on-card"));
  else take(files, free.slice(0, files.length));
}

export function listenForFiles() {
  for (const card of all("[data-card]", HTMLElement)) {
    const group = card.dataset.card ?? "";
    const input = control(`${group}-file`);
    // The card changes once the file is read.
    input.addEventListener("input", (event) => input.files?.length && event.stopPropagation());
    input.addEventListener("change", () => {
      const files = [...(input.files ?? [])];
      // Otherwise to choose the same file again, with newer runs in it, would be no change.
      input.value = "";
      take(files, [group]);
    });
  }

  // Left alone, the browser would open a dropped file, and lose what was entered.
  /** @param {DragEvent} event */
  const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    onDrop(event);
  });
}
