import { Backpack, Clover, Flag, HeartCrack, History, Search, Users } from 'lucide';
import type { ReactNode } from 'react';
import { advancesDue } from '../../../rules/beam-saber/moves/pilot/advancement';
import { conditionsOf } from '../../../rules/beam-saber/readings';
import { attributeRating, CONNECTION_CLOCK, fateOf, WOUND_WORD } from '../../../rules/beam-saber/sheet';
import {
  ACTIONS_OF,
  ATTRIBUTES,
  ATTRIBUTES_OF,
  SIDES,
  type Action,
  type Attribute,
} from '../../../rules/beam-saber/tables/actions';
import { PURPOSES } from '../../../rules/beam-saber/text/purposes';
import { isOneOf } from '../../../rules/core/dice/tables';
import { Button } from '../../../ui/controls/Button';
import type { Tone } from '../../../ui/display/tone';
import { Track } from '../../../ui/display/Track';
import { QuickGrid, Wrap } from '../../../ui/layout/Layout';
import { RatingGrid } from '../../common/creation/RatingGrid';
import { OutOfPlay } from '../../common/frame/OutOfPlay';
import { Condition, Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { useAtTable } from '../../common/table/later';
import { useSheet } from '../bound';
import { Later } from '../later';

/** Whatever is out of the ordinary, and nothing when all is well. */
function Chips(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  // At a table, the group action is in the line of news. The chip lets a pilot who has left still end it.
  const groupAction = !useAtTable() && sheet.groupAction;
  const chip = (key: string, label: string, tone: Tone, onClick: () => unknown): ReactNode => (
    <Button key={key} look="chip" tone={tone} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Wrap>
      {conditionsOf(sheet).map(({ label, topic }) => (
        <Condition key={label} topic={topic} tone="bad">
          {label}
        </Condition>
      ))}
      {groupAction &&
        chip('group', `Group ${groupAction.action}`, 'accent', () => open(<Later.GroupActionTray />))}
      {SIDES.map((side) => [
        sheet[side].dire &&
          chip(side, `Stop the ${side}’s dire action`, 'bad', () => open(<Later.LimitTray side={side} />)),
        ...sheet[side].wounds.map(({ id, name, level }) =>
          chip(side + id, `${name} · ${WOUND_WORD[side]} ${level}`, level > 2 ? 'bad' : 'warn', () =>
            open(<Later.WoundEntryTray side={side} id={id} />),
          ),
        ),
      ])}
      {sheet.unplacedXp > 0 &&
        chip('xp', `Place ${sheet.unplacedXp} XP`, 'good', () => open(<Later.PlaceXpTray />))}
      {advancesDue(sheet).map((track) =>
        chip(track, `Advance: ${track}`, 'good', () => open(<Later.AdvanceTray track={track} />)),
      )}
      {sheet.connections.map(
        ({ id, name, ticks }) =>
          ticks === CONNECTION_CLOCK &&
          chip(String(id), `Learn the truth: ${name}`, 'good', () =>
            dispatch({ type: 'truth', connection: id }),
          ),
      )}
    </Wrap>
  );
}

function Dots({ rating }: { rating: number }): ReactNode {
  return (
    <>
      <Track filled={rating} total={rating} tone="accent" shape="dots" />
      <span className="visually-hidden">{rating}</span>
    </>
  );
}

const NEXT_STEPS: Record<string, string> = {
  Planning: 'Engagement',
  'Under way': 'End the mission',
  Downtime: 'Downtime activities',
};

export function PlayPanel(): ReactNode {
  const { sheet } = useSheet();
  const { open } = useTrays();
  const { stage } = sheet.squad.mission;
  const step = NEXT_STEPS[stage];
  const fate = fateOf(sheet, 'pilot');
  if (fate)
    return (
      <OutOfPlay fate={fate} where="on the Pilot tab">
        <Chips />
      </OutOfPlay>
    );
  return (
    <>
      <Chips />
      <QuickGrid>
        <Move name="Take damage" quick="Take damage" icon={HeartCrack}>
          <Later.WoundTray />
        </Move>
        <Move name="Declare gear" quick="Declare gear" icon={Backpack}>
          <Later.DeclareTray />
        </Move>
        <Move name="Teamwork" quick="Teamwork" icon={Users}>
          <Later.TeamworkTray />
        </Move>
        <Move name="Flashback" quick="Flashback" icon={History}>
          <Later.FlashbackTray />
        </Move>
        <Move name="Gather information" quick="Gather info" icon={Search} rolls>
          <Later.GatherTray />
        </Move>
        <Move name="Fortune" quick="Fortune" icon={Clover} rolls>
          <Later.FortuneTray />
        </Move>
        {sheet.squad.cohorts.map((cohort) => (
          <Move key={cohort.id} quick={cohort.name} name={`Cohort: ${cohort.name}`} icon={Users} rolls>
            <Later.CohortRollTray {...cohort} />
          </Move>
        ))}
        {step && (
          <Move name={step} quick={step} icon={Flag} rolls={stage === 'Planning'}>
            <Later.StageTray />
          </Move>
        )}
      </QuickGrid>
      {SIDES.map((side) => (
        <RatingGrid
          key={side}
          narrow
          groups={ATTRIBUTES_OF[side].map((attribute): (Action | Attribute)[] => [
            attribute,
            ...ACTIONS_OF[attribute],
          ])}
          show={(name) =>
            isOneOf(ATTRIBUTES, name) ? attributeRating(sheet, name) : <Dots rating={sheet.ratings[name]} />
          }
          hint={(name) => (isOneOf(ATTRIBUTES, name) ? side : PURPOSES[name][0])}
          onRoll={(name) =>
            open(
              isOneOf(ATTRIBUTES, name) ? (
                <Later.ResistTray attribute={name} />
              ) : (
                <Later.ActionTray action={name} />
              ),
            )
          }
        />
      ))}
    </>
  );
}
