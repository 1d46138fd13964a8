// What the page's scripts share. Packaging joins them, in one scope, into index.html.
/* exported imports, query, download */

/** The functions that the wasm calls; `src/base/platform/web/page.rs` declares ours. They win over the crates'. */
const imports = {
  // sapp-jsutils' own stops at a NUL.
  js_create_string(address, length) {
    return js_object(utf8.decode(new Uint8Array(wasm_memory.buffer, address, length)));
  },
};

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function query(selector) {
  return document.querySelector(selector);
}

/**
 * Fetches a file from the game's own host, whatever MIME type it is given there.
 * @param {string} file
 * @param {(bytes: number) => boolean | void} [progress] Told how much has come. It returns false to stop there.
 * @returns {Promise<ArrayBuffer>}
 */
async function download(file, progress) {
  try {
    const response = await fetch(file, { mode: "same-origin" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let bytes = 0, chunk; (chunk = (await reader.read()).value);) {
      chunks.push(chunk);
      if (progress?.((bytes += chunk.length)) === false) await reader.cancel();
    }
    return await new Response(new Blob(chunks)).arrayBuffer();
  } catch (cause) {
    throw new Error(`${file}: ${cause.message}`, { cause });
  }
}
