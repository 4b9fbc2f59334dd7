// The keys that tap croaks.

import { changed, control, onClick } from "./dom.js";

export function listenForCroaks() {
  const croaks = control("frog-croaks");
  onClick("#frog-keys button", (button) => {
    const key = button.getAttribute("value");
    if (key === "clear") croaks.value = "";
    else if (key === "undo") croaks.value = croaks.value.trimEnd().slice(0, -1);
    else croaks.value += key;
    croaks.scrollTop = croaks.scrollHeight;
    changed(croaks);
  });
}
