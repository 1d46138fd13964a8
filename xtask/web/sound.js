// Unlocking and shaping sound. quad-snd's audio.js plays it, through the `audio_context` set here.
/* global imports, decoder, playStream, SAMPLE_RATE, soundErrors, stopped, whenStopped */
/* exported wakeSound */

/** How quickly a volume or a pitch follows a change, so that it does not click. */
const GLIDE_SECONDS = 0.01;
const REOPEN_MS = 1000;
/** Where the limiter sets in. */
const CEILING = 0.85;

/** @type {AudioContext | undefined} */
let speaker;
/**
 * Every sound goes to the speaker through it.
 * @type {AudioNode}
 */
let limiter;
/** Until the game has set its sound up, a gesture is not acted on. */
let soundIsOpen = false;
let suspendedByGame = false;
let isDeviceLost = false;
/** The slot, the pitch, and the gains of the left and the right. */
let nextShape = [0, 1, 1, 1];

/** @returns {boolean} */
function soundIsWanted() {
  return !stopped && !suspendedByGame && !document.hidden;
}

/** Runs on every gesture: browsers differ in which ones count, and a phone call locks the sound again. */
function wakeSound() {
  if (!soundIsWanted()) {
    speaker?.suspend();
  } else if (soundIsOpen && navigator.userActivation?.hasBeenActive !== false) {
    if (!speaker) openSpeaker();
    speaker.resume().catch((error) => isDeviceLost || soundErrors.push(`the sound did not start: ${error.message}`));
  }
}

/** Makes the context, with its limiter. */
function openSpeaker() {
  audio_context = speaker = new AudioContext({ sampleRate: SAMPLE_RATE });
  speaker.onerror = loseDevice;
  // With any lower threshold, a compressor would also make every quiet sound louder.
  const compressor = new DynamicsCompressorNode(speaker, { threshold: 0, knee: 0, ratio: 20, attack: 0, release: 0.1 });
  limiter = new GainNode(speaker, { gain: 1 / CEILING });
  // The compressor lets a little of a sudden peak through. This curve, from -2 to 2, rounds that off.
  const curve = Array.from({ length: 513 }, (_, index) => rounded(index / 128 - 2));
  const halved = limiter.connect(compressor).connect(new GainNode(speaker, { gain: CEILING / 2 }));
  halved.connect(new WaveShaperNode(speaker, { curve })).connect(speaker.destination);
}

/** @type {(sample: number) => number} */
function rounded(sample) {
  const room = 0.99 - CEILING;
  const excess = Math.abs(sample) - CEILING;
  return excess > 0 ? Math.sign(sample) * (CEILING + room * Math.tanh(excess / room)) : sample;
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
 * An iPhone's silent switch mutes Web Audio unless the page counts as playback. That also pauses the player's
 * own music, so it waits for something to be heard: a game that is muted never asks.
 * @param {number} volume
 */
function overrideSilentSwitch(volume) {
  if (canvas.dataset.obeysSwitch === "true") return;
  if (volume > 0 && navigator.audioSession?.type === "auto") navigator.audioSession.type = "playback";
}

/**
 * @param {GainNode} volume
 * @param {number[]} sides
 * @returns {AudioNode} Where it comes out.
 */
function pan(volume, sides) {
  const splitter = speaker.createChannelSplitter(2);
  const merger = speaker.createChannelMerger(2);
  // So that a mono sound reaches both sides.
  volume.channelCountMode = "explicit";
  volume.connect(splitter);
  sides.forEach((gain, side) => splitter.connect(new GainNode(speaker, { gain }), side).connect(merger, 0, side));
  return merger;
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

Object.assign(imports, {
  audio_init() {
    if (!decoder) return void soundErrors.push("this browser has no Web Audio");
    soundIsOpen = true;
    // There may have been a gesture during the download.
    if (navigator.userActivation?.hasBeenActive) wakeSound();
  },
  audio_play_buffer(sound, volume, looped) {
    overrideSilentSwitch(volume);
    forgetEndedPlaybacks();
    const key = audio_play_buffer(sound, volume, looped);
    const playback = findPlayback(key);
    const { source, gain_node } = playback;
    const [slot, pitch, left, right] = nextShape;
    playback.slot = slot;
    source.playbackRate.value = pitch;
    if (source.buffer.loopStart) {
      source.loopStart = source.buffer.loopStart;
      source.loopEnd = source.buffer.duration;
    }
    gain_node.disconnect();
    const output = left === right ? gain_node : pan(gain_node, [left, right]);
    output.connect(limiter);
    if (source.buffer.oggs) playStream(playback);
    return key;
  },
  audio_playback_set_volume(key, volume) {
    overrideSilentSwitch(volume);
    findPlayback(key)?.gain_node.gain.setTargetAtTime(volume, audio_context.currentTime, GLIDE_SECONDS);
  },
  audio_playback_stop(key) {
    // audio.js only disconnects it, and a loop would then play on unheard for ever.
    findPlayback(key)?.source.stop();
    audio_playback_stop(key);
    forgetEndedPlaybacks();
  },
  page_shape_next_sound(...shape) {
    nextShape = shape;
  },
  page_set_pitch(slot, pitch) {
    const playback = playbacks.find((one) => one.slot === slot && one.sound_key);
    playback?.source.playbackRate.setTargetAtTime(pitch, audio_context.currentTime, GLIDE_SECONDS);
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
});
