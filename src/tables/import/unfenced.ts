/** A paste without the code fence that a chat or a forum put round it. Lines keep their numbers. */
export function unfenced(text: string): string {
  const [before, inside, after, ...more] = text.split(/^```\w*[ \r]*$/m, 4);
  const whole = !before?.trim() && after?.trim() === '' && more.length === 0;
  return whole ? `${before}${inside}` : text;
}
