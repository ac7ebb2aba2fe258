// The tab's own storage outlives a reload, but a new tab starts empty.
// A browser may forbid it, and then the page works until it is reloaded.

export function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}
