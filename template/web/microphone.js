/**
 * Runs in the page, and records every sample that goes to the speakers.
 * `microphone.sides` has the left and the right, and `microphone.buffers` all that was decoded or joined.
 */
export function record() {
  const microphone = (window.microphone = { sides: [[], []], buffers: [] });
  const worklet = `registerProcessor("microphone", class extends AudioWorkletProcessor {
    process([sides]) {
      this.port.postMessage(sides);
      return true;
    }
  })`;
  const { connect } = AudioNode.prototype;
  const { decodeAudioData, createBuffer } = BaseAudioContext.prototype;
  const taps = new WeakMap();

  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      microphone.context = this;
      const tap = new GainNode(this, { channelCountMode: "explicit" });
      taps.set(this.destination, tap);
      this.audioWorklet.addModule(URL.createObjectURL(new Blob([worklet], { type: "text/javascript" }))).then(() => {
        const node = new AudioWorkletNode(this, "microphone", { numberOfOutputs: 0 });
        node.port.onmessage = ({ data }) =>
          microphone.sides.forEach((samples, side) => samples.push(...(data[side] ?? new Float32Array(128))));
        tap.connect(node);
      });
    }
  };
  AudioNode.prototype.connect = function (to, ...ports) {
    if (taps.has(to)) connect.call(this, taps.get(to));
    return connect.call(this, to, ...ports);
  };

  const watch = (buffer) => {
    microphone.buffers.push(new WeakRef(buffer));
    return buffer;
  };
  BaseAudioContext.prototype.decodeAudioData = function (bytes) {
    return decodeAudioData.call(this, bytes).then(watch);
  };
  BaseAudioContext.prototype.createBuffer = function (...values) {
    return watch(createBuffer.apply(this, values));
  };
}
