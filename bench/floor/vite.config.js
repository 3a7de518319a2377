export default {
  base: './',
  build: { emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
};
