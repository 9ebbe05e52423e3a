import type { JSX } from 'preact';
import { Badge } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Heading } from './heading.ts';

/** The page's frame, with its question and its sides where they will stay, while the core is on its way. */
export function Loading({ heading }: { heading: Heading }): JSX.Element {
  return (
    <>
      <header class="header loading">
        <span class="wordmark">Footfall</span>
        <h1 class="title">
          <span class="button">
            <span>{heading.title}</span>
          </span>
        </h1>
      </header>
      <div class="page loading" aria-busy="true">
        <div class="headline">
          <p class="verdict-text tone-muted">Loading the engine…</p>
          <div class="sides">
            {(['a', 'b'] as const).map(
              (side) =>
                heading[side] && (
                  <span key={side} class="button chip">
                    <Badge side={side} />
                    <span class="chip-text">{heading[side]}</span>
                    <Icon name="down" />
                  </span>
                ),
            )}
          </div>
        </div>
        <div class="views">
          <div class="timeline" />
          <div class="panel" />
        </div>
      </div>
    </>
  );
}
