// Has the site's worker store what this page needs. Where there can be none, the site works all the same, online.
linnetBridge.keepOffline = async (group) => {
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    navigator.serviceWorker.onmessage = () => document.documentElement.setAttribute("data-offline", "");
    (await navigator.serviceWorker.ready).active.postMessage(group);
    await registration.update();
  } catch {}
};

// The site's own address is the maker, except on a device that has games and no drafts. Home leads back by "#make".
try {
  const keys = document.documentElement.dataset.site && !location.hash ? Object.keys(localStorage) : [];
  const hasGames = keys.some((key) => /^linnet:(.*:)?games$/.test(key) && localStorage[key].includes('"id"'));
  if (hasGames && !keys.some((key) => /^linnet:(draft|class)/.test(key))) location.replace("play.html");
} catch {}
