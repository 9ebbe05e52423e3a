import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { signal } from '@preact/signals';
import type { Doc } from '../engine/document.ts';
import type { Engine } from '../engine/engine.ts';
import { InputError, messageOf } from '../engine/module.ts';
import type { Store } from '../state/store.ts';
import { readSaved, writeSaved } from '../ui/saved.ts';
import { layOutJson } from './json_layout.ts';
import { spanOf } from './json_place.ts';

/** Text that is not yet a valid scenario, and the text of the scenario that it was typed over. */
interface Draft {
  text: string;
  over: string;
}

const DRAFT_KEY = 'footfall.json-draft/1';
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

/** A link names a place and lists the pieces added to it, so it would lose any other change to that world. */
class ReshapedPlace extends Error {
  constructor() {
    super('This changes geometry from the game’s files, which a link only names');
  }
}

function withoutPieces(world: string): string {
  const { landblocks = [], ...rest } = JSON.parse(world);
  return JSON.stringify([rest, landblocks.map((block: object) => ({ ...block, pieces: undefined }))]);
}

/** `doc` with the scenario, the world and side A's rules of the text. Throws for a bad one. */
function withText(engine: Engine, doc: Doc, text: string): Doc {
  const { scenario, world, a } = engine.openScenario({ name: '', text });
  if (doc.place && world !== doc.world && withoutPieces(world) !== withoutPieces(doc.world)) {
    throw new ReshapedPlace();
  }
  return { ...doc, scenario, world, a: { ...doc.a, rules: a.rules } };
}

/** Keeps a text editor and the document in step, until `life` aborts. */
export class JsonSession {
  /** What is wrong with the text. */
  readonly error = signal<string | undefined>(undefined);
  /** The text is sound, and `applyAsOwnWorld` would take it. */
  readonly reshapesPlace = signal(false);
  readonly #store: Store;
  readonly #view: EditorView;
  /** The document that the text was last in step with. */
  #doc: Doc;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store, parent: HTMLElement, life: AbortSignal) {
    const text = store.engine.scenarioText(store.doc.peek());
    const draft = readSaved<Draft>('sessionStorage', DRAFT_KEY);
    this.#store = store;
    this.#doc = store.doc.peek();
    this.#view = new EditorView({
      parent,
      doc: draft?.over === text ? draft.text : layOutJson(text),
      extensions: [
        [json(), lineNumbers(), bracketMatching(), history(), THEME],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': 'Scenario JSON', tabindex: '0' }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((change) => change.docChanged && !change.annotation(Transaction.remote))) {
            this.#applySoon();
          }
        }),
        EditorView.domEventHandlers({ blur: () => this.#settle() }),
      ],
    });
    if (draft?.over === text) {
      this.#apply();
    }

    const stopFollowing = store.doc.subscribe((doc) => doc !== this.#doc && this.discard());
    // Captured, so that what was just typed is in the document before the address is written.
    addEventListener('beforeunload', () => this.#settle(), { signal: life, capture: true });
    life.addEventListener('abort', () => {
      this.#settle();
      stopFollowing();
      this.#view.destroy();
    });
  }

  /** Shows the document's own text, in place of whatever was typed. */
  discard(): void {
    this.#doc = this.#store.doc.peek();
    this.#view.dispatch({
      changes: {
        from: 0,
        to: this.#view.state.doc.length,
        insert: layOutJson(this.#store.engine.scenarioText(this.#doc)),
      },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
    this.#stopTimer();
    this.#mark(undefined);
  }

  /** Makes the world one like any other: links carry all of its geometry, and no more neighbours load. */
  applyAsOwnWorld(): void {
    this.#apply({ ...this.#doc, place: undefined });
    this.#store.endGesture();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #applySoon(): void {
    this.#stopTimer();
    this.#timer = setTimeout(() => this.#apply(), PAUSE_MILLISECONDS);
  }

  /** All that is typed in one visit is one undo step. */
  #settle(): void {
    if (this.#timer !== undefined) {
      this.#apply();
    }
    this.#store.endGesture();
  }

  #apply(onto = this.#doc): void {
    const before = this.#doc;
    this.#stopTimer();
    try {
      this.#doc = withText(this.#store.engine, onto, this.#view.state.doc.toString());
      this.#store.edit(this.#doc, 'json');
      this.#mark(undefined);
    } catch (error) {
      this.#doc = before;
      this.#mark(error);
    }
  }

  #mark(error: unknown): void {
    const { state } = this.#view;
    const message = error === undefined ? undefined : messageOf(error);
    const place = error instanceof InputError ? error.place : '';
    const draft = message && { text: state.doc.toString(), over: this.#store.engine.scenarioText(this.#doc) };
    this.#view.dispatch(
      setDiagnostics(state, message ? [{ ...spanOf(state, place), severity: 'error', message }] : []),
    );
    this.reshapesPlace.value = error instanceof ReshapedPlace;
    this.error.value = message && `${message}.`;
    writeSaved('sessionStorage', DRAFT_KEY, draft ?? null);
  }
}
