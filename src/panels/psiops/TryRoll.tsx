import { RotateCw } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Played } from '../../rules/core/engine/game';
import { psiops } from '../../rules/psiops/game';
import { carriedWeapons } from '../../rules/psiops/moves/gear/weapons';
import type { Sheet } from '../../rules/psiops/sheet';
import type { Characters } from '../../store/characters';
import { today } from '../../store/today';
import { Die } from '../../ui/display/Die';
import { Icon } from '../../ui/display/Icon';
import { useCharacters } from '../common/characters';
import { changeText } from '../common/journal/log/change-text';
import styles from './TryRoll.module.css';

/** A new operative fires a gun, by the game's own rules. Nothing is stored. */
function shoot({ dice }: Characters): Played<Sheet> {
  const made = psiops.play(psiops.blank(), psiops.quickStart(today()), dice);
  if (made.kind !== 'played') throw new Error('No operative could be made.');
  const gun = carriedWeapons(made.sheet).findLast(({ weapon }) => weapon?.feed === 'ammo');
  const shot = psiops.play(
    made.sheet,
    { type: 'attack', means: gun?.id ?? 'unarmed', attribute: 'reflexes', range: 'nearby', anyway: true },
    dice,
  );
  if (shot.kind !== 'played') throw new Error('The shot was refused.');
  return shot;
}

/** What the first screen shows of the app. */
export function TryRoll(): ReactNode {
  const characters = useCharacters();
  const [{ events }, setShot] = useState(() => shoot(characters));
  const roll = events.find((event) => event.type === 'roll');
  const figures = events.flatMap((event) => (event.type === 'figure' ? `${event.label} ${event.value}` : []));
  const changes = events.flatMap((event) => (event.type === 'change' ? changeText(event) : []));
  return (
    // oxlint-disable-next-line jsx-a11y/no-autofocus -- it takes the place of the button that was just pressed
    <button type="button" autoFocus onClick={() => setShot(shoot(characters))}>
      <span className="visually-hidden">Try another roll. </span>
      <span className={styles.dice}>
        {roll?.dice.map((die, index) => !die.dropped && <Die key={index} {...die} />)}
      </span>
      <span aria-live="polite">
        <b data-tone={roll?.shownAs ?? roll?.grade}>
          {roll?.total} {roll?.verdict}
        </b>{' '}
        <small>{[...figures, ...changes].join(' · ') || 'The GM says what goes wrong.'}</small>
      </span>
      <Icon of={RotateCw} size={18} />
    </button>
  );
}
