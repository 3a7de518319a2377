import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { campaign, paintedCampaign } from '../state/campaign';

/** Leaves what it holds as it was until a new result is painted. They should read `paintedCampaign`. */
export function AfterResult({ children }: { children: ComponentChildren }) {
  const shown = useRef(children);
  if (paintedCampaign.value === campaign()) shown.current = children;
  return shown.current;
}
