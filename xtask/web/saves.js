// Keeping the save through what browsers do: closing a tab, and Safari's forgetting. Also loading one from a file.
/* global imports, query */

/** The scene whose menu can ask for a file. */
const PICKING_SCENE = "saved_progress";
/** A menu takes one event a frame, and a quick click may be a press, a move and a release. */
const FRAMES_PER_GESTURE = 3;

/** WebKit opens no picker for an input that is not in the document. */
const picker = query("#picker");
let mostPickedBytes = 0;
let isInGesture = false;

/**
 * The file that the player has picked, until the game takes it.
 * @type {Uint8Array | undefined}
 */
let pickedFile;

/** A hidden page gets no more frames, and may never be shown again. So the game gets one now, to save in. */
function saveBeforeLeaving() {
  if (!document.documentElement.dataset.scene) return;
  wasm_exports.focus(false);
  wasm_exports.frame();
}

addEventListener("pagehide", saveBeforeLeaving);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) saveBeforeLeaving();
});

/** @returns {boolean} True for Safari and for every browser on iOS. The others name Chrome or Android too. */
function isWebKit() {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrome|Chromium|Android/.test(navigator.userAgent);
}

/** @returns {boolean} */
function isInForeignFrame() {
  try {
    return window.top.location.origin !== location.origin;
  } catch {
    // Only another origin's page refuses to say where it is.
    return true;
  }
}

/** WebKit drops the storage of another site's frame when the browser closes. */
const forgetsStorage = isWebKit() && isInForeignFrame();

/** WebKit opens a picker only inside a gesture's own handler, so the game gets its frames in there. */
function answerGesture() {
  if (!isWebKit()) return;
  isInGesture = true;
  for (let frame = 0; frame < FRAMES_PER_GESTURE; frame++) {
    if (document.documentElement.dataset.scene === PICKING_SCENE) wasm_exports.frame();
  }
  isInGesture = false;
}

// On the window, these come after the canvas has told the game.
for (const gesture of ["keydown", "mouseup", "touchend"]) addEventListener(gesture, answerGesture);

picker.onclick = (event) => {
  // The player's own click has taken the keys from the game.
  if (event.isTrusted) canvas.focus();
};
picker.onchange = async () => {
  const [file] = picker.files;
  picker.hidden = true;
  // Otherwise the same file, picked again, would be no change.
  picker.value = "";
  if (file) pickedFile = new Uint8Array(await file.slice(0, mostPickedBytes).arrayBuffer());
};
new MutationObserver(() => (picker.hidden = true)).observe(document.documentElement, { attributeFilter: ["data-scene"] });

Object.assign(imports, {
  page_forgets_storage() {
    return forgetsStorage;
  },
  page_pick_file(mostBytes) {
    const mayOpen = isWebKit() ? isInGesture : navigator.userActivation?.isActive !== false;
    mostPickedBytes = mostBytes;
    // A pad gives no gesture, so its player is shown the browser's own button.
    picker.hidden = mayOpen;
    if (mayOpen) picker.click();
  },
  page_take_picked_file() {
    const file = js_object(pickedFile);
    pickedFile = undefined;
    return file;
  },
});
