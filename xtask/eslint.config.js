import js from "@eslint/js";
import jsdoc from "eslint-plugin-jsdoc";
import globals from "globals";

/** What the page uses of the scripts that miniquad, quad-snd and sapp-jsutils ship. */
const crateGlobals = {
  audio_context: "writable",
  audio_play_buffer: "readonly",
  audio_playback_stop: "readonly",
  audio_source_delete: "readonly",
  canvas: "readonly",
  consume_js_object: "readonly",
  get_js_object: "readonly",
  GL: "readonly",
  gl: "readonly",
  importObject: "readonly",
  init_plugins: "readonly",
  js_object: "readonly",
  playbacks: "writable",
  plugins: "readonly",
  register_plugins: "readonly",
  sounds: "readonly",
  UTF8ToString: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  jsdoc.configs["flat/recommended-typescript-flavor"],
  {
    languageOptions: { globals: { ...globals.browser, ...crateGlobals } },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      // Every function gives its types; prose is for what the name leaves unsaid.
      "jsdoc/require-param-description": "off",
      "jsdoc/require-property-description": "off",
      "jsdoc/require-returns-description": "off",
    },
  },
  { files: ["xtask/web/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/*.js"], ignores: ["xtask/web/*.js"], languageOptions: { globals: globals.node } },
];
