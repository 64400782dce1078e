import { BookOpen, Dices } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';
import { QuickGrid, Section } from '../../ui/layout/Layout';
import { useTrays } from '../common/frame/use-trays';
import { Clocks } from '../common/dossier/Clocks';
import { ReferenceTray } from '../common/later';
import { DiceRollerTray } from '../common/rolling/DiceRollerTray';
import { Feed } from '../common/table/Feed';
import { atTable, type AtTable } from '../common/table/session';
import { ActionButtons } from './actions/ActionButtons';
import { usePart, useSend } from './bound';
import { Foes } from './foes/Foes';
import { Order } from './Order';
import styles from './Screen.module.css';
import { Squad } from './squad/Squad';
import { Seats, useIsEmpty } from './squad/Seats';

function TableClocks(): ReactNode {
  const send = useSend();
  return (
    <Clocks
      clocks={usePart(({ clocks }) => clocks)}
      onSecret={(id, secret) => send({ type: 'hideClock', id, secret })}
    />
  );
}

function Tools(): ReactNode {
  const { open } = useTrays();
  return (
    <Section title="Tools">
      <QuickGrid>
        <ActionButtons of="tools" />
        <Button look="quick" icon={Dices} onClick={() => open(<DiceRollerTray />)}>
          Dice
        </Button>
        <Button look="quick" icon={BookOpen} onClick={() => open(<ReferenceTray />)}>
          Rules
        </Button>
      </QuickGrid>
    </Section>
  );
}

/** The squad, the foes, the clocks and the rolls, on one page. */
export const TablePanel = atTable(function TablePanel({ session }: AtTable): ReactNode {
  return (
    <div className={styles.columns}>
      <div className={styles.column}>
        <div data-part="Squad">
          <Squad session={session} />
        </div>
        <Section title="Ask the squad for">
          <QuickGrid>
            <ActionButtons of="squadRequests" />
          </QuickGrid>
        </Section>
        <Order />
        <div className={styles.late}>
          {' '}
          <Tools />
          {!useIsEmpty(session) && (
            <Section title="More players">
              <Seats session={session} />
            </Section>
          )}
        </div>
      </div>
      <div className={styles.column}>
        <div data-part="Foes">
          <Foes />
        </div>
        <div data-part="Clocks">
          <TableClocks />
        </div>
      </div>
      <div className={styles.column}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard has to be able to scroll it */}
        <div data-part="Rolls" className={styles.late} tabIndex={0}>
          <Feed session={session} />
        </div>
      </div>
    </div>
  );
});
