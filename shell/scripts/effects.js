// Soft bells for a match and a win, made here so that they cost no bytes.
(() => {
  // Each note is its semitones above the C over middle C, and when it is struck, in seconds.
  const TUNES = {
    match: [[4, 0], [9, 0.11]],
    win: [[0, 0], [4, 0.12], [7, 0.24], [12, 0.36], [7, 0.54], [12, 0.66], [16, 0.66]],
  };
  const OVERTONES = [[1, 0.14], [2, 0.03], [4, 0.008]]; // A multiple of the pitch, and its loudness.
  const TURN_S = 0.15; // The card is still turning.
  const RING_S = 0.7;
  let volume;

  function hush() {
    volume?.gain.setTargetAtTime(0, volume.context.currentTime, 0.01);
    volume = null;
  }

  function strike(context, pitch, loudness, at) {
    const tone = new OscillatorNode(context, { frequency: pitch });
    const swell = new GainNode(context, { gain: 0 });
    swell.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.01).exponentialRampToValueAtTime(1e-4, at + RING_S);
    tone.connect(swell).connect(volume);
    tone.start(at);
    tone.stop(at + RING_S);
  }

  async function play(name) {
    hush();
    const context = linnetBridge.sound.context();
    const mine = (volume = new GainNode(context));
    await context.resume();
    if (volume !== mine) return;
    volume.connect(context.destination);
    for (const [semitones, start] of TUNES[name]) {
      for (const [multiple, loudness] of OVERTONES) {
        strike(context, 523.25 * 2 ** (semitones / 12) * multiple, loudness, context.currentTime + TURN_S + start);
      }
    }
  }

  // A game goes on as well without them.
  linnetBridge.effects = { hush, play: (name) => void play(name).catch(() => {}) };
})();
