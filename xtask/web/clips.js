// Fetching and decoding sounds, into the `sounds` that quad-snd's audio.js plays from.
/* global imports, download, keepTrying, openStream, trimMp3 */
/* exported decoder, SAMPLE_RATE, soundErrors */

/** Decoding and mixing at one rate leaves the browser a single, good resampling to do. */
const SAMPLE_RATE = 44100;

/**
 * Failures that the game has yet to collect.
 * @type {string[]}
 */
const soundErrors = [];
/**
 * By name. Music is kept as it came, and decoded only while it is wanted.
 * @type {Map<string, Promise<ArrayBuffer>>}
 */
const musicFiles = new Map();
/** It needs no gesture. A browser without Web Audio has none. */
const decoder = window.OfflineAudioContext && new OfflineAudioContext(1, 1, SAMPLE_RATE);
let soundCount = 0;

/**
 * It waits a frame, so that the title is up first, and keeps trying.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchSound(file) {
  await new Promise(requestAnimationFrame);
  const attempt = (failures) => download(file, failures);
  return keepTrying(attempt, (error, earlierFailures) => {
    if (!earlierFailures) soundErrors.push(`${error.message}; it is asked for again`);
  });
}

/**
 * @param {string} file
 * @returns {Promise<AudioBuffer>}
 */
async function decodeSound(file) {
  const bytes = await (musicFiles.get(file) ?? fetchSound(file));
  try {
    // Decoding uses up the bytes that it is given.
    return trimMp3(await decoder.decodeAudioData(bytes.slice(0)), bytes);
  } catch (cause) {
    throw undecodable(file, cause);
  }
}

/**
 * @param {string} file
 * @param {Error | null} cause Safari may give none.
 * @returns {Error}
 */
function undecodable(file, cause) {
  const cure = file.endsWith(".ogg") ? "; older Safari needs MP3 or WAV" : "";
  return new Error(`${file}: this browser cannot decode it (${cause?.message ?? "no reason given"})${cure}`);
}

/**
 * @param {AudioBuffer} intro
 * @param {AudioBuffer} loop
 * @returns {AudioBuffer & {loopStart: number}}
 */
function joinSounds(intro, loop) {
  const joined = decoder.createBuffer(2, intro.length + loop.length, SAMPLE_RATE);
  for (const side of [0, 1]) {
    joined.copyToChannel(intro.getChannelData(side % intro.numberOfChannels), side);
    joined.copyToChannel(loop.getChannelData(side % loop.numberOfChannels), side, intro.length);
  }
  return Object.assign(joined, { loopStart: intro.duration });
}

/** @type {(files: string[]) => Promise<AudioBuffer | undefined>} */
async function streamOf(files) {
  if (!files.every((file) => musicFiles.has(file) && file.endsWith(".ogg"))) return undefined;
  return openStream(await Promise.all(files.map((file) => musicFiles.get(file))));
}

/** @type {(files: string[]) => Promise<AudioBuffer>} */
async function wholeOf(files) {
  const [clip, intro] = await Promise.all(files.map(decodeSound));
  return intro ? joinSounds(intro, clip) : clip;
}

/**
 * @param {number} key
 * @param {string[]} files A clip, and perhaps its intro.
 */
async function loadSound(key, files) {
  // audio.js counts this as not loaded. If it is gone afterwards, the game has let go of the sound.
  sounds.set(key, undefined);
  const sound = (await streamOf(files)) ?? (await wholeOf(files));
  if (sounds.has(key)) sounds.set(key, sound);
}

/**
 * Only the garbage collector frees a piece, and Chromium lets several pile up first.
 * A large buffer makes it run, and takes no memory while it is untouched.
 */
function promptCollector() {
  new ArrayBuffer(2 ** 27);
}

Object.assign(imports, {
  // It is given files' names, not their contents.
  audio_add_buffer(address, length) {
    const key = ++soundCount;
    const files = UTF8ToString(address, length).split(" ");
    if (decoder) loadSound(key, files).catch((error) => soundErrors.push(error.message));
    return key;
  },
  audio_source_delete(key) {
    audio_source_delete(key);
    // By then the mixer's thread has let go of it too.
    setTimeout(promptCollector, 1000);
  },
  page_fetch_music(address, length) {
    const file = UTF8ToString(address, length);
    musicFiles.set(file, fetchSound(file));
  },
  page_next_sound_error() {
    return js_object(soundErrors.shift());
  },
});
