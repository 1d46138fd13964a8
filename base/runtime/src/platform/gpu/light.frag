#version 100
precision highp float;
// From the light, in its radii, with x along its beam. Then the cosine at the beam's edge.
varying vec3 ray;
// A shadow is black and opaque. A light's alpha is zero, and so wipes its shadows away.
varying vec4 color;
void main() {
    float squared = dot(ray.xy, ray.xy);
    if (squared > 1.0 && color.a > 0.5) {
        discard;
    }
    float near = max(1.0 - squared, 0.0);
    float cosine = ray.x * inversesqrt(squared + 0.0001);
    float inside = clamp((cosine - ray.z) / (1.0 - ray.z) * 3.0, 0.0, 1.0);
    gl_FragColor = vec4(color.rgb * near * near * inside / 2.0, color.a);
}
