// Undoes what xtask/src/web/rearrange.rs does to the wasm, which says why.
/* exported restoreWasm */

/** @type {(opcode: number) => string[]} */
function operandsOf(opcode) {
  if ([0x02, 0x03, 0x04, 0x10, 0x23, 0x24, 0x42, 0xfc].includes(opcode)) return ["opcodes"];
  if (opcode === 0x0c || opcode === 0x0d) return ["branches"];
  if (opcode === 0x20) return ["localsRead"];
  if (opcode === 0x21 || opcode === 0x22) return ["localsWritten"];
  if (opcode >= 0x28 && opcode <= 0x3e) return ["opcodes", "offsets"];
  return opcode === 0x41 ? ["constants"] : [];
}

/** @type {(opcode: number) => number} */
function floatSize(opcode) {
  if (opcode === 0x43) return 4;
  return opcode === 0x44 ? 8 : 0;
}

/** @type {(file: Uint8Array) => Record<string, {bytes: Uint8Array, at: number}>} */
function streamsIn(file) {
  const names = "before after sizes opcodes localsRead localsWritten constants offsets branches floats";
  const streams = {};
  let at = 4;
  for (const name of names.split(" ")) {
    const length = new DataView(file.buffer).getUint32(at, true);
    streams[name] = { bytes: file.subarray(at + 4, at + 4 + length), at: 0 };
    at += 4 + length;
  }
  return streams;
}

/** @type {(bytes: Uint8Array, first: number, last: number) => void} */
function reverseDigits(bytes, first, last) {
  for (; first < last; first++, last--) {
    const difference = (bytes[first] ^ bytes[last]) & 127;
    bytes[first] ^= difference;
    bytes[last] ^= difference;
  }
}

/** @type {(table: Uint8Array) => void} */
function restorePowersOfFive(table) {
  for (let count = 0n, at = 0; count <= 650n; count++) {
    const power = ((5n ** count) << 1024n) / 5n ** 342n;
    const firstBits = power >> BigInt(power.toString(2).length - 128);
    for (const half of [firstBits >> 64n, firstBits]) {
      for (let shift = 0n; shift < 64n; shift += 8n) table[at++] ^= Number((half >> shift) & 255n);
    }
  }
}

/** @type {(file: Uint8Array) => Uint8Array} */
function restoreWasm(file) {
  const streams = streamsIn(file);
  const { before, after, sizes, opcodes, floats } = streams;
  const operands = Array.from({ length: 256 }, (_, opcode) => operandsOf(opcode).map((name) => streams[name]));
  const wasm = new Uint8Array(Object.values(streams).reduce((sum, { bytes }) => sum + bytes.length, 0));
  let at = before.bytes.length;
  const copyByte = (stream) => (wasm[at++] = stream.bytes[stream.at++]);

  wasm.set(before.bytes);
  while (sizes.at < sizes.bytes.length) {
    let size = 0;
    for (let shift = 0, byte = 128; byte >= 128; shift += 7) {
      byte = copyByte(sizes);
      size += (byte & 127) << shift;
    }
    for (const end = at + size; at < end;) {
      const opcode = copyByte(opcodes);
      const floatEnd = Math.min(at + floatSize(opcode), end);
      while (at < floatEnd) copyByte(floats);
      for (const stream of operands[opcode]) {
        const first = at;
        for (let byte = 128; byte >= 128 && at < end;) byte = copyByte(stream);
        reverseDigits(wasm, first, at - 1);
      }
    }
  }
  wasm.set(after.bytes, at);

  const tableAt = new DataView(file.buffer).getUint32(0, true);
  if (tableAt > 0) restorePowersOfFive(wasm.subarray(tableAt));
  return wasm;
}
