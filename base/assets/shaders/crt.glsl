#version 100
// An old television, for the whole picture: a curved tube, scan lines and dark corners.
// To change it, copy it to assets/shaders. docs/shaders.md says what a shader is given.
precision highp float;

varying vec2 uv;
uniform sampler2D Texture;
uniform vec2 TextureSize;

const float CURVE = 0.035;
const float SCAN_LINES = 0.4;
const float MOST_LINES = 270.0;
const float DARK_CORNERS = 0.12;

void main() {
    vec2 centred = uv * 2.0 - 1.0;
    centred *= 1.0 + CURVE * centred.yx * centred.yx;
    vec2 at = centred * 0.5 + 0.5;

    // The beam smears each pixel a little to its sides.
    vec2 aside = vec2(0.25 / TextureSize.x, 0.0);
    vec3 light = texture2D(Texture, at).rgb * 0.5
        + texture2D(Texture, at - aside).rgb * 0.25
        + texture2D(Texture, at + aside).rgb * 0.25;

    // The lines stay straight, as curved ones would ripple against the window's pixels.
    float lines = TextureSize.y > MOST_LINES ? TextureSize.y / 4.0 : TextureSize.y;
    light *= 1.0 + SCAN_LINES * (0.2 + 0.5 * sin(uv.y * lines * 6.2831853));

    vec2 from_the_edge = max(1.0 - centred * centred, 0.0);
    light *= pow(from_the_edge.x * from_the_edge.y + 0.0001, DARK_CORNERS);
    light *= smoothstep(0.0, 0.01, min(from_the_edge.x, from_the_edge.y));
    gl_FragColor = vec4(light, 1.0);
}
