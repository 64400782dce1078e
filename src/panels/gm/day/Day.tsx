import type { ReactNode } from 'react';
import { taskWanted } from '../../../rules/core/party/overview';
import { dayOf, SHIFT_NAMES, SHIFTS_A_DAY, timeOfDay } from '../../../rules/core/party/time';
import { partyDayOf } from '../../../rules/gm/moves/day';
import { Button } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Section } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { PartyDay } from '../../common/table/day/PartyDay';
import { useTable, type AtTable } from '../../common/table/session';
import { useFinish, useGmRules, usePart, useSend } from '../bound';
import styles from './Day.module.css';

const LAST_DAY = 9999;

function TimeTray({ shift }: { shift: number }): ReactNode {
  const finish = useFinish();
  const [{ day, hour }, set] = useForm({ day: dayOf(shift) + 1, hour: shift % SHIFTS_A_DAY });
  const footer = (
    <Button look="primary" onClick={() => finish({ type: 'setDay', shift: (day - 1) * SHIFTS_A_DAY + hour })}>
      Set it
    </Button>
  );
  return (
    <SheetTray title="Set the time" footer={footer}>
      <Hint>Every sheet takes this time, and nobody uses rations for the days between.</Hint>
      <Stepper label="Day" min={1} max={LAST_DAY} value={day} onChange={(value) => set({ day: value })} />
      <Segmented
        label="Shift"
        options={SHIFT_NAMES.map((label, value) => ({ value, label }))}
        value={hour}
        onChange={(value) => set({ hour: value })}
      />
    </SheetTray>
  );
}

/** The button lies to the right, clear of where End fight was a moment before. */
export function NextShift({ session }: AtTable): ReactNode {
  const [party, send] = [useTable(session, 'party'), useSend()];
  const shift = usePart((sheet) => partyDayOf(sheet)?.shift ?? 0);
  const waiting = party.filter(({ day }) => taskWanted(day, shift)).length;
  return (
    <div className={styles.next}>
      <p>
        {timeOfDay(shift)}
        {party.length > 0 && (
          <small>{waiting > 0 ? `Waiting for ${waiting} of ${party.length}` : 'Everyone has a task'}</small>
        )}
      </p>
      <Button look="primary" onClick={() => send({ type: 'nextShift', party })}>
        Next shift
      </Button>
    </div>
  );
}

/** The party's day, in a game that counts shifts. */
export function Day({ session }: AtTable): ReactNode {
  const [rules, day] = [useGmRules().day, usePart(partyDayOf)];
  const [party, send] = [useTable(session, 'party'), useSend()];
  const isFighting = usePart(({ fight }) => fight !== null);
  const { open } = useTrays();
  if (!rules || !day) return null;
  const change = (
    <Button look="chip" onClick={() => open(<TimeTray shift={day.shift} />)}>
      Set the time
    </Button>
  );
  return (
    <Section title={timeOfDay(day.shift)} aside={change}>
      <div className={styles.settings}>
        {rules.settings.map(({ id, label, options }) => (
          <Select
            key={id}
            bare
            label={label}
            options={optionsOf(options)}
            value={day.setting[id] ?? ''}
            onChange={(value) => send({ type: 'setDay', setting: { [id]: value } })}
          />
        ))}
      </div>
      {party.length > 0 && <PartyDay party={party} day={day} />}
      {/* In a fight, the round's buttons have the dock. */}
      {isFighting && <NextShift session={session} />}
    </Section>
  );
}
