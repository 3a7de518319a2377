import { dayOf } from '../../export/day';

/** Safari reads the file some time after the tap. */
const KEEP_MS = 60_000;

/** Hands a file to the browser. A page can't learn whether it was then saved, so don't claim it was. */
export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** "the-salt-road-2026-03-01.md": a name that every file system takes. */
export function fileName(title: string, extension: string, date = new Date()): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['kingless'];
  return `${Array.from(words.join('-')).slice(0, 50).join('')}-${dayOf(date.getTime())}.${extension}`;
}
