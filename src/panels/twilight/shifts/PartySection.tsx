import type { ReactNode } from 'react';
import { passCommand } from '../../../rules/core/party/day';
import { shiftName, timeOfDay } from '../../../rules/core/party/time';
import { TASK_RULES, TASKS } from '../../../rules/twilight/travel/tasks';
import { Button } from '../../../ui/controls/Button';
import { Banner, Hint, Pairs, Section } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useOpenCharacter, useSheetState } from '../../common/open-character';
import { PartyDay } from '../../common/table/day/PartyDay';
import { useFinish, useSheet } from '../bound';
import { WithParty, type Party } from './party';
import { TaskTray } from './TaskTray';

/** The present shift's task is done at once, and a later one's is planned. */
function PlanTray({ shift }: { shift: number }): ReactNode {
  const [finish, { replace }] = [useFinish(), useTrays()];
  const { travel } = useSheet().sheet;
  const isNow = shift === travel.shifts;
  const isPlanned = travel.rota?.some((entry) => entry.shift === shift && entry.task);
  const tasks = TASKS.filter((task) => !TASK_RULES[task].followsOn);
  return (
    <SheetTray title={shiftName(shift)}>
      {!isNow && (
        <Hint>A task with no dice is done as its shift ends. Roll any other when its shift comes.</Hint>
      )}
      <WithParty>
        {(party) => (
          <Pairs>
            {tasks.map((task) => (
              <Button
                key={task}
                look="tile"
                onClick={() =>
                  isNow
                    ? replace(<TaskTray task={task} />)
                    : finish({ type: 'planTask', shift, task, party: party?.others })
                }
              >
                {task}
              </Button>
            ))}
            {isPlanned && (
              <Button look="tile" onClick={() => finish({ type: 'planTask', shift, task: null })}>
                No task
              </Button>
            )}
          </Pairs>
        )}
      </WithParty>
    </SheetTray>
  );
}

export function PartySection({ party: { board, day, everyone } }: { party: Party }): ReactNode {
  const { id } = useOpenCharacter();
  const { dispatch } = useSheetState();
  const { open } = useTrays();
  const { shifts, terrain, season, weather = 'Fair' } = useSheet().sheet.travel;
  const catchUp = shifts < day.shift && passCommand(board, shifts, id);
  const action = catchUp && (
    <Button look="solid" tone="accent" onClick={() => dispatch(catchUp)}>
      Catch up
    </Button>
  );
  return (
    <Section title={timeOfDay(day.shift)} aside={[terrain, season, weather].join(' · ')}>
      {shifts !== day.shift && (
        <Banner role="status" actions={action}>
          {`Your sheet is ${shifts < day.shift ? 'behind' : 'ahead of'} the party, at ${timeOfDay(shifts).toLowerCase()}.`}
        </Banner>
      )}
      <PartyDay
        party={everyone}
        day={day}
        own={{ id, from: shifts, onPick: (shift) => open(<PlanTray shift={shift} />) }}
      />
    </Section>
  );
}
