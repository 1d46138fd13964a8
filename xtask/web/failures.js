// Ending the game, and saying why. The words that players read are in index.html.
/* global imports, query */
/* exported fail, report, showFailure, stopped, whenStopped */

const MOST_WAITING_ERRORS = 20;

/** Errors that the game's telemetry has yet to collect. */
const pageErrors = [];
/**
 * Called once, when the game stops.
 * @type {((why: string) => void)[]}
 */
const whenStopped = [];
let stopped = false;
let lastLogLine = "";

/** @param {string} why */
function stopGame(why) {
  stopped = true;
  query("#loading").hidden = true;
  whenStopped.splice(0).forEach((callback) => callback(why));
}

/** @typedef {"download" | "webgl" | "context" | "crash" | "exit"} Cause */

/**
 * Shows a message in the game's place.
 * @param {Cause} cause
 * @param {string} detail
 */
function showFailure(cause, detail) {
  for (const message of document.querySelectorAll("[data-cause]")) message.hidden = message.dataset.cause !== cause;
  query("#failure pre").textContent = detail;
  query("#failure").hidden = false;
  query("#failure button").onclick = () => location.reload();
}

/**
 * Stops the game and says why. Only the first failure counts: the rest follow from it.
 * @param {Cause} cause
 * @param {string} detail
 */
function fail(cause, detail) {
  if (stopped) return;
  stopGame(detail);
  console.error(detail);
  showFailure(cause, detail);
}

/** @param {string} error */
function report(error) {
  if (pageErrors.length < MOST_WAITING_ERRORS) pageErrors.push(error);
}

addEventListener("unhandledrejection", (event) => report(`unhandled rejection: ${event.reason}`));
addEventListener("error", (event) => report(`${event.message} (${event.filename}:${event.lineno})`));

// macroquad cannot make its textures again, so a lost context is the end.
query("canvas").addEventListener("webglcontextlost", () => {
  const detail = "the WebGL context was lost";
  report(detail);
  // One more frame, for telemetry to collect that.
  window.wasm_exports?.frame();
  fail("context", detail);
});

Object.assign(imports, {
  page_next_error() {
    return js_object(pageErrors.shift());
  },
  page_log(line) {
    console.warn((lastLogLine = consume_js_object(line)));
  },
  page_exit(code) {
    if (code === 0) stopGame("the game has ended");
    else fail("exit", lastLogLine);
  },
  page_show_panic(message) {
    fail("crash", consume_js_object(message));
  },
  page_offer_crash_replay(replay) {
    Object.assign(query("#failure a"), {
      href: URL.createObjectURL(new Blob([consume_js_object(replay)])),
      hidden: false,
    });
  },
});
