import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { abilitiesOf, type Character } from '../engine/character.ts';
import type { Doc } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { hasTrait } from '../engine/rules.ts';
import { CharacterFields, readyName } from '../ui/character_fields.tsx';
import { Badge, Toggle } from '../ui/controls.tsx';
import { lengthText, speedText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import type { Driver } from './driver.ts';
import { plainMoves } from './key_hints.ts';

const PARTS: Record<keyof Character, string> = {
  run: 'run skill',
  jump: 'jump skill',
  burden: 'burden',
  exhausted: 'stamina',
};

/** What the character can do on a side, and which parts of it the side sets for itself. */
function abilityText(engine: Engine, doc: Doc, rules: string): string {
  const { runSpeed, jumpHeight } = abilitiesOf(engine, doc, rules);
  const jumps = jumpHeight === undefined ? 'can’t jump' : `jumps ${lengthText(jumpHeight)}`;
  const own = Object.entries(PARTS).flatMap(([name, words]) => (hasTrait(rules, name) ? [words] : []));
  const note = own.length > 0 ? `, with its own ${new Intl.ListFormat('en').format(own)}` : '';
  return `Runs ${speedText(runSpeed)}, ${jumps}${note}`;
}

function Abilities({ doc }: { doc: Doc }): JSX.Element {
  const { engine } = useStore();
  const [a, b] = useMemo(
    () => [doc.a, doc.b ?? doc.a].map(({ rules }) => abilityText(engine, doc, rules)),
    [engine, doc],
  );
  return a === b ? (
    <span class="ability">{a}</span>
  ) : (
    <>
      <span class="ability">
        <Badge side="a" /> {a}
      </span>
      <span class="ability">
        <Badge side="b" /> {b}
      </span>
    </>
  );
}

/** `takeFocus` gives the keys back to the drive. */
export function CharacterCard({ driver, takeFocus }: { driver: Driver; takeFocus: () => void }): JSX.Element {
  const doc = driver.outset.value;
  const character = doc?.scenario.character;
  const startsOpen = useMemo(() => matchMedia('(min-width: 1101px) and (min-height: 680px)').matches, []);
  const afterClick = ({ target, detail }: MouseEvent): void => {
    if (target instanceof Element && target.closest(detail > 0 ? 'button, summary' : '[type=checkbox]')) {
      takeFocus();
    }
  };
  const afterKey = ({ target, key }: KeyboardEvent): void => {
    if (
      target instanceof Element &&
      target.matches('.field:not([aria-invalid=true])') &&
      (key === 'Enter' || key === 'Escape')
    ) {
      takeFocus();
    }
  };
  return (
    <details class="character-card" open={startsOpen} onClick={afterClick} onKeyUp={afterKey}>
      <summary>
        <strong>{character ? (readyName(character) ?? 'Character') : 'No character'}</strong>
        {doc && character && <Abilities doc={doc} />}
      </summary>
      {character && <CharacterFields character={character} onChange={(changed) => driver.setCharacter(changed)} />}
      <Toggle checked={plainMoves.value} onChange={(plain) => driver.setPlainMoves(plain)}>
        Plain velocities, with no character
      </Toggle>
    </details>
  );
}
