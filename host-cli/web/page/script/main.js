// The build joins the modules into one, in which this comes last.

import { listenToCards, useSamples } from "./cards.js";
import { listenForCroaks } from "./croaks.js";
import { one } from "./dom.js";
import { listenToFigures } from "./figures.js";
import { listenForFiles } from "./files.js";
import { listenToForms, updateAnswers } from "./forms.js";
import { listenToGame } from "./game.js";
import { listenForLanguage } from "./language.js";
import { listenForLeaving } from "./leaving.js";
import { listenToMatch } from "./match.js";
import { listenToDismiss } from "./notice.js";
import { listenToPace } from "./pacing.js";
import { listenToPeeks, reveal } from "./peek.js";
import { listenToReadings } from "./reading.js";
import { listenToReplacing } from "./replacing.js";
import { listenForSaving } from "./save.js";
import { listenToSheets } from "./sheet.js";
import { listenToTyping } from "./typing.js";
import { listenForViews } from "./views.js";

/** The runners' cards grow as they are read, so the advice is brought into view only once it is there. */
async function showSamples() {
  const answer = one("#advice-answer", HTMLElement);
  answer.focus({ preventScroll: true });
  answer.ariaBusy = "true";
  await useSamples();
  answer.ariaBusy = null;
  one("#advice", HTMLElement).addEventListener("answered", () => reveal(answer), { once: true });
}

listenForLanguage(updateAnswers);
listenToPace();
listenForLeaving();
listenToDismiss();
listenToTyping();
listenToPeeks();
listenToCards();
listenForFiles();
listenToReplacing();
listenToReadings();
listenToSheets();
listenToForms();
listenToFigures();
listenForSaving();
listenForCroaks();
listenToGame();
listenToMatch();
one("#samples", HTMLElement).addEventListener("click", showSamples);
listenForViews();
