import type { BrowserContext } from '@playwright/test';

/** A list that grows with each uncaught error and policy violation in any of a context's pages. */
export function watchForProblems(context: BrowserContext): string[] {
  const problems: string[] = [];
  context.on('weberror', (event) => problems.push(event.error().stack || String(event.error())));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
  });
  return problems;
}
