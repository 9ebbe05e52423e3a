import type { JSX } from 'preact';
import { Tabs } from '../ui/tabs.tsx';
import { EDIT_TABS, editTab, useEditor } from './editor.ts';
import { JsonTab } from './json_tab.tsx';
import { MoverFields } from './mover_fields.tsx';
import { PieceFields } from './piece_fields.tsx';
import { RouteFields } from './route_fields.tsx';

export function EditPanel(): JSX.Element {
  const editor = useEditor();
  const tab = editTab.value;
  return (
    <>
      <Tabs label="Edit" titles={EDIT_TABS} tab={editTab} />
      <div id="tab-panel" class="edit-panel" role="tabpanel" aria-labelledby={`tab-${tab}`} data-tab={tab}>
        {tab === 'route' && <RouteFields editor={editor} />}
        {tab === 'pieces' && <PieceFields editor={editor} />}
        {tab === 'mover' && <MoverFields editor={editor} />}
        {tab === 'json' && <JsonTab />}
      </div>
    </>
  );
}
