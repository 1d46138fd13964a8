// Loads the modules that wasm-bindgen has written, and joins them to the wasm beside macroquad's imports.
/* global query, whenFetched */
/* exported instantiate */

/**
 * The address of each, by the path that it is imported by.
 * @type {Map<string, string>}
 */
const boundModules = new Map();

// They come with the game's own scripts, so they are checked and tried again like any other file.
whenFetched.push((own) => {
  const paths = JSON.parse(query("progress").dataset.bindgen);
  own.slice(-paths.length).forEach((bytes, index) => {
    let source = new TextDecoder().decode(bytes);
    // A blob has no folder for a relative path to start from.
    for (const [path, address] of boundModules) source = source.replaceAll(path, address);
    boundModules.set(paths[index], URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  });
});

/**
 * @param {BufferSource} wasm
 * @param {WebAssembly.ModuleImports} env
 * @returns {Promise<WebAssembly.Exports>}
 */
async function instantiate(wasm, env) {
  const bound = {};
  for (const [path, address] of boundModules) bound[path] = await import(address);
  const { exports } = (await WebAssembly.instantiate(wasm, { ...bound, env })).instance;
  bound["./game_bg.js"].__wbg_set_wasm(exports);
  // The tool has put its own set-up in front of `main`, under this name.
  return { ...exports, main: exports.__wbindgen_start };
}
