import type { JSX } from 'preact';
import type { Side } from '../engine/document.ts';
import type { SideName } from '../engine/values.ts';
import { Badge, Popover } from '../ui/controls.tsx';
import { letter, rulesText } from '../ui/format.ts';
import { useStore } from '../ui/hooks.ts';
import { Icon } from '../ui/icon.tsx';
import { onDemand } from '../ui/on_demand.tsx';

const RulesMenu = onDemand(async () => (await import('./rules_menu.tsx')).RulesMenu);

function sideText(side: Side | undefined): string {
  return side ? (side.recording?.name ?? rulesText(side.rules)) : 'Compare with…';
}

export function SideChip({ name }: { name: SideName }): JSX.Element {
  const { doc, live } = useStore();
  const side = doc.value[name];
  const face = (
    <>
      <Badge side={name} />
      <span class="chip-text">{live && side?.live ? 'your engine' : sideText(side)}</span>
      <Icon name="down" />
    </>
  );
  return (
    <Popover face={face} label={`Rules of side ${letter(name)}`} buttonClass={`button chip chip-${name}`} width={440}>
      {(close) => <RulesMenu name={name} close={close} />}
    </Popover>
  );
}
