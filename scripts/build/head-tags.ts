import { createHash } from 'node:crypto';
import type { HtmlTagDescriptor, Plugin } from 'vite';

const POLICY = "default-src 'self'; base-uri 'self'; form-action 'self'; object-src 'none'";

/** Allows the app's own files, and exactly the code of this kind that the page holds. */
function allow(tag: 'script' | 'style', html: string): string {
  const hashes = Array.from(
    html.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, 'g')),
    ([, code = '']) => ` 'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return `${tag}-src 'self'${hashes.join('')}`;
}

const link = (attrs: Record<string, string>): HtmlTagDescriptor => ({
  tag: 'link',
  attrs,
  injectTo: 'head',
});

const meta = (name: string, content: string): HtmlTagDescriptor => ({
  tag: 'meta',
  attrs: { name, content },
  injectTo: 'head',
});

/** Adds the icons, the version and the content security policy to the page. */
export function headTags(version: string): Plugin {
  return {
    name: 'kingless:head-tags',
    transformIndexHtml: {
      order: 'post',
      handler(html, { server }) {
        const tags = [
          link({ rel: 'icon', type: 'image/svg+xml', href: './favicon.svg' }),
          link({ rel: 'apple-touch-icon', href: './apple-touch-icon.png' }),
          meta('apple-mobile-web-app-title', 'Kingless'),
          meta('version', version),
        ];
        // The development server injects inline styles, which the policy forbids.
        if (server) return tags;
        const content = [POLICY, allow('script', html), allow('style', html)].join('; ');
        const attrs = { 'http-equiv': 'Content-Security-Policy', content };
        return [{ tag: 'meta', attrs, injectTo: 'head-prepend' }, ...tags];
      },
    },
  };
}
