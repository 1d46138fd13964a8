#version 100
precision highp float;

void main() {
    gl_FragColor = no_such_name;
}
