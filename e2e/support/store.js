// What another app on the same site may do to the store.

/** In the page: takes every byte that is left under the key `bestScore`, and says how many. */
export function fillStore() {
  let text = "";
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("bestScore", text + "9".repeat(size));
      text += "9".repeat(size);
    } catch {
      // Too much: try half.
    }
  }
  return text.length;
}
