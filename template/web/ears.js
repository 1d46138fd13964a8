/**
 * Runs in the page, and listens to all that goes to the speakers.
 * `ears.started` says whether each sound loops, `ears.loudest` is the peak so far, and `ears.context` the speakers'.
 */
export function listen() {
  const ears = (window.ears = { started: [], loudest: 0, decoded: 0 });
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const { decodeAudioData } = BaseAudioContext.prototype;
  let analyser;

  AudioNode.prototype.connect = function (to, ...ports) {
    if (to instanceof AudioDestinationNode) {
      ears.context = to.context;
      connect.call(this, (analyser ??= new AnalyserNode(to.context, { fftSize: 32768 })));
    }
    return connect.call(this, to, ...ports);
  };
  AudioBufferSourceNode.prototype.start = function (...times) {
    const isPartOfAStream = times.length > 1;
    if (!isPartOfAStream) ears.started.push(this.loop ? "loop" : "effect");
    start.apply(this, times);
  };
  BaseAudioContext.prototype.decodeAudioData = function (...values) {
    return decodeAudioData.apply(this, values).finally(() => ears.decoded++);
  };

  const samples = new Float32Array(32768);
  setInterval(() => {
    analyser?.getFloatTimeDomainData(samples);
    ears.loudest = samples.reduce((peak, sample) => Math.max(peak, sample), ears.loudest);
  }, 100);
}
