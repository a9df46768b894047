// Makes sounds that every browser plays. None can write MP3, and each records in a format of its own,
// so a sound becomes a mono μ-law WAV, unless it is an MP3 already and smaller so.
(() => {
  const { files, bytes: { two, four } } = linnetBridge;
  const letters = (text) => Array.from(text, (letter) => letter.charCodeAt(0));

  async function decoded(file, rate) {
    const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(await file.arrayBuffer());
    const mono = new Float32Array(buffer.length);
    for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
      buffer.getChannelData(channel).forEach((level, at) => (mono[at] += level / buffer.numberOfChannels));
    }
    return mono;
  }

  // ITU-T G.711.
  function muLaw(level) {
    const size = Math.min(32635, Math.round(Math.abs(level) * 32767)) + 132, exponent = 24 - Math.clz32(size);
    return ~((level < 0 ? 128 : 0) | (exponent << 4) | ((size >> (exponent + 3)) & 15));
  }

  function wav(samples, rate) {
    const MU_LAW = 7, count = samples.length - (samples.length % 2);
    const head = [
      ...letters("RIFF"), ...four(50 + count), ...letters("WAVEfmt "), ...four(18), ...two(MU_LAW, 1), ...four(rate, rate),
      ...two(1, 8, 0), ...letters("fact"), ...four(4, count), ...letters("data"), ...four(count),
    ];
    const content = new Uint8Array(head.length + count);
    content.set(head);
    for (let at = 0; at < count; at++) content[head.length + at] = muLaw(samples[at]);
    return content;
  }

  // An MP3's run of frames, without the tags and cover art around it; and how long that plays.
  function mp3Frames(content) {
    const KBPS = [[0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160], [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320]];
    const hasTag = String.fromCharCode(...content.subarray(0, 3)) === "ID3";
    const start = hasTag ? 10 + content.subarray(6, 10).reduce((size, byte) => size * 128 + byte) : 0;
    let end = start, seconds = 0;
    while (content[end] === 255 && (content[end + 1] & 0xe6) === 0xe2) {
      const version = (content[end + 1] >> 3) & 3, isFirst = +(version === 3), about = content[end + 2];
      const rate = [44100, 48000, 32000][(about >> 2) & 3] / [4, NaN, 2, 1][version], samples = isFirst ? 1152 : 576;
      const length = Math.floor((samples * 125 * KBPS[isFirst][about >> 4]) / rate) + ((about >> 1) & 1);
      if (!(length > 4 && end + length <= content.length)) break;
      end += length;
      seconds += samples / rate;
    }
    return { frames: content.subarray(start, end), seconds };
  }

  files.readers.sound = async (file, { rate, seconds }) => {
    const samples = await decoded(file, rate);
    if (samples.length > (seconds + 0.2) * rate) return { fault: "long" };
    const mp3 = mp3Frames(new Uint8Array(await file.arrayBuffer()));
    const keepsMp3 = mp3.seconds * rate >= samples.length * 0.95 && mp3.frames.length < samples.length;
    return { digest: await files.digest(file), url: keepsMp3 ? files.dataUrl("audio/mpeg", mp3.frames) : files.dataUrl("audio/wav", wav(samples, rate)) };
  };

  linnetBridge.samples = { decoded, wav };
})();
