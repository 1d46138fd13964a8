// In a game whose crates use wasm-bindgen, bindgen.js takes the place of this.
/* exported instantiate */

/**
 * @param {BufferSource} wasm
 * @param {WebAssembly.ModuleImports} env
 * @returns {Promise<WebAssembly.Exports>}
 */
async function instantiate(wasm, env) {
  return (await WebAssembly.instantiate(wasm, { env })).instance.exports;
}
