import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { campaign, paintedCampaign } from '../state/campaign';

interface Props {
  /** They should read `paintedCampaign`. */
  children: ComponentChildren;
  /** Holds their place, if the result itself has brought them. */
  meanwhile?: ComponentChildren;
}

/** Leaves what it holds as it was until a new result is painted. */
export function AfterResult({ children, meanwhile }: Props) {
  const shown = useRef(meanwhile);
  if (paintedCampaign.value === campaign()) shown.current = children;
  return shown.current;
}
