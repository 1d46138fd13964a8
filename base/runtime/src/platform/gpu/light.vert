#version 100
attribute vec2 position;
attribute vec3 beam;
attribute vec4 tint;
varying vec3 ray;
varying vec4 color;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 0, 1);
    ray = beam;
    color = tint / 255.0;
}
