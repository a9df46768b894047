// First in the file, so that even a copy cut off before its table says what is wrong.
addEventListener("DOMContentLoaded", () => {
  if (!document.getElementById("no-start")) document.body.textContent = document.documentElement.dataset.noStart;
});
