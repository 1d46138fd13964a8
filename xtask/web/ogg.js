// Decodes an Ogg Vorbis file a little at a time, with WebCodecs.
/* exported decodeOgg, readOgg */

const PAGE_HEADER_BYTES = 27;
const MOST_QUEUED_PACKETS = 32;

/** @typedef {{config: AudioDecoderConfig, packets: Uint8Array[], frames: number}} Ogg */

/**
 * @param {ArrayBuffer} file The build has checked it.
 * @returns {Ogg}
 */
function readOgg(file) {
  const [bytes, view] = [new Uint8Array(file), new DataView(file)];
  // A packet may run over several pages, so their bodies are joined.
  const bodies = new Uint8Array(bytes.length);
  const packets = [];
  let frames = 0;
  for (let at = 0, start = 0, end = 0; at + PAGE_HEADER_BYTES < bytes.length;) {
    frames = Math.max(frames, Number(view.getBigInt64(at + 6, true)));
    at += PAGE_HEADER_BYTES;
    const segments = bytes.subarray(at, at + bytes[at - 1]);
    at += segments.length;
    for (const length of segments) {
      bodies.set(bytes.subarray(at, at + length), end);
      at += length;
      end += length;
      if (length === 255) continue;
      if (end > start) packets.push(bodies.subarray(start, end));
      start = end;
    }
  }
  const [format, comments, setup] = packets.splice(0, 3);
  const laced = ({ length }) => [...Array(Math.floor(length / 255)).fill(255), length % 255];
  const config = {
    codec: "vorbis",
    numberOfChannels: format[11],
    sampleRate: new DataView(bodies.buffer).getUint32(12, true),
    description: new Uint8Array([2, ...laced(format), ...laced(comments), ...format, ...comments, ...setup]),
  };
  return { config, packets, frames };
}

/**
 * @param {AudioData} data It is closed.
 * @returns {Float32Array[]} The left and the right.
 */
function sidesOf(data) {
  const sides = [0, data.numberOfChannels - 1].map((planeIndex) => {
    const samples = new Float32Array(data.numberOfFrames);
    data.copyTo(samples, { planeIndex, format: "f32-planar" });
    return samples;
  });
  data.close();
  return sides;
}

/**
 * @param {Ogg} ogg
 * @yields {Float32Array[]} The left and the right.
 */
async function* decodeOgg({ config, packets, frames }) {
  const blocks = [];
  // After an error it is closed, and the next call throws.
  const vorbis = new AudioDecoder({ output: (data) => blocks.push(sidesOf(data)), error() {} });
  try {
    vorbis.configure(config);
    for (const data of packets) {
      vorbis.decode(new EncodedAudioChunk({ type: "key", timestamp: 0, data }));
      if (data === packets.at(-1)) await vorbis.flush();
      if (vorbis.decodeQueueSize > MOST_QUEUED_PACKETS) await new Promise((resolve) => (vorbis.ondequeue = resolve));
      for (const block of blocks.splice(0)) {
        // The last packet is padded.
        yield block.map((side) => side.subarray(0, frames));
        frames = Math.max(frames - block[0].length, 0);
      }
    }
  } finally {
    if (vorbis.state !== "closed") vorbis.close();
  }
}
