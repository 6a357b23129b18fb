// Names for places that show only their first few letters.

const ALWAYS_FITS = 8;
const ALIKE = 5;

/**
 * Returns the names with any long start that two share cut short, so that "Grandma Jones" and "Grandma Smith" cannot look the same.
 * @param {string[]} names
 */
export function shortNames(names) {
  const spelled = names.map((name) => [...name]);
  const short = spelled.map((letters) => {
    const shared = (/** @type {string[]} */ other) =>
      (other === letters ? 0 : letters.findIndex((letter, at) => letter !== other[at]));
    const differs = Math.max(...spelled.map(shared));
    if (letters.length <= ALWAYS_FITS || differs < ALIKE) return letters.join("");
    const word = letters.lastIndexOf(" ", differs) + 1;
    const from = differs - word < ALIKE ? word : differs - 2;
    return `${letters.slice(0, 2).join("")}…${letters.slice(from).join("")}`;
  });
  const start = (/** @type {string} */ name) => name.slice(0, ALWAYS_FITS);
  return short.map((name, seat) =>
    (short.slice(0, seat).some((other) => start(other) === start(name)) ? `${seat + 1} ${name}` : name));
}
