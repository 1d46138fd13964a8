#version 100
// A ring that bends the whole picture and splits its colours.
// Params: the ring's centre in xy and its radius in z, in pixels; its strength in w.
precision highp float;

varying vec2 uv;
varying vec2 spot;
uniform sampler2D Texture;
uniform vec2 TextureSize;
uniform vec4 Params;

const float WIDTH = 22.0;

void main() {
    vec2 away = spot * TextureSize - Params.xy;
    float reach = length(away) + 0.001;
    float ring = Params.w * (1.0 - smoothstep(0.0, WIDTH, abs(reach - Params.z)));
    vec2 bend = away / reach * ring * 6.0 / TextureSize;
    vec3 light = vec3(
        texture2D(Texture, uv - bend * 1.4).r,
        texture2D(Texture, uv - bend).g,
        texture2D(Texture, uv - bend * 0.6).b
    );
    gl_FragColor = vec4(light + ring * vec3(0.05, 0.1, 0.2), 1.0);
}
