import type { ReactNode } from 'react';
import { gm } from '../../rules/gm/game';
import { bindGame } from '../common/bind-game';
import { NoticeBar } from '../common/frame/NoticeBar';
import { Guarded, SheetFrame } from '../common/frame/SheetFrame';
import type { GameParts } from '../common/game-parts';
import { Table } from '../common/table/later';
import styles from './Screen.module.css';

const { useSheet } = bindGame(gm);

const PARTS: GameParts = {
  isCharacter: false,
  Owed: () => null,
  firstTap: '',
  oneOff: [],
  loadReference: async () => [],
};

export function Screen(): ReactNode {
  const { game } = useSheet().sheet;
  return (
    <SheetFrame parts={PARTS}>
      <main className={styles.main}>
        <NoticeBar />
        <Guarded>
          <Table.HostView game={game} />
        </Guarded>
      </main>
    </SheetFrame>
  );
}
