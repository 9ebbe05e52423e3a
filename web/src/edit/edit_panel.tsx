import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { recordingOf } from '../engine/document.ts';
import { LinkButton } from '../ui/controls.tsx';
import { useStore } from '../ui/hooks.ts';
import { Tabs } from '../ui/tabs.tsx';
import { BodyFields } from './body_fields.tsx';
import { beginEditing, EDIT_TABS, editTab, showEditTab, useEditor } from './editor.ts';
import { JsonTab } from './json_tab.tsx';
import { MoverFields } from './mover_fields.tsx';
import { PieceFields } from './piece_fields.tsx';
import { RouteFields } from './route_fields.tsx';

/** What an edit here would not do, or would leave behind. */
function Reminders(): JSX.Element {
  const { doc, draft } = useStore();
  const recording = recordingOf(doc.value);
  return (
    <>
      {recording && (
        <p class="edit-reminder caption">
          “{recording.name}” is a recording, so it stays as it is when you change the scenario.
        </p>
      )}
      {draft.value && editTab.value !== 'json' && (
        <p class="edit-reminder caption">
          The JSON that you typed has not been applied.{' '}
          <LinkButton onClick={() => showEditTab('json')}>Go back to it</LinkButton>
        </p>
      )}
    </>
  );
}

export function EditPanel(): JSX.Element {
  const store = useStore();
  useLayoutEffect(() => beginEditing(store), [store, store.visit.value]);
  const editor = useEditor();
  const tab = editTab.value;
  return (
    <>
      <Tabs label="Edit" titles={EDIT_TABS} tab={tab} onChoose={showEditTab} />
      <Reminders />
      <div id="tab-panel" class="edit-panel" role="tabpanel" aria-labelledby={`tab-${tab}`} data-tab={tab}>
        {tab === 'route' && <RouteFields editor={editor} />}
        {tab === 'pieces' && <PieceFields editor={editor} />}
        {tab === 'bodies' && <BodyFields editor={editor} />}
        {tab === 'mover' && <MoverFields editor={editor} />}
        {tab === 'json' && <JsonTab />}
      </div>
    </>
  );
}
