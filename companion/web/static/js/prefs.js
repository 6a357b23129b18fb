// This phone's own settings. They are cookies, because localStorage would not survive the hop to HTTPS.

const A_YEAR = 365 * 24 * 60 * 60;

/** Where cookies are blocked, a setting still holds until the browser loads another page. @type {Map<string, string>} */
const kept = new Map();

export class Prefs {
  /** @param {string} name */
  get(name) {
    const cookie = document.cookie.split("; ").find((pair) => pair.startsWith(`${name}=`));
    return kept.get(name) ?? new URLSearchParams(cookie).get(name);
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    const path = new URL("../../", import.meta.url).pathname;
    document.cookie = `${name}=${encodeURIComponent(value)}; path=${path}; max-age=${A_YEAR}; samesite=lax`;
    kept.delete(name);
    if (this.get(name) !== value) kept.set(name, value);
  }

  /** @param {string} name */
  isOn(name) {
    return this.get(name) === "1";
  }

  /** @param {string} name @param {boolean} on */
  turn(name, on) {
    this.set(name, on ? "1" : "0");
  }
}
