// Holds the styles to the oldest browsers in package.json, which lists tslib because the plugin needs it and does not say so.

// Nothing breaks in a browser that ignores these.
const features = [
  "at-rules.media.forced-colors",
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.text-wrap",
  "selectors.-webkit-inner-spin-button",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features, partialImplementation: true, prefix: true } }] },
};
