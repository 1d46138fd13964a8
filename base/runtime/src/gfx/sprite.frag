#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
// For a sprite: 0, and its flash. For a smooth letter: how sharp its edge is, and where.
varying vec2 effect;
uniform sampler2D Texture;
void main() {
    vec4 texel = texture2D(Texture, uv, -0.5);
    if (effect.x > 0.0) {
        float ink = clamp((texel.a - effect.y) * effect.x + 0.5, 0.0, 1.0);
        gl_FragColor = vec4(color.rgb, color.a * ink);
    } else {
        texel *= color;
        gl_FragColor = vec4(mix(texel.rgb, vec3(1), effect.y), texel.a);
    }
}
