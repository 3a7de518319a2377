/** Call it before a save. Afterwards it tells whether the player is still on the page, to be led on. */
export function watchPage(): () => boolean {
  const page = location.hash;
  return () => location.hash === page;
}
