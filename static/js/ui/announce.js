const KEEP_MS = 10_000;

/** Has a screen reader say something, after whatever it is saying. @param {string} sentence */
export function announce(sentence) {
  // An open dialog silences the page behind it, so each has a region of its own.
  const region = [...document.querySelectorAll("body > .announcer, dialog[open] > .announcer")].at(-1);
  const line = document.createElement("p");
  line.textContent = sentence;
  region?.append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}

export function clearAnnouncements() {
  for (const region of document.querySelectorAll(".announcer")) region.replaceChildren();
}
