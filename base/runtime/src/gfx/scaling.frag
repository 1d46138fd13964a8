#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
uniform sampler2D Texture;
uniform vec2 TextureSize;
uniform vec4 Params;
// Blends only the window pixel where two game pixels meet: they stay square and even at any scale.
void main() {
    vec2 at = uv * TextureSize;
    vec2 seam = floor(at + 0.5);
    at = seam + clamp((at - seam) * Params.x, -0.5, 0.5);
    gl_FragColor = vec4(texture2D(Texture, at / TextureSize).rgb, color.a);
}
