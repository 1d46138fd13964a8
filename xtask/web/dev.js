// Only under `cargo xtask dev --web`: fetches the news of the assets, and reloads the page for a new build.
// base/runtime/src/platform/web/dev.rs is the game's half, and xtask/src/dev/server.rs the server's.
/* global imports, flags, query, stopped, whenStopped */

const RETRY_MS = 1000;
/** What the game writes its moment to. */
const MOMENT = "moment";

const build = query("canvas").dataset.build;
/**
 * What the game may read, by name.
 * @type {Map<string, Uint8Array>}
 */
const devFiles = new Map();
/**
 * The names of the news that the game has yet to take.
 * @type {string[]}
 */
const notices = [];
let moment = "";
let isReplaced = false;

/**
 * @param {string} path
 * @returns {Promise<Uint8Array>}
 */
async function fetchBytes(path) {
  const response = await fetch(path, { cache: "no-store" });
  if (!response.ok) throw new Error(`${path}: the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} body */
async function saveTuning(body) {
  const response = await fetch("dev/tuning", { method: "POST", headers: { "X-Token": build.split(".")[0] }, body });
  if (!response.ok) console.error(await response.text());
}

/** The moment goes with it. */
function openNextBuild() {
  try {
    sessionStorage.setItem(MOMENT, moment);
  } catch (error) {
    console.warn(`The next build begins afresh: ${error.message}`);
  }
  // The moment has the run, even in a game that would not keep it.
  window.onbeforeunload = null;
  location.reload();
}

/** The server answers only when there is news. */
async function followNews() {
  for (let edition = 0; !isReplaced;) {
    try {
      const bytes = await fetchBytes(`dev/news/${build}/${edition}`);
      const news = JSON.parse(new TextDecoder().decode(bytes));
      isReplaced = Boolean(news.rebuilt);
      if (isReplaced) break;
      const missing = news.files.filter((name) => !devFiles.has(name));
      await Promise.all(missing.map(async (name) => devFiles.set(name, await fetchBytes(`dev/files/${name}`))));
      // A game that has crashed can take them only by starting again.
      if (stopped) break;
      edition = news.edition;
      devFiles.set(`news-${edition}`, bytes);
      notices.push(`news-${edition}`);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  // A running game writes its moment and stops. A hidden tab's cannot, as it has no frames.
  if (stopped || document.hidden) openNextBuild();
  else whenStopped.push(() => setTimeout(openNextBuild));
}

if (build) {
  moment = sessionStorage.getItem(MOMENT) ?? "";
  sessionStorage.removeItem(MOMENT);
  flags.push(`--resume=${MOMENT}`);
  followNews();
}

Object.assign(imports, {
  page_dev_next_notice() {
    return js_object(notices.shift());
  },
  page_dev_is_replaced() {
    return isReplaced;
  },
  page_dev_read(file) {
    const name = consume_js_object(file);
    return js_object(name === MOMENT && moment ? new TextEncoder().encode(moment) : devFiles.get(name));
  },
  page_dev_write(file, text) {
    consume_js_object(file);
    moment = consume_js_object(text);
  },
  page_dev_tell(message) {
    const body = consume_js_object(message);
    if (JSON.parse(body).tuned) saveTuning(body);
  },
});
