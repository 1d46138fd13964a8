// Taking an MP3 encoder's silence off both ends of a sound, so that a loop has no gap. Browsers differ in how much
// of it they leave, so base/pipeline/src/audio/mp3_tag.rs gives each file its true length and what its ends sound like.
/* exported trimMp3 */

const TAG_OWNER = "ends\0";
/** After the headers of the ID3 tag and of its one frame. */
const OWNER_AT = 20;
const RATE_AT = OWNER_AT + TAG_OWNER.length;
const FRAMES_AT = RATE_AT + 4;
const LANDMARKS_AT = FRAMES_AT + 4;
const LANDMARKS_PER_END = 24;
const LANDMARK_SPACING = 16;

/**
 * @param {ArrayBuffer} file
 * @param {number} rate The one that it was decoded at.
 * @returns {{length: number, landmarks: {at: number, level: number}[]} | undefined} Nothing for any other file.
 */
function readEndsTag(file, rate) {
  if (new TextDecoder().decode(file.slice(OWNER_AT, RATE_AT)) !== TAG_OWNER) return undefined;
  const tag = new DataView(file);
  const stretch = rate / tag.getUint32(RATE_AT);
  const frames = tag.getUint32(FRAMES_AT);
  const fromStart = Array.from({ length: LANDMARKS_PER_END }, (_, index) => (index * LANDMARK_SPACING) % frames);
  const places = [...fromStart, ...fromStart.map((place) => frames - 1 - place)];
  const landmarks = places.map((place, index) => ({
    at: Math.round(place * stretch),
    level: tag.getInt16(LANDMARKS_AT + 2 * index) / 2 ** 15,
  }));
  return { length: Math.round(frames * stretch), landmarks };
}

/**
 * @param {AudioBuffer} sound
 * @param {ArrayBuffer} file What it was decoded from.
 * @returns {AudioBuffer}
 */
function trimMp3(sound, file) {
  const tag = readEndsTag(file, sound.sampleRate);
  if (!tag || sound.length <= tag.length) return sound;
  const { length, landmarks } = tag;
  const sides = Array.from({ length: sound.numberOfChannels }, (_, side) => sound.getChannelData(side));
  const levelAt = (at) => sides.reduce((sum, side) => sum + (side[at] ?? 0), 0) / sides.length;
  const misfit = (start) => landmarks.reduce((sum, { at, level }) => sum + (levelAt(start + at) - level) ** 2, 0);
  const misfits = Array.from({ length: sound.length - length + 1 }, (_, start) => misfit(start));
  const start = misfits.indexOf(misfits.reduce((least, next) => Math.min(least, next)));

  const trimmed = new AudioBuffer({ length, numberOfChannels: sides.length, sampleRate: sound.sampleRate });
  sides.forEach((samples, side) => trimmed.copyToChannel(samples.subarray(start, start + length), side));
  return trimmed;
}
