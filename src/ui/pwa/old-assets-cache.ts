/** Where the files of replaced versions wait for windows that still run them. */
export const OLD_ASSETS_CACHE = 'kingless-old-assets';
