import type { JSX } from 'preact';
import type { Verdict } from '../engine/comparison.ts';
import { LinkButton, SideWord } from './controls.tsx';

interface Props {
  verdict: Verdict;
  /** With this, each number is a link to its tick. */
  onSeek?: (tick: number) => void;
}

/** A verdict's sentence, with each side in its colour. */
export function VerdictWords({ verdict, onSeek }: Props): JSX.Element {
  return (
    <>
      {verdict.parts.map(({ text, role, tick }, index) => {
        if (role === 'a' || role === 'b') {
          return (
            <SideWord key={index} side={role}>
              {text}
            </SideWord>
          );
        }
        if (role === 'plain') {
          return text;
        }
        return onSeek ? (
          <LinkButton key={index} onClick={() => onSeek(tick)}>
            {text}
          </LinkButton>
        ) : (
          <span key={index}>{text}</span>
        );
      })}
    </>
  );
}
