// Downloads the game and runs it. gl.js's own `load` shows no progress, needs the right MIME type,
// and turns a missing import into a warning.
/* global imports, query, fail, fetchFirstFiles, fetchReplay, instantiate, mendKeyboard, shareShortcuts, stopped */

/**
 * The canvas's size on the page. Asking for it every frame would make the browser check its layout.
 * @type {DOMRectReadOnly}
 */
let canvasBox = query("canvas").getBoundingClientRect();
new ResizeObserver(([{ contentRect }]) => (canvasBox = contentRect)).observe(query("canvas"));

/** Gives the canvas one pixel for each of the screen's. No one event covers zoom, rotation and a change of monitor. */
function fitCanvas() {
  const [width, height] = [canvasBox.width, canvasBox.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
  }
}

/**
 * After a trap the wasm's state is broken, so nothing may call it again.
 * @param {(...values: number[]) => number | void} call
 * @returns {(...values: number[]) => number | void}
 */
function guarded(call) {
  return (...values) => {
    try {
      if (!stopped) return call(...values);
    } catch (error) {
      fail("crash", String(error));
    }
  };
}

/** @param {WebAssembly.Exports} exports */
function run(exports) {
  const loading = query("#loading");
  const frame = () => {
    fitCanvas();
    exports.frame();
    loading.hidden ||= true;
  };
  const calls = Object.entries({ ...exports, frame }).filter(([, value]) => typeof value === "function");
  wasm_memory = exports.memory;
  wasm_exports = Object.fromEntries(calls.map(([name, call]) => [name, guarded(call)]));
  // Plugins added by other scripts expect this.
  init_plugins(plugins.filter((plugin) => plugin.on_init));
  canvas.focus({ preventScroll: true });
  wasm_exports.main();
  // gl.js's handler rounds down, which blurs the picture at a fractional scale.
  window.onresize = null;
  if (stopped) return;
  shareShortcuts();
  mendKeyboard();
}

/**
 * A script tag with a `src` could be neither watched nor tried again.
 * @param {BufferSource} script
 */
function runScript(script) {
  document.body.append(Object.assign(document.createElement("script"), { text: new TextDecoder().decode(script) }));
}

/** None of the names in the crates' scripts can be used until they have run, here. */
async function start() {
  const fetched = Promise.all([fetchFirstFiles(), fetchReplay()]);
  // Made while the download runs; gl.js is handed the same context. Multisampling would only cost time.
  const webgl = query("canvas").getContext("webgl", { alpha: false, antialias: false });
  if (!webgl) fail("webgl", "the browser gave no WebGL context");
  const [{ scripts, wasm }] = await fetched;
  if (stopped) return;
  scripts.forEach(runScript);
  register_plugins(plugins);
  run(await instantiate(wasm[0], { ...importObject.env, ...imports }));
}

start().catch((error) => fail("crash", String(error)));
