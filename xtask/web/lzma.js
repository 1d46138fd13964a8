// Unpacks the wasm, scripts and atlas. LZMA is a fifth smaller than gzip here, needs nothing of the host, and no browser has it built in.
// It reads what xtask/src/web/shrink.rs writes: a .lzma file with a known size and lc=1, lp=0, pb=0.
/* exported Unpacker */

const LZMA_HEADER_BYTES = 13;
/** More than the header and any one packet take. */
const LZMA_LOOK_AHEAD = 64;

/** Reads bits whose odds, in 2048ths, it learns as it goes. */
class RangeDecoder {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    // Both hold unsigned values in signed 32-bit integers, which engines keep in registers.
    this.range = -1;
    this.code = (bytes[1] << 24) | (bytes[2] << 16) | (bytes[3] << 8) | bytes[4];
    this.bytes = bytes;
    this.at = 5;
  }

  /**
   * Takes the side of `bound` that the code is on.
   * @type {(bound: number, above: number) => number}
   */
  split(bound, above) {
    const bit = this.code >>> 0 < bound >>> 0 ? 0 : 1;
    this.range = bit ? above : bound;
    if (bit) this.code = (this.code - bound) | 0;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.bytes[this.at++];
    }
    return bit;
  }

  /** @type {(odds: Uint16Array, index: number) => number} */
  bit(odds, index) {
    const bound = Math.imul(this.range >>> 11, odds[index]);
    const bit = this.split(bound, (this.range - bound) | 0);
    odds[index] += bit ? -(odds[index] >> 5) : (2048 - odds[index]) >> 5;
    return bit;
  }

  /**
   * A number, high bit first.
   * @type {(odds: Uint16Array, base: number, bits: number) => number}
   */
  tree(odds, base, bits) {
    let node = 1;
    while (node < 1 << bits) node = node * 2 + this.bit(odds, base + node);
    return node - (1 << bits);
  }

  /**
   * A number, low bit first.
   * @type {(odds: Uint16Array, base: number, bits: number) => number}
   */
  reversedTree(odds, base, bits) {
    const forwards = this.tree(odds, base, bits);
    let value = 0;
    for (let bit = 0; bit < bits; bit++) value = value * 2 + ((forwards >> bit) & 1);
    return value;
  }

  /**
   * A byte, helped by `guess` until a bit differs.
   * @type {(odds: Uint16Array, base: number, guess: number) => number}
   */
  guessedByte(odds, base, guess) {
    let node = 1;
    for (let place = 7, agrees = true; place >= 0; place--) {
      const expected = (guess >> place) & 1;
      const bit = this.bit(odds, base + node + (agrees ? (1 + expected) << 8 : 0));
      agrees &&= bit === expected;
      node = node * 2 + bit;
    }
    return node - 256;
  }

  /**
   * A copy's length, less 2.
   * @type {(odds: Uint16Array) => number}
   */
  length(odds) {
    if (!this.bit(odds, 0)) return this.tree(odds, 8, 3);
    return this.bit(odds, 1) ? 16 + this.tree(odds, 24, 8) : 8 + this.tree(odds, 16, 3);
  }

  /**
   * A copy's distance, less 1.
   * @type {(odds: Uint16Array, length: number) => number}
   */
  distance(odds, length) {
    const slot = this.tree(odds, 256 + Math.min(length, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + this.reversedTree(odds, 16 + distance - slot, bits);
    for (let bit = bits - 1; bit >= 4; bit--) distance += this.split(this.range >>> 1, this.range >>> 1) << bit;
    return distance + this.reversedTree(odds, 0, 4);
  }
}

/** Unpacks a file while it arrives, so that little is left to do when it has. */
class Unpacker {
  /** @param {number} size The packed file's. */
  constructor(size) {
    this.file = new Uint8Array(size);
    this.arrived = 0;
    this.odds = Array.from({ length: 5 }, () => new Uint16Array(8 * 768).fill(1024));
    this.recent = [0, 0, 0, 0];
    this.at = 0;
    // It sums up the last few packets: below 7, the last was a literal byte.
    this.state = 0;
  }

  /** @param {Uint8Array} chunk */
  take(chunk) {
    const fitting = chunk.subarray(0, this.file.length - this.arrived);
    this.file.set(fitting, this.arrived);
    this.arrived += fitting.length;
    if (this.arrived > LZMA_LOOK_AHEAD) this.unpackTo(this.arrived - LZMA_LOOK_AHEAD);
  }

  /**
   * Call it once the file is known to be whole.
   * @returns {Uint8Array}
   */
  finish() {
    this.unpackTo(2 * this.file.length);
    return this.out;
  }

  /** @param {number} limit A place in the packed file. */
  unpackTo(limit) {
    const out = (this.out ??= new Uint8Array(new DataView(this.file.buffer).getUint32(5, true)));
    const input = (this.input ??= new RangeDecoder(this.file.subarray(LZMA_HEADER_BYTES)));
    const [kinds, literals, lengths, repeatLengths, distances] = this.odds;
    const { recent } = this;
    let { at, state } = this;
    while (at < out.length && input.at < limit) {
      if (!input.bit(kinds, state)) {
        const base = at && (out[at - 1] >> 7) * 768;
        out[at] = state < 7 ? input.tree(literals, base, 8) : input.guessedByte(literals, base, out[at - recent[0] - 1]);
        at++;
        state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
        continue;
      }
      let length = 1;
      if (!input.bit(kinds, 12 + state)) {
        length = input.length(lengths) + 2;
        recent.pop();
        recent.unshift(input.distance(distances, length - 2));
        state = state < 7 ? 7 : 10;
      } else {
        let which = 0;
        while (which < 3 && input.bit(kinds, 24 + 12 * which + state)) which++;
        if (which > 0) recent.unshift(...recent.splice(which, 1));
        if (which > 0 || input.bit(kinds, 60 + state)) length = input.length(repeatLengths) + 2;
        state = state >= 7 ? 11 : length > 1 ? 8 : 9;
      }
      for (const end = at + length; at < end; at++) out[at] = out[at - recent[0] - 1];
    }
    Object.assign(this, { at, state });
  }
}
