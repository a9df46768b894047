// Finds an LMS's SCORM 1.2 API and calls it. Another origin's window throws when it is looked at, and so may the API.
(() => {
  const NOTICE_MS = 12000;

  function offersApi(frame) {
    try {
      return Boolean(frame.API?.LMSInitialize);
    } catch {
      return false;
    }
  }

  const above = (frame) => frame && (offersApi(frame) ? frame : frame.parent === frame ? undefined : above(frame.parent));
  let lms, isCountLost, waitsForAnswers, notice, noticeTimer;

  // When its request fails, Moodle sends a beacon and says "true", though no beacon is ever answered. So a beacon
  // confirms nothing, from an LMS that has been seen to do without one. Nor does "true" with no connection.
  function commit() {
    const sender = lms.navigator;
    const send = sender.sendBeacon;
    let usedBeacon = false;
    sender.sendBeacon = (...message) => ((usedBeacon = true), send.apply(sender, message));
    try {
      const answer = lms.API.LMSCommit("");
      waitsForAnswers ||= !usedBeacon;
      return navigator.onLine && !(usedBeacon && waitsForAnswers) && answer;
    } finally {
      sender.sendBeacon = send;
    }
  }

  // Back in an item that has written interactions, with no page load between, Moodle sets `cmi.interactions_0.id` and
  // so on before it has made `cmi.interactions_0`, and throws. For the length of a second try, every object has one.
  function initialize() {
    try {
      return lms.API.LMSInitialize("");
    } catch {
      const names = [...lms.linnetInteractions].map((number) => `interactions_${number}`), shared = lms.Object.prototype;
      for (const name of names) Object.defineProperty(shared, name, { value: { objectives: {}, correct_responses: {}, correct_responses_0: {} }, configurable: true, writable: true });
      try {
        isCountLost = true; // It is as it was when the page loaded, so more interactions would replace those.
        return lms.API.LMSInitialize("");
      } finally {
        for (const name of names) delete shared[name];
      }
    }
  }

  function call(name, element, value) {
    if (name === "LMSInitialize") return initialize();
    if (name === "LMSCommit") return commit();
    if (isCountLost && element === "cmi.interactions._count") return lms.API[name](element), "";
    const [, number] = /^cmi\.interactions\.(\d+)\.id$/.exec(element) ?? [];
    if (number) (lms.linnetInteractions ??= new lms.Set()).add(number);
    return lms.API[name](...[element, value].filter((each) => each !== undefined));
  }

  function showGradeNotice(text) {
    if (!notice) {
      notice = linnetBridge.build(["p", { id: "grade-notice", role: "status" }]);
      document.getElementById("felt").append(notice);
      for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => notice.replaceChildren(), true);
    }
    clearTimeout(noticeTimer);
    // A live region is heard only if it was there before its text.
    noticeTimer = setTimeout(() => {
      notice.textContent = text;
      noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
    }, 100);
  }

  Object.assign(linnetBridge, {
    hosted: false, // A link to a deal would lead out of the LMS.
    showGradeNotice,
    callLms(name, ...values) {
      try {
        lms ??= above(window) ?? above(window.opener) ?? above(top.opener);
        return String(call(name, ...values) ?? "");
      } catch {
        return "false";
      }
    },
  });
})();
