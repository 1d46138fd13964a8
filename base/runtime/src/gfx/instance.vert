#version 100
attribute vec4 corner; // A one for the corner that this is, clockwise.
attribute vec4 top;
attribute vec4 bottom;
attribute vec4 source;
attribute vec4 top_color;
attribute vec4 bottom_color;
attribute vec2 quad_effect;
varying vec2 uv;
varying vec4 color;
varying vec2 spot;
varying vec2 effect;
uniform mat4 Projection;
uniform vec2 CanvasTexel;
void main() {
    vec2 position = top.xy * corner.x + top.zw * corner.y + bottom.xy * corner.z + bottom.zw * corner.w;
    gl_Position = Projection * vec4(position, 0, 1);
    spot = corner.yw + corner.z;
    uv = source.xy * CanvasTexel + source.zw * CanvasTexel * spot;
    color = mix(top_color, bottom_color, spot.y) / 255.0;
    effect = quad_effect;
}
