/** Does something in the frame after the next, so that what is on its way is painted first. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}
