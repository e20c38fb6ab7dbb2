import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonWords } from '../language/common.js';

export type DeskSide = 'messages' | 'panel';

interface DeskProps {
  heading: ReactNode;
  children: ReactNode;
  panel: ReactNode;
  panelName: string;
  /** Matters only where the two do not fit side by side. */
  showing: DeskSide;
  show(side: DeskSide): void;
}

export function Desk({ heading, children, panel, panelName, showing, show }: DeskProps): ReactNode {
  const { conversation } = useCommonWords();
  return (
    <div className="desk" data-showing={showing}>
      {heading}
      <SegmentedControl
        className="desk-tabs"
        size="xs"
        radius={0}
        value={showing}
        onChange={show}
        data={[
          { value: 'messages', label: conversation },
          { value: 'panel', label: panelName },
        ]}
      />
      <section aria-label={conversation}>{children}</section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <aside aria-label={panelName} tabIndex={0}>
        {panel}
      </aside>
    </div>
  );
}
