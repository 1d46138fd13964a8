#version 100
precision highp float;
varying vec3 ray;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, ray.xy);
}
