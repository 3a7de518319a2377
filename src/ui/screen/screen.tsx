import { CircleHelp, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { canUndo } from '../../engine/history';
import { NoticeBar } from '../kit/notice-bar';
import { openSheet } from '../kit/sheets';
import { SourceButton } from '../source/source-button';
import { undo } from '../state/act';
import { campaign } from '../state/campaign';

export interface MainAction {
  label: string;
  run: () => unknown;
  disabled?: boolean;
  /** A second tap harmlessly does it again, as with a plain draw. Otherwise it is ignored. */
  repeats?: boolean;
}

interface Props {
  /** The stage: a result, a list or a form. It scrolls by itself. */
  children: ComponentChildren;
  /** Stays above the stage: a search box, a way back. */
  top?: ComponentChildren;
  /** Between the stage and the dock, sub-tabs last. */
  options?: ComponentChildren;
  action: MainAction;
  /** A sheet that teaches the tab's rule. */
  help?: VNode;
}

/** The frame of every tab: stage, options, and the dock, which never moves. */
export function Screen({ children, top, options, action, help }: Props) {
  return (
    <div class="screen">
      {help && (
        <button class="icon-button help" aria-label="Rules" onClick={() => openSheet(help)}>
          <CircleHelp size={22} />
        </button>
      )}
      {top && <div class="top stack">{top}</div>}
      <section class="stage" tabIndex={0} aria-label="Stage">
        {children}
      </section>
      <NoticeBar />
      <div class="options stack">{options}</div>
      <div class="dock">
        <SourceButton />
        <button
          class="button primary"
          id="main-action"
          disabled={action.disabled}
          data-repeats={(action.repeats && campaign().options.source !== 'hand') || undefined}
          onClick={() => action.run()}
        >
          {action.label}
        </button>
        <button
          class="button"
          aria-label="Undo"
          data-repeats
          disabled={!canUndo(campaign().history)}
          onClick={undo}
        >
          <Undo2 size={22} />
        </button>
      </div>
    </div>
  );
}

interface SubTabsProps {
  tabs: readonly { label: ComponentChildren; href: string }[];
  current: string;
}

export function SubTabs({ tabs, current }: SubTabsProps) {
  return (
    <div class="segments">
      {tabs.map(({ label, href }) => (
        <a key={href} href={href} aria-current={href === current ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </div>
  );
}
