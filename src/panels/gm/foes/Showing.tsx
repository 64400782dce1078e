import type { ReactNode } from 'react';
import type { Showing as Shown } from '../../../rules/gm/moves/foes';
import { Toggle } from '../../../ui/controls/Button';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { useGmRules } from '../bound';
import { Segmented } from '../../../ui/controls/Segmented';

const SIGHT = [
  { value: true, label: 'Hidden' },
  { value: false, label: 'Revealed' },
];

interface ShowingProps {
  value: Shown;
  onChange: (change: Partial<Shown>) => void;
}

export function Sight({ value, onChange }: ShowingProps): ReactNode {
  return (
    <Segmented
      label="Whether players see it"
      options={SIGHT}
      value={value.hidden}
      onChange={(hidden) => onChange({ hidden })}
    />
  );
}

/** What the players see of a foe. */
export function Showing({ value, onChange }: ShowingProps): ReactNode {
  const { shows, rounds } = useGmRules();
  const { guard, harm, besides } = shows;
  return (
    <>
      <Hint>
        {value.hidden ? 'Once it is revealed, players see its name and:' : 'Players see its name and:'}
      </Hint>
      <Wrap>
        {guard && (
          <Toggle on={value.showsGuard} onChange={(showsGuard) => onChange({ showsGuard })}>
            {guard}
          </Toggle>
        )}
        <Toggle on={value.showsHarm} onChange={(showsHarm) => onChange({ showsHarm })}>
          {harm}
        </Toggle>
      </Wrap>
      <Hint>
        They also see {rounds?.rank && 'each of its places in the order, and '}when it is out. Even while it
        is hidden, its attack tells the target what hits them, such as its damage. {besides}
      </Hint>
    </>
  );
}
