import type { ReactNode } from 'react';
import { dayOf, timeOfDay } from '../../../rules/core/party/time';
import { SEASONS, TERRAINS, WEATHERS } from '../../../rules/twilight/tables';
import { TASK_RULES, TASKS } from '../../../rules/twilight/travel/tasks';
import { DAYS_A_WEEK, upkeepDue } from '../../../rules/twilight/travel/upkeep';
import { Button, Toggle } from '../../../ui/controls/Button';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Hint, Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useFinish, useSheet } from '../bound';
import { PoolTray } from '../play/rolls';
import { WithParty } from './party';
import { PartySection } from './PartySection';
import { TaskTray } from './TaskTray';

function Tasks({ followOn, hasParty }: { followOn: boolean; hasParty: boolean }): ReactNode {
  const { open } = useTrays();
  const tasks = TASKS.filter(
    (task) => Boolean(TASK_RULES[task].followsOn) === followOn && (hasParty || task !== 'Help make camp'),
  );
  return (
    <Pairs>
      {tasks.map((task) => (
        <Button key={task} look="tile" onClick={() => open(<TaskTray task={task} />)}>
          {task}
        </Button>
      ))}
    </Pairs>
  );
}

/** A soldier with no party sets their own. */
function Surroundings(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { travel } = sheet;
  return (
    <Pairs>
      <Select
        label="Terrain"
        options={optionsOf(TERRAINS)}
        value={travel.terrain}
        onChange={(terrain) => dispatch({ type: 'travel', to: { terrain } })}
      />
      <Select
        label="Season"
        options={optionsOf(SEASONS)}
        value={travel.season}
        onChange={(season) => dispatch({ type: 'travel', to: { season } })}
      />
      <Select
        label="Weather"
        options={optionsOf(WEATHERS)}
        value={travel.weather ?? 'Fair'}
        onChange={(weather) => dispatch({ type: 'travel', to: { weather } })}
      />
    </Pairs>
  );
}

function UpkeepTray({ due: { list, id, item } }: { due: ReturnType<typeof upkeepDue>[number] }): ReactNode {
  const finish = useFinish();
  return (
    <PoolTray title={`Upkeep of ${item.name}`} rating="Tech" command={{ type: 'upkeep', list, id }}>
      <Hint>It takes a {list === 'vehicles' ? 'shift' : 'stretch'}. A failure costs it 1 reliability.</Hint>
      <Button onClick={() => finish({ type: 'upkeep', list, id, isDone: true })}>
        Someone else saw to it
      </Button>
    </PoolTray>
  );
}

function Upkeep(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const due = upkeepDue(sheet);
  const lastDay = (Math.floor(dayOf(sheet.travel.shifts) / DAYS_A_WEEK) + 1) * DAYS_A_WEEK;
  if (due.length === 0) return null;
  return (
    <Section title="Upkeep" aside={`by the end of day ${lastDay}`}>
      <Pairs>
        {due.map((each) => (
          <Button key={each.list + each.id} look="tile" onClick={() => open(<UpkeepTray due={each} />)}>
            See to {each.item.name}
          </Button>
        ))}
      </Pairs>
    </Section>
  );
}

export function ShiftPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { travel, food, water } = sheet;
  const own = `${food} food · ${water} water · ${travel.sleptToday ? 'slept' : 'not slept'}`;
  return (
    <WithParty>
      {(party) => (
        <>
          {party ? (
            <PartySection party={party} />
          ) : (
            <Section title={timeOfDay(travel.shifts)} aside={own}>
              <SheetCounter counter="Shifts passed" />
              <Surroundings />
            </Section>
          )}
          <Section title="Spend a shift" aside={party && own}>
            <Tasks followOn={false} hasParty={party !== null} />
          </Section>
          <Section
            title="Within a shift"
            aside={travel.hiddenCamp !== null && `camp hidden by ${travel.hiddenCamp}`}
          >
            <Tasks followOn hasParty={party !== null} />
            <Pairs>
              <Button onClick={() => dispatch({ type: 'takeRation', ration: 'food' })}>Eat now</Button>
              <Button onClick={() => dispatch({ type: 'takeRation', ration: 'water' })}>Drink now</Button>
            </Pairs>
          </Section>
          <Upkeep />
          {party && (
            <Section title="Your own day">
              <Wrap>
                <Toggle
                  on={travel.keepsRations ?? false}
                  onChange={(keepsRations) => dispatch({ type: 'travel', to: { keepsRations } })}
                >
                  Keep my rations to myself
                </Toggle>
              </Wrap>
              <SheetCounter counter="Shifts passed" />
            </Section>
          )}
        </>
      )}
    </WithParty>
  );
}
