import { Fragment, type JSX } from 'preact';
import type { Fact } from '../engine/recordings.ts';
import { Choices, LinkButton, Select, Warning } from '../ui/controls.tsx';
import { cellText, landblockText, rulesText, vectorText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { deskOf } from './desk.ts';
import { RecordingFile } from './recording_file.ts';
import { showsRecording } from './recording_shown.ts';
import { Section } from './section.tsx';
import './recording.css';

function Findings({ recording }: { recording: RecordingFile }): JSX.Element | null {
  const store = useStore();
  const { findings } = recording.examined;
  const open = recording.shown.value?.finding;
  return findings.length === 0 ? null : (
    <ol class="records findings" aria-label="Findings">
      {findings.map(({ title, place }, index) => (
        <li key={index} aria-current={index === open}>
          <button type="button" class="record" onClick={() => store.attempt(() => recording.showFinding(index))}>
            <span class="tone-alert">
              <Icon name="alert" />
            </span>
            <span>{title}</span>
            <code class="tone-muted">
              {landblockText(place.cell)}
              {cellText(place.cell)} ({vectorText(place.origin, 1)})
            </code>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Facts({ facts }: { facts: Fact[] }): JSX.Element {
  return (
    <dl class="recording-facts">
      {facts.map(({ label, text }, index) => (
        <Fragment key={index}>
          {label && <dt>{label}</dt>}
          <dd>{text.replace(/(?<=\d) (?=(mm?|s)\b)/g, '\u00a0').replace(/(?<=\s|^)-(?=\d)/g, '−')}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Settings({ recording }: { recording: RecordingFile }): JSX.Element {
  const store = useStore();
  const { backdrop, examined, file } = recording;
  const setRules = (rules: string): unknown =>
    store.attempt(async () => (await RecordingFile.read(store, deskOf(store), file, { ...backdrop, rules })).take());
  const showTrack = (track: number): unknown =>
    store.attempt(() => recording.showMoment(track, examined.tracks[track].from));
  return (
    <>
      {examined.isInWorld ? (
        <div class="recording-setting">
          <p class="caption">Re-walked in {backdrop.name}, under these rules:</p>
          <Choices
            label="Rules"
            options={{ retail: 'retail', ace: 'ace', [backdrop.rules]: rulesText(backdrop.rules) }}
            value={backdrop.rules}
            onChoose={setRules}
          />
        </div>
      ) : (
        <p class="caption">Drop its world file or the game’s files, to see whether geometry blocks a leg.</p>
      )}
      {examined.tracks.length > 1 && (
        <Select
          label="Track"
          options={examined.tracks.map(({ title }, index) => [String(index), title])}
          value={String(recording.shown.value?.scene.track ?? 0)}
          onChange={(track) => showTrack(Number(track))}
        />
      )}
    </>
  );
}

export function RecordingSection(): JSX.Element | null {
  const store = useStore();
  const recording = deskOf(store).recording.value;
  if (!recording) {
    return null;
  }
  const { headline, cut, facts } = recording.examined;
  const shown = recording.shown.value;
  const goBack = (): unknown =>
    store.attempt(() => recording.showMoment(shown?.scene.track ?? 0, shown?.scene.from ?? 0));
  return (
    <Section title="Recording" source={recording.file.content.name} onClose={() => recording.close()}>
      {!(showsRecording(store) && shown?.finding === undefined) && <p>{headline}</p>}
      {cut && <Warning class="caption">{cut}</Warning>}
      <Findings recording={recording} />
      {!showsRecording(store) && <LinkButton onClick={goBack}>Back to the recording’s timeline</LinkButton>}
      <Settings recording={recording} />
      <Facts facts={[...(shown?.overview.facts ?? []), ...facts.filter(({ text }) => text !== cut)]} />
    </Section>
  );
}
