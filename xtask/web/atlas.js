// The atlas pages, decoded here and uploaded into the textures that base/runtime/src/platform/web/atlas.rs makes.
/* global imports, query, download, keepTrying, stopped */
/* exported decodeAtlas */

/**
 * The shared pages that the game has yet to take.
 * @type {ImageBitmap[]}
 */
let pictures = [];
const largeFiles = query("canvas").dataset.pictures.split(" ");
let picturesOnTheirWay = 0;

/**
 * @param {BufferSource} file
 * @returns {Promise<ImageBitmap>}
 */
function decodePicture(file) {
  return createImageBitmap(new Blob([file]), { premultiplyAlpha: "none", colorSpaceConversion: "none" });
}

/** @param {BufferSource[]} files */
async function decodeAtlas(files) {
  pictures = await Promise.all(files.map(decodePicture));
}

/**
 * @param {number} texture
 * @param {ImageBitmap} picture
 */
function uploadPicture(texture, picture) {
  const before = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  const filter = gl.getTexParameter(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER);
  if (filter === gl.LINEAR_MIPMAP_LINEAR) gl.generateMipmap(gl.TEXTURE_2D);
  gl.bindTexture(gl.TEXTURE_2D, before);
}

/**
 * It waits a frame, so that the title is up first, and keeps trying.
 * @param {number} texture
 * @param {string} file
 */
async function fetchPicture(texture, file) {
  picturesOnTheirWay++;
  await new Promise(requestAnimationFrame);
  const attempt = async (failures) => decodePicture(await download(file, failures));
  const picture = await keepTrying(attempt, (error, earlierFailures) => {
    if (!earlierFailures) reportError(new Error(`a picture has not arrived, and is asked for again: ${error.message}`));
  });
  if (!stopped) uploadPicture(texture, picture);
  picturesOnTheirWay--;
}

Object.assign(imports, {
  page_next_picture_size(address) {
    const [next] = pictures;
    if (next) new Uint32Array(wasm_memory.buffer, address, 2).set([next.width, next.height]);
    return Boolean(next);
  },
  page_upload_picture(texture) {
    uploadPicture(texture, pictures.shift());
  },
  page_fetch_next_picture(texture) {
    fetchPicture(texture, largeFiles.shift());
  },
  page_renderer_name() {
    // Firefox tells it plainly, and complains of the extension that the others need.
    const name = gl.getParameter(gl.RENDERER);
    const unmasked = name.startsWith("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
    return js_object(unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name);
  },
  page_is_fetching_pictures() {
    return picturesOnTheirWay > 0;
  },
});
