#version 100
attribute vec2 corner;
attribute vec4 top;
attribute vec4 bottom;
attribute vec4 source;
attribute vec4 top_color;
attribute vec4 bottom_color;
attribute vec2 packed_effect;
varying vec2 uv;
varying vec4 color;
varying vec2 spot;
varying vec2 effect;
uniform mat4 Projection;
uniform vec4 Units;
// Unlike `mix`, it is exact.
vec4 pick(vec4 first, vec4 second, float which) {
    return first * (1.0 - which) + second * which;
}
void main() {
    vec4 side = pick(top, bottom.zwxy, corner.y);
    gl_Position = Projection * vec4(pick(side, side.zwxy, corner.x).xy, 0, 1);
    uv = (source.xy + source.zw * corner) * Units.xy;
    color = pick(top_color, bottom_color, corner.y) / 255.0;
    spot = corner;
    effect = packed_effect * Units.zw;
}
