// Plays Ogg music a second at a time. An <audio> element would stream it too, but with a gap at each turn of the loop.
/* global decodeOgg, decoder, readOgg, SAMPLE_RATE, soundErrors */
/* exported openStream, playStream */

const SECONDS_AHEAD = 3;
/** Each second is resampled with this much of its neighbours, so that the seconds join up. */
const MARGINS_A_SECOND = 25;
const LEAD_SECONDS = 0.03;
const WAV_HEADER_WORDS = 11;

/**
 * @param {ArrayBuffer[]} files A clip, and perhaps its intro.
 * @returns {Promise<AudioBuffer | undefined>} Silence that stands in for them, unless they cannot be streamed.
 */
async function openStream(files) {
  try {
    const oggs = files.map(readOgg);
    const rate = oggs[0].config.sampleRate;
    if (rate % MARGINS_A_SECOND || oggs.at(-1).config.sampleRate !== rate) return undefined;
    // Only a trial shows that this browser can.
    const seconds = secondsOf(oggs);
    await seconds.next();
    await seconds.return();
    return Object.assign(decoder.createBuffer(2, SAMPLE_RATE / MARGINS_A_SECOND, SAMPLE_RATE), { oggs });
  } catch {
    return undefined;
  }
}

/**
 * @param {number} rate
 * @param {number} frames
 * @returns {Float32Array} A stereo WAV file, which is what a browser resamples well.
 */
function emptyWav(rate, frames) {
  const wav = new Uint32Array(WAV_HEADER_WORDS + 2 * frames);
  const [riff, wave, format, data] = new Uint32Array(new TextEncoder().encode("RIFFWAVEfmt data").buffer);
  const [twoChannelsOfFloats, eightBytesOf32Bits] = [0x2_0003, 0x20_0008];
  wav.set([riff, wav.byteLength - 8, wave, format, 16, twoChannelsOfFloats, rate, 8 * rate, eightBytesOf32Bits]);
  wav.set([data, 8 * frames], 9);
  return new Float32Array(wav.buffer);
}

/**
 * @param {import("./ogg.js").Ogg[]} oggs A clip, and perhaps its intro.
 * @yields {AudioBuffer} Each second with its margins, for ever.
 */
async function* secondsOf([clip, intro]) {
  const rate = clip.config.sampleRate;
  const margin = rate / MARGINS_A_SECOND;
  const wav = emptyWav(rate, rate + 2 * margin);
  let at = WAV_HEADER_WORDS + 2 * margin;
  for (let ogg = intro ?? clip; ; ogg = clip) {
    for await (const [left, right] of decodeOgg(ogg)) {
      for (let frame = 0; frame < left.length; frame++) {
        wav[at++] = left[frame];
        wav[at++] = right[frame];
        if (at < wav.length) continue;
        yield decoder.decodeAudioData(wav.buffer.slice(0));
        wav.copyWithin(WAV_HEADER_WORDS, WAV_HEADER_WORDS + 2 * rate);
        at -= 2 * rate;
      }
    }
  }
}

/**
 * Returns once the playback has been stopped.
 * @param {{source: AudioBufferSourceNode, gain_node: GainNode, sound_key: number}} playback
 */
async function playStream(playback) {
  const { context, buffer: standIn } = playback.source;
  const endings = [];
  let frame = 0;
  try {
    for await (const buffer of secondsOf(standIn.oggs)) {
      if (endings.length === SECONDS_AHEAD) await endings.shift();
      if (!playback.sound_key || context.state === "closed") return;
      // At the start, and if the page has been stuck for seconds.
      frame = Math.max(frame, Math.round((context.currentTime + LEAD_SECONDS) * SAMPLE_RATE));
      const second = new AudioBufferSourceNode(context, { buffer });
      second.connect(playback.gain_node);
      second.start(frame / SAMPLE_RATE, 1 / MARGINS_A_SECOND, 1);
      endings.push(new Promise((resolve) => (second.onended = resolve)));
      frame += SAMPLE_RATE;
    }
  } catch (error) {
    soundErrors.push(`the music has stopped: ${error.message}`);
  }
}
