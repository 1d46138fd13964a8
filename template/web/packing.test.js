import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { FILES, WASM } from "../../xtask/browser/host.js";

test("the page unpacks the wasm that was built, byte for byte", () => {
  const scripts = ["lzma", "rearrange"].map((name) => readFileSync(`xtask/web/${name}.js`, "utf8"));
  const packed = Uint8Array.from(FILES[Object.keys(FILES).find((name) => WASM.test(name))]);
  const { Unpacker, restoreWasm } = runInNewContext(`${scripts.join("\n")}; ({ Unpacker, restoreWasm })`);
  const unpacker = new Unpacker(packed.length);
  // In chunks of every size from one byte up.
  for (let at = 0, size = 1; at < packed.length; at += size++) unpacker.take(packed.subarray(at, at + size));
  const unpacked = restoreWasm(unpacker.finish());

  const native = process.env.GAME_NATIVE;
  const built = join(dirname(native), "../wasm32-unknown-unknown/web", `${basename(native)}.wasm`);
  assert.ok(readFileSync(built).equals(unpacked));
});
