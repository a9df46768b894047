// Finds an LMS's SCORM 1.2 API and calls it. Another origin's window throws when it is looked at, and so may the API.
(() => {
  function offeredBy(frame) {
    try {
      return frame.API?.LMSInitialize ? frame.API : undefined;
    } catch {
      return undefined;
    }
  }

  const above = (frame) => frame && (offeredBy(frame) ?? (frame.parent === frame ? undefined : above(frame.parent)));
  let api;

  Object.assign(linnetBridge, {
    hosted: false, // A link to a deal would lead out of the LMS.
    callLms(name, ...values) {
      try {
        api ??= above(window) ?? above(window.opener) ?? above(top.opener);
        return String(api[name](...values) ?? "");
      } catch {
        return "false";
      }
    },
  });
})();
