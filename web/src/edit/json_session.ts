import { defaultKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { type ChangeSpec, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import { InputError, messageOf } from '../engine/module.ts';
import type { Step } from '../state/step.ts';
import type { Store } from '../state/store.ts';
import { docOfDraft, ReshapedPlace } from './json_draft.ts';
import { layOutJson } from './json_layout.ts';
import { spanOf } from './json_place.ts';

const PAUSE_MILLISECONDS = 300;

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: '2px solid var(--ink)' },
  '.cm-scroller': { font: '400 12px / 20px var(--mono)' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: '0', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-lintRange-error': {
    background: 'color-mix(in srgb, var(--alert) 12%, transparent)',
    textDecoration: 'underline wavy var(--alert)',
  },
  '.cm-tooltip': { border: 'var(--hairline)', background: 'var(--panel)' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--alert)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--line)' },
});

/** The least change that turns one text into the other, so that the caret and the scroll stay where they are. */
function changeBetween(before: string, after: string): ChangeSpec {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) {
    head++;
  }
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/**
 * A text editor that shows the store's draft, or else its document, until `life` aborts. Every keystroke goes to the
 * store, so the editor needs no undo of its own. What is typed between two pauses is one undo step.
 */
export class JsonSession {
  /** What is wrong with the text. */
  readonly error = signal<string | undefined>(undefined);
  /** The text is sound, and `applyAsOwnWorld` would take it. */
  readonly reshapesPlace = signal(false);
  /** How the locations that were pasted into the text were read. */
  readonly readings = signal<string[]>([]);
  readonly #store: Store;
  readonly #view: EditorView;
  /** The document that the text, as it was typed, became. */
  #typed: Doc | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, parent: HTMLElement, life: AbortSignal) {
    this.#store = store;
    this.#view = new EditorView({
      parent,
      extensions: [
        [json(), lineNumbers(), bracketMatching(), keymap.of(defaultKeymap), THEME],
        EditorView.contentAttributes.of({ 'aria-label': 'Scenario JSON', tabindex: '0' }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote))) {
            this.#onTyped(state.doc.toString());
          }
        }),
        EditorView.domEventHandlers({ blur: () => this.#settle() }),
      ],
    });
    const stopFollowing = store.history.subscribe(({ present }) => this.#follow(present));
    life.addEventListener('abort', () => {
      stopFollowing();
      this.#settle();
      this.#view.destroy();
    });
  }

  /** Makes the world one like any other: links carry all of its geometry, and no more neighbours load. */
  applyAsOwnWorld(): void {
    this.#apply({ ...this.#store.doc.peek(), place: undefined });
  }

  #textOf(doc: Doc): string {
    return layOutJson(this.#store.engine.scenarioText(doc));
  }

  #follow({ doc, draft }: Step): void {
    if (!draft && doc === this.#typed) {
      return;
    }
    const [shown, wanted] = [this.#view.state.doc.toString(), draft?.text ?? this.#textOf(doc)];
    this.#typed = undefined;
    if (shown !== wanted) {
      this.#view.dispatch({ changes: changeBetween(shown, wanted), annotations: Transaction.remote.of(true) });
    }
    if (!draft) {
      this.#mark(undefined);
    } else if (this.#timer === undefined && (shown !== wanted || !this.error.peek())) {
      this.#apply();
    }
  }

  #onTyped(text: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), PAUSE_MILLISECONDS);
    this.#store.typeDraft(text);
  }

  #settle(): void {
    if (this.#timer !== undefined) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#apply();
      this.#store.endGesture();
    }
  }

  #apply(onto = this.#store.doc.peek()): void {
    const draft = this.#store.draft.peek();
    if (!draft) {
      return;
    }
    try {
      const readings: string[] = [];
      const doc = docOfDraft(this.#store.engine, onto, draft, readings);
      // Text that was merged with other changes lacks them, so it is written afresh.
      this.#typed = draft.over ? undefined : doc;
      this.#store.applyDraft(doc);
      this.#mark(undefined);
      this.readings.value = readings;
    } catch (error) {
      this.#mark(error);
    }
  }

  #mark(error: unknown): void {
    const { state } = this.#view;
    const message = error === undefined ? undefined : messageOf(error);
    const place = error instanceof InputError ? error.place : '';
    this.#view.dispatch(
      setDiagnostics(state, message ? [{ ...spanOf(state, place), severity: 'error', message }] : []),
    );
    this.readings.value = [];
    this.reshapesPlace.value = error instanceof ReshapedPlace;
    this.error.value = message && `${message}.`;
  }
}
