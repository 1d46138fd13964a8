import assert from "node:assert/strict";
import { test } from "node:test";
import { Visit } from "../../xtask/browser/visit.js";

/**
 * Runs in the page, and notes the most instances in any draw call.
 * @param {string} renderer What the graphics driver is to call itself.
 */
function watchDrawing(renderer) {
  const { getExtension, getParameter } = WebGLRenderingContext.prototype;
  window.mostInstances = 0;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER && renderer ? renderer : getParameter.call(this, name);
  };
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name !== "ANGLE_instanced_arrays") return extension;
    const { drawElementsInstancedANGLE } = extension;
    extension.drawElementsInstancedANGLE = (...values) => {
      window.mostInstances = Math.max(window.mostInstances, values.at(-1));
      drawElementsInstancedANGLE.apply(extension, values);
    };
    return extension;
  };
}

test("WebGL 1 draws the same with instances, as on a graphics card, and without, as on SwiftShader", async (t) => {
  const pictures = [];
  for (const renderer of ["", "A graphics card"]) {
    const prepare = (page) => page.evaluateOnNewDocument(watchDrawing, renderer);
    const visit = await Visit.open(t, { query: "drive&scene=settings", unframed: true, prepare });
    await visit.frames();
    assert.ok(await visit.run(() => gl instanceof WebGLRenderingContext));
    assert.equal((await visit.run(() => window.mostInstances)) > 1, renderer !== "");
    pictures.push(Buffer.from(await visit.page.screenshot()));
    await visit.close();
  }
  assert.ok(pictures[0].length > 2000, "the picture is blank");
  assert.ok(pictures[0].equals(pictures[1]));
});
