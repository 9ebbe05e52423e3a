import type { JSX } from 'preact';
import { useStore } from '../ui/hooks.ts';

/** Does by keyboard what a click on a body does. */
export function SubjectPicker(): JSX.Element | null {
  const store = useStore();
  const roles = store.result.value?.crowd?.roles ?? [];
  return roles.length > 1 && store.mode.value === 'compare' ? (
    <label class="subject-picker">
      <span class="caption">Subject</span>
      <select
        class="quiet-select"
        value={store.result.value?.doc.subject ?? ''}
        onChange={(event) => store.setSubject(event.currentTarget.value || undefined)}
      >
        <option value="">everyone</option>
        {roles.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  ) : null;
}
