#version 100
attribute vec2 corner;
attribute vec2 position;
attribute vec2 source;
attribute vec4 tint;
attribute vec2 packed_effect;
varying vec2 uv;
varying vec4 color;
varying vec2 spot;
varying vec2 effect;
uniform mat4 Projection;
uniform vec4 Units;
void main() {
    gl_Position = Projection * vec4(position, 0, 1);
    uv = source * Units.xy;
    color = tint / 255.0;
    spot = corner;
    effect = packed_effect * Units.zw;
}
