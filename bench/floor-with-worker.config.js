// The floor's own build, with a service worker beside it. The page neither mentions nor registers it.
import { VitePWA } from 'vite-plugin-pwa';
import floor from './floor/vite.config.js';

const worker = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

export default { ...floor, plugins: [worker] };
