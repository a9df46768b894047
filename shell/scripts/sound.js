// Plays one sound or reads one text at a time. Web Audio needs nothing of a host's policy, as <audio> would.
(() => {
  const BUFFERS_KEPT = 40;
  const RESUME_MS = 1500;
  const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u{e0020}-\u{e007f}\ufe0f\u20e3]\u200d?/gu;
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

  function openContext() {
    if (!touched) throw Error("Nothing sounds before the player has done something.");
    // Or iOS's silent switch mutes it. But Safari refuses the microphone to a page that only plays.
    if (navigator.audioSession && navigator.audioSession.type !== "play-and-record") navigator.audioSession.type = "playback";
    return (context ??= new AudioContext());
  }

  async function play(url, playing) {
    openContext();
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

  // Devices write tags as en_US, eng-US-f000, eng-USA-default or iw. Each becomes a language, a script and a region.
  function localeOf(tag) {
    const [, language, script = "", region = ""] = /^([a-z]*)(-[a-z]{4}\b)?(-[a-z]{2}(?=[a-z]?\b)|-\d{3})?/i.exec(tag.replaceAll("_", "-"));
    const locale = new Intl.Locale((/^[a-z]{2,3}$/i.test(language) ? language : "zxx") + script + region).maximize();
    return { language: locale.language.replace(/^no$/, "nb"), script: locale.script ?? "", region: locale.region ?? "" };
  }

  // Only a voice on the device keeps a card's text there.
  function voicesFor(tag) {
    const { language } = localeOf(tag);
    return (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && localeOf(voice.lang).language === language);
  }

  const withoutEmoji = (text) => text.replace(EMOJI, " ").trim();

  linnetBridge.sound = {
    play(url, done) {
      const playing = begin(done);
      play(url, playing).catch(() => playing.end(false));
    },
    context: openContext,
    findVoices: () => void window.speechSynthesis?.getVoices(), // The first call only starts the search.
    canRead: (text, language) => Boolean(touched && withoutEmoji(text) && voicesFor(language).length),
    describeVoices: (language) => JSON.stringify([
      localeOf(language),
      voicesFor(language).map((voice) => ({ ...localeOf(voice.lang), name: voice.name ?? "", address: voice.voiceURI ?? "", default: !!voice.default })),
    ]),
    read(text, language, place, done) {
      const playing = begin(done);
      try {
        const voice = voicesFor(language)[place];
        const utterance = Object.assign(new SpeechSynthesisUtterance(withoutEmoji(text)), { lang: voice.lang, voice });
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
