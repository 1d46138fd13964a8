// Unlocking, loading and shaping sound. quad-snd's audio.js plays it, from the `sounds` and `audio_context` set here.
/* global imports, download, stopped, whenStopped */
/* exported wakeSound */

/** Decoding and mixing at one rate leaves the browser a single, good resampling to do. */
const SAMPLE_RATE = 44100;
/** How quickly a volume follows a change, so that it does not click. */
const GLIDE_SECONDS = 0.01;
const REOPEN_MS = 1000;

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
/** @type {AudioContext | undefined} */
let speaker;
/**
 * Unlike `speaker`, it needs no gesture.
 * @type {OfflineAudioContext | undefined}
 */
let decoder;
let suspendedByGame = false;
let isDeviceLost = false;
let soundCount = 0;
/** The pitch, and the gains of the left and the right. */
let nextShape = [1, 1, 1];

/** @returns {boolean} */
function soundIsWanted() {
  return !stopped && !suspendedByGame && !document.hidden;
}

/** Runs on every gesture: browsers differ in which ones count, and a phone call locks the sound again. */
function wakeSound() {
  if (!soundIsWanted()) {
    speaker?.suspend();
  } else if (decoder && navigator.userActivation?.hasBeenActive !== false) {
    audio_context = speaker ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    speaker.onerror = loseDevice;
    speaker.resume().catch((error) => isDeviceLost || soundErrors.push(`the sound did not start: ${error.message}`));
  }
}

/** The browser follows a change of device by itself, and says only when it has failed to. */
function loseDevice() {
  if (!isDeviceLost) soundErrors.push("no working sound device, so the game is silent for now");
  isDeviceLost = true;
  speaker.onerror = null;
  speaker.close();
  speaker = undefined;
  setTimeout(wakeSound, REOPEN_MS);
}

for (const type of ["keydown", "mousedown", "pointerup", "touchend", "visibilitychange"]) {
  document.addEventListener(type, wakeSound, { capture: true });
}
whenStopped.push(wakeSound);

/**
 * It waits a frame, so that the title is up first.
 * @param {string} file
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchSound(file) {
  await new Promise(requestAnimationFrame);
  return download(file);
}

/**
 * @param {string} file
 * @returns {Promise<AudioBuffer>}
 */
async function decodeSound(file) {
  const undecodable = (cause) => Promise.reject(new Error(`${file}: ${cause.message}`));
  const bytes = await (musicFiles.get(file) ?? fetchSound(file));
  // Decoding uses up the bytes that it is given.
  return decoder.decodeAudioData(bytes.slice(0)).catch(undecodable);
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

/**
 * @param {number} key
 * @param {string[]} files A clip, and perhaps its intro.
 */
async function loadSound(key, files) {
  // audio.js counts this as not loaded. If it is gone afterwards, the game has let go of the sound.
  sounds.set(key, undefined);
  const [clip, intro] = await Promise.all(files.map(decodeSound));
  if (sounds.has(key)) sounds.set(key, intro ? joinSounds(intro, clip) : clip);
}

/**
 * @param {GainNode} volume
 * @param {number[]} sides
 */
function pan(volume, sides) {
  const splitter = speaker.createChannelSplitter(2);
  const merger = speaker.createChannelMerger(2);
  // So that a mono sound reaches both sides.
  volume.channelCountMode = "explicit";
  volume.disconnect();
  volume.connect(splitter);
  sides.forEach((gain, side) => splitter.connect(new GainNode(speaker, { gain }), side).connect(merger, 0, side));
  merger.connect(speaker.destination);
}

/**
 * @param {number} key
 * @returns {{source: AudioBufferSourceNode, gain_node: GainNode} | undefined}
 */
function findPlayback(key) {
  return playbacks.find((playback) => playback.playback_key === key);
}

/** audio.js would use their nodes again as they were left, and keep their music in memory until then. */
function forgetEndedPlaybacks() {
  playbacks = playbacks.filter((playback) => playback.sound_key && playback.source.context === speaker);
}

/**
 * Only the garbage collector frees a piece, and Chromium lets several pile up first.
 * A large buffer makes it run, and takes no memory while it is untouched.
 */
function promptCollector() {
  new ArrayBuffer(2 ** 27);
}

Object.assign(imports, {
  audio_init() {
    if (!window.OfflineAudioContext) return void soundErrors.push("this browser has no Web Audio");
    decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    // There may have been a gesture during the download.
    if (navigator.userActivation?.hasBeenActive) wakeSound();
  },
  // It is given files' names, not their contents.
  audio_add_buffer(address, length) {
    const key = ++soundCount;
    const files = UTF8ToString(address, length).split(" ");
    if (decoder) loadSound(key, files).catch((error) => soundErrors.push(error.message));
    return key;
  },
  audio_play_buffer(sound, volume, looped) {
    forgetEndedPlaybacks();
    const key = audio_play_buffer(sound, volume, looped);
    const { source, gain_node } = findPlayback(key);
    const [pitch, left, right] = nextShape;
    source.playbackRate.value = pitch;
    if (source.buffer.loopStart) {
      source.loopStart = source.buffer.loopStart;
      source.loopEnd = source.buffer.duration;
    }
    if (left !== right) pan(gain_node, [left, right]);
    return key;
  },
  audio_playback_set_volume(key, volume) {
    findPlayback(key)?.gain_node.gain.setTargetAtTime(volume, audio_context.currentTime, GLIDE_SECONDS);
  },
  audio_playback_stop(key) {
    // audio.js only disconnects it, and a loop would then play on unheard for ever.
    findPlayback(key)?.source.stop();
    audio_playback_stop(key);
    forgetEndedPlaybacks();
  },
  audio_source_delete(key) {
    audio_source_delete(key);
    // By then the mixer's thread has let go of it too.
    setTimeout(promptCollector, 1000);
  },
  page_fetch_music(address, length) {
    const file = UTF8ToString(address, length);
    const bytes = fetchSound(file);
    musicFiles.set(file, bytes);
    // It is fetched again when it is wanted, and a failure is reported then.
    bytes.catch(() => musicFiles.delete(file));
  },
  page_shape_next_sound(...shape) {
    nextShape = shape;
  },
  page_sound_is_running() {
    return speaker?.state === "running";
  },
  page_take_sound_reopened() {
    // Only a clock that has moved shows that the new device works.
    const isBack = isDeviceLost && speaker?.currentTime > 0;
    if (isBack) isDeviceLost = false;
    return isBack;
  },
  page_suspend_sound(suspended) {
    suspendedByGame = Boolean(suspended);
    if (speaker) wakeSound();
  },
  page_next_sound_error() {
    return js_object(soundErrors.shift());
  },
});
