// The loading screen, and the files that the game cannot start without.
/* global query, download, keepTrying, showFailure, stopped, Unpacker, restoreWasm, decodeAtlas */
/* exported fetchFirstFiles, whenFetched */

/** After this many failures of one file, the player is offered a reload: the page itself may be out of date. */
const QUIET_FAILURES = 2;

/**
 * Called once, with the game's own scripts.
 * @type {((own: BufferSource[]) => void)[]}
 */
const whenFetched = [];

/**
 * How much of each file has come.
 * @type {Map<string, number>}
 */
const arrivedBytes = new Map();

/**
 * @param {string} file
 * @param {number} bytes
 */
function showProgress(file, bytes) {
  arrivedBytes.set(file, bytes);
  query("progress").value = [...arrivedBytes.values()].reduce((sum, more) => sum + more);
}

/**
 * @param {Error} error
 * @param {number} earlierFailures
 */
function showTrouble(error, earlierFailures) {
  if (stopped) return;
  if (!earlierFailures) console.warn(error.message);
  query("#retrying p").hidden = false;
  if (earlierFailures >= QUIET_FAILURES) showFailure("download", error.message);
}

/**
 * @param {string} file
 * @param {number} size
 * @returns {Promise<BufferSource>} Unpacked.
 */
async function fetchWhole(file, size) {
  const attempt = async (failures) => {
    const unpacker = file.endsWith(".lzma") ? new Unpacker(size) : undefined;
    const whole = await download(file, failures, (bytes, chunk) => {
      showProgress(file, Math.min(bytes, size));
      unpacker?.take(chunk);
    });
    return unpacker ? unpacker.finish() : whole;
  };
  return keepTrying(attempt, showTrouble);
}

/**
 * @param {string} list Such as `a.js:120 b.js:45`, with each file's size.
 * @returns {Promise<BufferSource[]>}
 */
function fetchAll(list) {
  const entries = [...list.matchAll(/(\S+):(\d+)/g)];
  return Promise.all(entries.map(([, file, size]) => fetchWhole(file, Number(size))));
}

/** @returns {Promise<Record<"scripts" | "wasm", BufferSource[]>>} However many tries it takes. */
async function fetchFirstFiles() {
  const lists = query("progress").dataset;
  const [scripts, wasm, own] = await Promise.all([
    ...[lists.scripts, lists.wasm, lists.own].map(fetchAll),
    fetchAll(lists.atlas).then(decodeAtlas),
  ]);
  whenFetched.forEach((callback) => callback(own));
  query("#retrying p").hidden = true;
  if (!stopped) query("#failure").hidden = true;
  return { scripts, wasm: wasm.map(restoreWasm) };
}
