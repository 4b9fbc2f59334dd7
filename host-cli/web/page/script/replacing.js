// One file takes the place of another. A useless one is turned away, the settings of the old one do not
// pass to the new one unseen, and a button brings the old one back with them.

import { cardOf, chosenFiles, forgetReading, setFile, showSource } from "./cards.js";
import { all, control, one } from "./dom.js";
import { Engine } from "./engine.js";
import { language, say } from "./language.js";

/** @typedef {import("./cards.js").Chosen} Chosen */

/** The controls, beside those of the reading, that describe one history. */
const OF_ONE_FILE = ["best", "adjust", "model", "last", "since", "clock", "keep-all"];

/**
 * By group: the file before, and what its controls held.
 * @type {Map<string, { file: Chosen, values: Map<HTMLInputElement, string | boolean> }>}
 */
const earlier = new Map();

/** @param {string} group */
function controlsOfTheFile(group) {
  const own = OF_ONE_FILE.map((name) => `#${group}-${name}`).join(", ");
  return all(`${own}, [data-reads]:not([data-affects])`, HTMLElement, cardOf(group)).map(({ id }) =>
    control(id),
  );
}

/** @param {HTMLInputElement} field */
function contentOf(field) {
  return field.type === "checkbox" ? field.checked : field.value;
}

/**
 * @param {HTMLInputElement} field
 * @param {string | boolean} value
 */
function setContent(field, value) {
  if (field.type === "checkbox") field.checked = Boolean(value);
  else field.value = String(value);
}

/**
 * @param {string} group
 * @param {string} text none hides the note
 */
function tell(group, text) {
  Object.assign(one(`#${group}-said`, HTMLElement), { textContent: text, hidden: !text });
}

/**
 * @param {string} group
 * @param {Chosen} [file] none removes the one there is
 */
function replace(group, file) {
  const before = chosenFiles.get(group);
  if (!before) return setFile(group, file);
  showSource(group, "file");
  const fields = controlsOfTheFile(group);
  const names = fields
    .filter(contentOf)
    .map((field) => field.labels?.[0]?.textContent ?? say("reading-settings"));
  earlier.set(group, { file: before, values: new Map(fields.map((field) => [field, contentOf(field)])) });
  // The same name is most likely the same file, with newer runs in it.
  const isTheSame = before.name === file?.name;
  setFile(group, file, () => {
    if (isTheSame) return;
    forgetReading(group);
    for (const field of fields) setContent(field, "");
  });
  const sentence = isTheSame ? say("settings-kept") : say("settings-cleared");
  tell(group, names.length > 0 ? `${sentence} ${names.join(", ")}` : "");
  control(`${group}-back`).hidden = Boolean(before.isMadeUp);
}

/**
 * Why a file is of no use, or else nothing.
 * @param {string} group
 * @param {Chosen} file
 */
async function faultOf(group, file) {
  const engine = new Engine();
  try {
    const reply = await engine.ask([
      ["form", "probe"],
      ["language", language],
      ["group", group],
      ["file", file.bytes],
    ]);
    return reply?.status ?? "";
  } finally {
    engine.close();
  }
}

/**
 * Gives a card a file that the user chose, unless that would lose a good one for a useless one.
 * @param {string} group
 * @param {Chosen} file
 */
export async function offerFile(group, file) {
  const before = chosenFiles.get(group);
  const fault = before && !before.isMadeUp && (await faultOf(group, file));
  if (!before || !fault || (await faultOf(group, before))) return replace(group, file);
  tell(group, `${say("file-not-taken")} ${fault}`);
}

/** @param {string} group */
function bringBack(group) {
  const { file, values = [] } = earlier.get(group) ?? {};
  setFile(group, file, () => {
    forgetReading(group);
    for (const [field, value] of values) setContent(field, value);
  });
  control(`${group}-back`).hidden = true;
  control(`${group}-file`).focus();
}

export function listenToReplacing() {
  for (const card of all("[data-card]", HTMLElement)) {
    const group = card.dataset.card ?? "";
    card.addEventListener("input", () => tell(group, ""));
    control(`${group}-back`).addEventListener("click", () => bringBack(group));
    one(".chosen button", HTMLElement, card).addEventListener("click", () => {
      replace(group);
      control(`${group}-file`).focus();
    });
  }
}
