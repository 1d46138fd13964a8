// Under `cargo xtask dev --web`, this takes the place of rearrange.js: the wasm comes as it was built.
/* exported restoreWasm */

/**
 * @param {BufferSource} wasm
 * @returns {BufferSource}
 */
function restoreWasm(wasm) {
  return wasm;
}
