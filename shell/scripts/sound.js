// Plays one sound or reads one text at a time. Web Audio needs nothing of a host's policy, as <audio> would.
(() => {
  const BUFFERS_KEPT = 40;
  const RESUME_MS = 1500;
  const buffers = new Map();
  let context, touched, current;

  for (const type of ["click", "keydown"]) addEventListener(type, () => (touched = true), true);

  function begin(done) {
    const playing = (current = {
      end(heard) {
        if (current !== playing) return;
        current = null;
        done(heard);
      },
    });
    return playing;
  }

  function decoded(url) {
    if (!buffers.has(url)) {
      if (buffers.size === BUFFERS_KEPT) buffers.delete(buffers.keys().next().value);
      const bytes = Uint8Array.from(atob(url.split(",")[1]), (letter) => letter.charCodeAt(0));
      buffers.set(url, context.decodeAudioData(bytes.buffer));
    }
    return buffers.get(url);
  }

  async function play(url, playing) {
    if (!touched) throw Error("Nothing sounds before the player has done something.");
    // Or iOS's silent switch mutes it. But Safari refuses the microphone to a page that only plays.
    if (navigator.audioSession && navigator.audioSession.type !== "play-and-record") navigator.audioSession.type = "playback";
    context ??= new AudioContext();
    // Where audio is not allowed, resume() waits for ever.
    const running = Promise.race([context.resume(), new Promise((_, fail) => setTimeout(fail, RESUME_MS))]);
    const [buffer] = await Promise.all([decoded(url), running]);
    if (current !== playing) return;
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(context.destination);
    source.onended = () => playing.end(true);
    source.start();
    playing.stop = () => source.stop();
    setTimeout(playing.end, buffer.duration * 1000 + RESUME_MS, true); // A call can interrupt it without a word.
  }

  function voiceFor(language) {
    const tag = (text) => text.toLowerCase().replace("_", "-");
    const own = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
    const alike = own.filter((voice) => tag(voice.lang).split("-")[0] === tag(language).split("-")[0]);
    return alike.find((voice) => tag(voice.lang) === tag(language)) ?? alike.find((voice) => voice.default) ?? alike[0];
  }

  linnetBridge.sound = {
    play(url, done) {
      const playing = begin(done);
      play(url, playing).catch(() => playing.end(false));
    },
    findVoices: () => void voiceFor(""), // The first call only starts the search.
    hasVoice: (language) => Boolean(touched && voiceFor(language)),
    read(text, language, done) {
      const playing = begin(done);
      try {
        const voice = voiceFor(language);
        const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: voice.lang, voice });
        utterance.onend = utterance.onerror = () => playing.end(true);
        playing.stop = () => speechSynthesis.cancel();
        speechSynthesis.speak(utterance);
        setTimeout(playing.end, 3000 + 150 * text.length, true); // Some voices never say that they have finished.
      } catch {
        queueMicrotask(() => playing.end(false));
      }
    },
    stop() {
      const playing = current;
      current = null;
      playing?.stop?.();
    },
  };
})();
