import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Comparison, placedSides } from '../engine/comparison.ts';
import { messageOf } from '../engine/module.ts';
import type { JumpNeed, Skill } from '../engine/session.ts';
import type { SideName } from '../engine/values.ts';
import { Alert, Choices, LinkButton, OutlinedButton } from '../ui/controls.tsx';
import { fixed, letter, unbroken } from '../ui/format.ts';
import { useAnswer, useStore } from '../ui/hooks.ts';

const SKILLS: Record<Skill, string> = { jump: 'Jump skill', run: 'Run skill' };

function Answer({ need, close }: { need: JumpNeed; close: () => void }): JSX.Element {
  const store = useStore();
  const { least, sentence, exceptions, sides } = need;
  const show = (): void => {
    close();
    if (sides) {
      store.edit({ ...store.doc.peek(), a: { rules: sides.enough }, b: { rules: sides.short } });
    }
  };
  return (
    <>
      <p class="jump-answer" data-jump-need>
        {unbroken(sentence)}
      </p>
      {exceptions && <p data-jump-exceptions>{exceptions}</p>}
      {least !== undefined && least > 0 && (
        <OutlinedButton onClick={show}>
          Compare {least} with {least - 1}
        </OutlinedButton>
      )}
    </>
  );
}

/** The least of a skill that lands the jump at the cursor. */
export function JumpNeeds({ comparison, close }: { comparison: Comparison; close: () => void }): JSX.Element {
  const { engine, cursor } = useStore();
  const { jumpPresses, doc } = comparison;
  const playable = placedSides(comparison).flatMap(([side, run]) => (run.reproduced ? [side] : []));
  const [press] = useState(() => jumpPresses.findLast((tick) => tick <= cursor.tick.peek()) ?? jumpPresses[0]);
  const [skill, setSkill] = useState<Skill>('jump');
  const [side, setSide] = useState<SideName>(playable[0]);
  const life = useMemo(() => new AbortController(), [comparison, side, skill]);
  useEffect(() => () => life.abort(), [life]);
  const answer = useAnswer(
    async () => ({ life, need: await engine.jumpNeed(doc, life, side, skill, press).catch(messageOf) }),
    [life],
  );
  const need = answer?.life === life ? answer.need : undefined;
  return (
    <div class="jump-need">
      <div class="jump-choices">
        <Choices label="Skill to find" options={SKILLS} value={skill} onChoose={setSkill} />
        {playable.length > 1 && (
          <Choices
            label="Side"
            options={Object.fromEntries(playable.map((name) => [name, `As ${letter(name)}`]))}
            value={side}
            onChoose={(name) => setSide(name as SideName)}
          />
        )}
      </div>
      <div class="jump-result" aria-live="polite">
        {need === undefined && <p class="jump-answer tone-muted">Trying each skill…</p>}
        {typeof need === 'string' && <Alert>The skills could not be tried: {need}.</Alert>}
        {typeof need === 'object' && <Answer need={need} close={close} />}
      </div>
      <p class="caption">
        This is the jump that is pressed at{' '}
        <LinkButton onClick={() => cursor.seek(press)}>{fixed(press * doc.scenario.dt, 2)}&nbsp;s</LinkButton>, with the
        same keys. It lands if it comes down where the mover could not have walked or dropped.
      </p>
    </div>
  );
}
