// The atlas pages, decoded here and uploaded into the textures that src/base/platform/web/atlas.rs makes.
/* global imports */
/* exported decodeAtlas */

/**
 * The pages that the game has yet to take.
 * @type {ImageBitmap[]}
 */
let pictures = [];

/** @param {BufferSource[]} files */
async function decodeAtlas(files) {
  const untouched = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
  pictures = await Promise.all(files.map((file) => createImageBitmap(new Blob([file]), untouched)));
}

Object.assign(imports, {
  page_next_picture_size(address) {
    const [next] = pictures;
    if (next) new Uint32Array(wasm_memory.buffer, address, 2).set([next.width, next.height]);
    return Boolean(next);
  },
  page_upload_picture(texture) {
    const before = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, pictures.shift());
    gl.bindTexture(gl.TEXTURE_2D, before);
  },
});
