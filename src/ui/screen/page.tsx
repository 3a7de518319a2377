import type { ComponentChildren } from 'preact';
import { NoticeBar } from '../kit/notice-bar';
import './page.css';

/** A page of reading or of settings: it has no dock, and scrolls as a whole. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page stack padded" tabIndex={0} role="region" aria-label={title}>
      <h2>{title}</h2>
      {children}
      <NoticeBar />
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack page-section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}
