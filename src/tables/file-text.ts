/** A file's text: UTF-8 with or without a BOM, UTF-16 with one, and otherwise Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const startsWith = (...mark: number[]) => mark.every((byte, at) => bytes[at] === byte);
  if (startsWith(0xff, 0xfe)) return new TextDecoder('utf-16le').decode(bytes);
  if (startsWith(0xfe, 0xff)) return new TextDecoder('utf-16be').decode(bytes);
  if (startsWith(0xef, 0xbb, 0xbf)) return new TextDecoder().decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streamed, because some versions of Node otherwise read it as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** A paste without the code fence that a chat or a forum put round it. Lines keep their numbers. */
export function unfenced(text: string): string {
  const [before, inside, after, ...more] = text.split(/^```\w*[ \r]*$/m, 4);
  const whole = !before?.trim() && after?.trim() === '' && more.length === 0;
  return whole ? `${before}${inside}` : text;
}
