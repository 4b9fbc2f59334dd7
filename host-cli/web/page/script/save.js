// Saves a figure as SVG or PNG, and an answer as JSON.

import { chosenFiles } from "./cards.js";
import { onClick, one } from "./dom.js";
import { jsonOf } from "./reply.js";

/** The largest canvas that every browser draws on. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: `oddsmith-${name}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * At twice its size, where that fits.
 * @param {Blob} svg
 * @returns {Promise<Blob | null>}
 */
async function toPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    2,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * scale,
    height: height * scale,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {HTMLElement} button */
async function saveFigure(button) {
  const figure = button.closest("figure");
  if (!figure) return;
  const text = new XMLSerializer().serializeToString(one("svg", SVGSVGElement, figure));
  const svg = new Blob([text], { type: "image/svg+xml" });
  const contents = button.dataset.save === "png" ? await toPng(svg) : svg;
  if (contents) download(`${figure.dataset.name}.${button.dataset.save}`, contents);
}

/**
 * What a form holds, as it was entered, by the names of its controls. A file is given by its name.
 * @param {HTMLFormElement} form
 */
function askedIn(form) {
  /** @type {Record<string, string>} */
  const asked = {};
  for (const field of /** @type {HTMLInputElement[]} */ ([...form.elements])) {
    const part = field.closest("[data-when]");
    if (part && getComputedStyle(part).display === "none") continue;
    const file = field.type === "file" ? chosenFiles.get(field.id.replace("-file", "")) : undefined;
    const isOff = field.matches("button, [data-waits], :is([type=radio], [type=checkbox]):not(:checked)");
    if (file?.isMadeUp) asked[field.id.replace("-file", "-made-up")] = "on";
    if (file) asked[field.id] = file.name;
    else if (field.name && field.value && !isOff) asked[field.name] = field.value;
  }
  return asked;
}

export function listenForSaving() {
  onClick("[data-save]", saveFigure);
  onClick("[data-json]", ({ dataset: { json: form = "" } }) => {
    const asked = JSON.stringify(askedIn(one(`#${form}`, HTMLFormElement)));
    const text = `${jsonOf.get(form)?.slice(0, -1)},"asked":${asked}}\n`;
    download(`${form}.json`, new Blob([text], { type: "application/json" }));
  });
}
