#version 100
precision highp float;
varying vec2 uv;
varying vec2 spot;
varying vec4 color;
uniform sampler2D Texture;
uniform vec4 Params;
uniform float Time;

void main() {
    vec4 texel = texture2D(Texture, uv) * color;
    float stripe = step(0.5, fract(spot.x * Params.w + Time * 0.25));
    gl_FragColor = vec4(mix(texel.rgb, Params.rgb, stripe), texel.a);
}
