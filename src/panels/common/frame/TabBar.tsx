import type { IconNode } from 'lucide';
import type { ComponentType, KeyboardEvent, ReactNode } from 'react';
import { Icon } from '../../../ui/display/Icon';
import styles from './SheetTabs.module.css';

export interface Tab {
  name: string;
  icon: IconNode;
  Panel: ComponentType;
  /** With room for two columns, this is what lies beside the first tab until another is chosen. */
  companion?: true;
}

interface TabBarProps {
  /** Each tab's own id is this and its index. */
  id: string;
  tabs: readonly Tab[];
  selected: number;
  /** Those that are in view, of which a wide screen has several. */
  shown: readonly number[];
  onSelect: (index: number) => void;
}

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function TabBar({ id, tabs, selected, shown, onSelect }: TabBarProps): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    const index = (selected + step + tabs.length) % tabs.length;
    onSelect(index);
    document.getElementById(id + index)?.focus();
  }

  return (
    <div className={styles.tabs} role="tablist" aria-label="Sheet">
      {tabs.map(({ name, icon }, index) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={id + index}
          aria-selected={index === selected}
          data-shown={shown.includes(index)}
          tabIndex={index === selected ? 0 : -1}
          onClick={() => onSelect(index)}
          onKeyDown={onKeyDown}
        >
          <Icon of={icon} size={22} />
          {name}
        </button>
      ))}
    </div>
  );
}
