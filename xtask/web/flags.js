// The command line and standard streams, as a page has them: query parameters, `game.send` and downloads.
/* global imports, downloadAny, query, stopped, whenStopped */
/* exported fetchReplay */

// Hosts add parameters of their own, so any other is ignored. No link may replace a save: import-save stays out.
const SWITCHES = ["bot", "drive", "headless", "export-save"];
const VALUES = ["seed", "start", "date", "scene", "lang", "steps", "replay", "record", "screenshot"];
/** The game refuses a longer one, so the rest is not fetched. */
const MOST_REPLAY_BYTES = 16 << 20;

const parameters = new URLSearchParams(location.search);
const flags = [...parameters].flatMap(([name, value]) => {
  if (VALUES.includes(name)) return `--${name}=${value}`;
  return SWITCHES.includes(name) && !["0", "false"].includes(value) ? `--${name}` : [];
});

/**
 * Messages that the game has yet to read.
 * @type {string[]}
 */
const unread = [];
/** @type {{resolve: (status: object) => void, reject: (error: Error) => void}[]} */
const unanswered = [];
/** @type {Uint8Array | undefined} */
let replayFile;

if (flags.includes("--drive")) {
  window.game = {
    /**
     * @param {object | string} message A drive message, or its JSON.
     * @returns {Promise<object>} The status or `{error}`. It rejects only if the game has stopped.
     */
    send(message) {
      return new Promise((resolve, reject) => {
        if (stopped) throw new Error("the game has stopped");
        unread.push(typeof message === "string" ? message : (JSON.stringify(message) ?? ""));
        unanswered.push({ resolve, reject });
      });
    },
  };
  whenStopped.push((why) => unanswered.splice(0).forEach(({ reject }) => reject(new Error(why))));
}

/** The game cannot wait for a file, so this comes first. */
async function fetchReplay() {
  if (!parameters.has("replay")) return;
  try {
    const file = await downloadAny(parameters.get("replay"), 0, (bytes) => bytes <= MOST_REPLAY_BYTES);
    replayFile = new Uint8Array(file);
  } catch (error) {
    // The game finds that it has no replay, and passes the parameter over.
    console.warn(error.message);
  }
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
function saveFile(name, contents) {
  Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(contents) }).click();
}

Object.assign(imports, {
  page_next_flag() {
    return js_object(flags.shift());
  },
  page_next_message(mostCharacters) {
    return js_object(unread.shift()?.slice(0, mostCharacters));
  },
  page_print(text) {
    const line = consume_js_object(text);
    if (unanswered.length > unread.length) unanswered.shift().resolve(JSON.parse(line));
    else console.log(line);
  },
  page_replay() {
    return js_object(replayFile);
  },
  page_download(name, bytes) {
    saveFile(consume_js_object(name), new Blob([consume_js_object(bytes)]));
  },
  page_download_canvas(name) {
    query("canvas").toBlob((png) => saveFile(consume_js_object(name), png));
  },
});
