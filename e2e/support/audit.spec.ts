import { axeViolations, sidewaysScroll, smallTargets } from './audit';
import { expect, test } from './fixtures';

// Every screen's test leans on these checks, so each is shown to catch its fault.

test('the audit finds a small target, sideways scroll and an axe violation', async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button style="width: 60px; height: 40px">Short</button>
    <button style="width: 44px; height: 44px"></button>
    <label style="display: block; height: 44px"><input type="radio">Roomy</label>
    <p style="width: 600px">Wide</p>`);
  expect(await smallTargets(page)).toEqual([expect.stringContaining('Short')]);
  expect(await sidewaysScroll(page)).toBeGreaterThan(200);
  expect(await axeViolations(page)).toContainEqual(expect.stringContaining('button-name'));
});

test('an uncaught error and a policy violation are both noticed', async ({ page, problems }) => {
  await page.goto('./');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'p {}' }));
    reportError(new Error('Misdeal'));
  });
  await expect.poll(() => problems.join()).toMatch(/Content Security Policy/);
  await expect.poll(() => problems.join()).toMatch(/Misdeal/);
  problems.length = 0;
});
