// Records from the microphone, and trims the silence from both ends.
(() => {
  const { files, samples: { decoded, wav } } = linnetBridge;
  const QUIET = 0.02, MARGIN_SECONDS = 0.15;
  let wanted, recorder, microphone, closeMeter;

  function setSession(type) {
    if (navigator.audioSession) navigator.audioSession.type = type;
  }

  function showLevel(stream, meter) {
    const context = new AudioContext(), analyser = context.createAnalyser(), levels = new Float32Array(analyser.fftSize);
    context.createMediaStreamSource(stream).connect(analyser);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(levels);
      meter.value = Math.max(meter.value * 0.8, Math.sqrt(Math.max(...levels)) || 0);
    }, 60);
    return () => (clearInterval(timer), context.close(), (meter.value = 0));
  }

  function release() {
    microphone?.then((stream) => stream.getTracks().forEach((track) => track.stop()), () => {});
    closeMeter?.();
    microphone = closeMeter = null;
    setSession("playback");
  }

  // With a meter, the microphone stays open until it is released, so that the next word starts at once.
  async function take(seconds, started, meter) {
    setSession("play-and-record"); // Safari refuses the microphone to a page that has said that it only plays.
    const turn = (wanted = {}), stream = await (microphone ??= navigator.mediaDevices.getUserMedia({ audio: true })), pieces = [];
    if (wanted !== turn) return null; // While the browser was asking.
    if (meter) closeMeter ??= showLevel(stream, meter);
    recorder = Object.assign(new MediaRecorder(stream), { ondataavailable: (event) => pieces.push(event.data) });
    recorder.start();
    started();
    const timer = setTimeout(linnetBridge.recorder.stop, seconds * 1000);
    await new Promise((done) => (recorder.onstop = done));
    clearTimeout(timer);
    return new Blob(pieces);
  }

  async function record({ rate, seconds }, started, meter) {
    const taken = await take(seconds, started, meter);
    if (!meter && !(wanted && !taken)) release();
    if (!taken) return { fault: "cancelled" };
    const samples = await decoded(taken, rate).catch(() => []);
    const isHeard = (level) => Math.abs(level) > QUIET, margin = Math.round(MARGIN_SECONDS * rate);
    if (!samples.some(isHeard)) return { fault: "silent" };
    const content = wav(samples.subarray(Math.max(0, samples.findIndex(isHeard) - margin), samples.findLastIndex(isHeard) + margin), rate);
    return { digest: await files.digest(new Blob([content])), url: files.dataUrl("audio/wav", content) };
  }

  linnetBridge.recorder = {
    start(limits, started, done, meterId) {
      const recording = record(JSON.parse(limits), started, document.getElementById(meterId));
      recording.catch(() => (release(), { fault: "no_microphone" })).then((found) => done(JSON.stringify(found)));
    },
    stop() {
      wanted = null;
      if (recorder?.state === "recording") recorder.stop();
    },
    release,
  };
})();
