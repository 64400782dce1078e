import { useEffect, useRef, type ReactNode } from 'react';
import { Feed } from '../../common/table/Feed';
import { atTable, type AtTable } from '../../common/table/session';
import { useGmRules, usePart } from '../bound';
import { Day } from '../day/Day';
import { Foes } from '../foes/Foes';
import { NoMission, RunningSection } from '../mission/MissionSection';
import { SceneText } from '../mission/SceneText';
import { useRunningMission } from '../mission/use-running-mission';
import { MorePlayers } from '../squad/Seats';
import { Seats, useIsEmpty } from '../squad/Seats';
import { Squad } from '../squad/Squad';
import { Finds } from '../tables/Finds';
import { ClockStrip } from './ClockStrip';
import { Order } from './Order';
import styles from './Run.module.css';
import { SceneThings } from './SceneThings';
import { AskFor, Tools } from './Tools';
import { useColumns } from './use-columns';

const MOST_IN_HEADER = 6;

/** Whether the header has room to list the mission's scenes. */
export function useScenesInHeader(): boolean {
  const scenes = useRunningMission()?.mission.scenes.length ?? 0;
  return useColumns() === 3 && scenes <= MOST_IN_HEADER;
}

/** A new scene is shown from its top. */
function Column({ children }: { children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const scene = usePart(({ mission }) => mission?.scene?.id);
  useEffect(() => void (scene !== undefined && ref.current?.scrollTo(0, 0)), [scene]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard has to be able to scroll it
    <div ref={ref} className={styles.column} tabIndex={0}>
      {children}
    </div>
  );
}

/** The scene, the fight and the squad. The clocks never scroll away, and in one column neither does the scene's text. */
export const RunPanel = atTable(function RunPanel({ session }: AtTable): ReactNode {
  const columns = useColumns();
  const listsScenes = !useScenesInHeader();
  const { isOn, hasFoes } = usePart(({ mission, foes }) => ({
    isOn: mission !== null,
    hasFoes: foes.length > 0,
  }));
  const { outAs } = useGmRules();
  const isBusy = usePart((sheet) => sheet.fight !== null || sheet.foes.some((foe) => !outAs(foe)));
  // A mission can start before anyone has joined, and its foes must not bury the invite.
  const awaitsPlayers = useIsEmpty(session) && isOn && hasFoes;
  const mission = isOn ? <RunningSection listsScenes={listsScenes} /> : <NoMission session={session} />;
  const day = <Day session={session} />;
  const squad = (
    <>
      <div className={styles.skippable}>
        <Squad session={session} />
      </div>
      <Finds session={session} />
      <AskFor />
    </>
  );
  const fight = (
    <>
      <Foes />
      {columns < 3 && <Order />}
    </>
  );
  const rest = (
    <>
      <Tools />
      <div className={styles.skippable}>
        <Feed session={session} />
      </div>
      <MorePlayers session={session} />
    </>
  );

  if (columns === 1)
    return (
      <div className={styles.run}>
        <Column>
          <div className={styles.pinned}>
            <SceneText />
            <ClockStrip />
          </div>
          {!isBusy && day}
          {!isOn && !hasFoes && mission}
          {awaitsPlayers && <Seats session={session} />}
          {hasFoes && fight}
          {!hasFoes && <SceneThings />}
          {awaitsPlayers ? <AskFor /> : squad}
          {hasFoes ? <SceneThings /> : fight}
          {isBusy && day}
          {(isOn || hasFoes) && mission}
          {rest}
        </Column>
      </div>
    );
  return (
    <div className={styles.run} data-columns={columns}>
      <Column>
        <SceneText />
        {day}
        <SceneThings />
        {mission}
        {rest}
      </Column>
      <Column>
        <div className={styles.pinned}>
          <ClockStrip />
        </div>
        {fight}
        {columns === 2 && squad}
      </Column>
      {columns === 3 && (
        <Column>
          {squad}
          <Order />
        </Column>
      )}
    </div>
  );
});
