import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Colours and sizes are only final once everything has stopped moving. */
async function settle(page: Page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    // A deal begins a frame late, and a tapped button stays pressed for a moment.
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[data-dealing], :is(.button, .chip, .icon-button):active'));
    const ending = document
      .getAnimations()
      .filter((animation) => animation.effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}

/** Each visible control under 44 × 44 px. An input is as big as the label that also works it. */
export function smallTargets(page: Page) {
  return page.evaluate(() => {
    const roles = ['button', 'link', 'tab', 'radio', 'checkbox', 'switch', 'menuitem', 'option'];
    const controls = ['a[href], button, input, select, textarea, summary']
      .concat(roles.map((role) => `[role=${role}]`))
      .join();
    return [...document.querySelectorAll(controls)].flatMap((control) => {
      const labels = control instanceof HTMLInputElement ? [...(control.labels ?? [])] : [];
      const boxes = [control, ...labels]
        .filter((part) => part.checkVisibility({ visibilityProperty: true }))
        .map((part) => part.getBoundingClientRect())
        // A one-pixel box is there for screen readers only.
        .filter((box) => box.width > 1 || box.height > 1);
      const box = boxes.at(-1);
      if (!box || boxes.some(({ width, height }) => Math.min(width, height) >= 43.9)) return [];
      return `${box.width.toFixed(1)} × ${box.height.toFixed(1)}: ${control.outerHTML.slice(0, 160)}`;
    });
  });
}

/** How far the page, or an open dialog, scrolls sideways. */
export async function sidewaysScroll(page: Page) {
  // A phone widens its window to fit what overflows, so compare with the screen.
  return page.evaluate((screenWidth) => {
    const root = document.documentElement;
    const panes = [...document.querySelectorAll('main, dialog[open]')]
      .filter((pane) => /auto|scroll/.test(getComputedStyle(pane).overflowX))
      .map((pane) => pane.scrollWidth - pane.clientWidth);
    return Math.max(0, root.scrollWidth - (screenWidth ?? root.clientWidth), ...panes);
  }, page.viewportSize()?.width);
}

/** Once a document, and straight to Chromium, as the page's policy would refuse a script tag. */
async function injectAxe(page: Page) {
  if (await page.evaluate(() => 'axe' in window)) return;
  const chromium = await page.context().newCDPSession(page);
  await chromium.send('Runtime.evaluate', { expression: AXE });
  await chromium.detach();
}

export async function axeViolations(page: Page) {
  await injectAxe(page);
  return page.evaluate(async () => {
    // Preloading would fetch style sheets, and nothing reads selectors or what passed.
    const { violations } = await axe.run({
      preload: false,
      resultTypes: ['violations'],
      selectors: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
  });
}

/** The screen as it stands has no small target, no sideways scroll and no axe violation. */
export async function expectSound(page: Page) {
  await settle(page);
  expect({
    smallTargets: await smallTargets(page),
    sidewaysScroll: await sidewaysScroll(page),
    axeViolations: await axeViolations(page),
  }).toEqual({ smallTargets: [], sidewaysScroll: 0, axeViolations: [] });
}
