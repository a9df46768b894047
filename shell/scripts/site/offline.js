// Has the site's worker store what this page needs. Where there can be none, the site works all the same, online.
linnetBridge.keepOffline = async (group) => {
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    navigator.serviceWorker.onmessage = () => document.documentElement.setAttribute("data-offline", "");
    (await navigator.serviceWorker.ready).active.postMessage(group);
    await registration.update();
  } catch {}
};
