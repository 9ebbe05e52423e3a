import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reason } from '../engine/comparison.ts';
import { LinkButton } from '../ui/controls.tsx';
import { docsUrl } from '../ui/docs.ts';
import { unbroken } from '../ui/format.ts';

/** Why a gallery entry comes out as it does. On a phone it starts folded, so that the stage stays in view. */
export function ReasonNote({ reason }: { reason: Reason }): JSX.Element {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <div class="reason dims" data-unfolded={unfolded}>
      <p>
        {unbroken(reason.text)}{' '}
        <a class="link" href={docsUrl(reason.docs)} target="_blank" rel="noopener" onFocus={() => setUnfolded(true)}>
          More in the docs
        </a>
      </p>
      <LinkButton aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
        {unfolded ? 'Less' : 'More'}
      </LinkButton>
    </div>
  );
}
