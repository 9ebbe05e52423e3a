import type { JSX } from 'preact';

interface TabsProps<Name extends string> {
  label: string;
  titles: Record<Name, string>;
  tab: Name;
  onChoose: (tab: Name) => void;
}

/** The tabs of the element `tab-panel`. Each has the id `tab-NAME`. */
export function Tabs<Name extends string>({ label, titles, tab, onChoose }: TabsProps<Name>): JSX.Element {
  const names = Object.keys(titles) as Name[];
  const choose = (name: Name): void => {
    onChoose(name);
    document.getElementById(`tab-${name}`)?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (step && !event.shiftKey) {
      event.preventDefault();
      choose(names[(names.indexOf(tab) + step) % names.length]);
    }
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab}
          aria-controls="tab-panel"
          tabIndex={name === tab ? 0 : -1}
          onClick={() => choose(name)}
        >
          {titles[name]}
        </button>
      ))}
    </div>
  );
}
