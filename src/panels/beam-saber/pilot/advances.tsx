import type { ReactNode } from 'react';
import type { CounterKey } from '../../../rules/beam-saber/counters';
import type { Command } from '../../../rules/beam-saber/game';
import {
  actionsFor,
  pilotGoals,
  squadGoals,
  trackOf,
  type Advance,
} from '../../../rules/beam-saber/moves/pilot/advancement';
import { XP_TRACKS } from '../../../rules/beam-saber/tables/actions';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Button } from '../../../ui/controls/Button';
import { NameForm } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { Segmented } from '../../../ui/controls/Segmented';
import { Track } from '../../../ui/display/Track';
import { Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useFinish, useSheet } from '../bound';
import { EndingTray } from '../../common/career/EndingTray';
import { CAREER } from '../career';

const NAMED: Partial<Record<Advance, string>> = {
  Playbook: 'A new ability',
  Enhance: 'Or a new quirk',
  Squad: 'Or a new squad ability',
};

export function AdvanceTray({ track }: { track: Advance }): ReactNode {
  const { ratings } = useSheet().sheet;
  const finish = useFinish();
  const named = NAMED[track];
  return (
    <SheetTray title={`${track} advance`}>
      {actionsFor(track).map((action) => (
        <Row
          key={action}
          title={action}
          badge={`${ratings[action]} → ${ratings[action] + 1}`}
          onClick={() => finish({ type: 'advance', track, action })}
        />
      ))}
      {track === 'Squad' && (
        <Row title="Two upgrade picks" onClick={() => finish({ type: 'advance', track })} />
      )}
      {named && (
        <NameForm
          label={named}
          action="Take"
          maxLength={NAME_LENGTH}
          onSubmit={(name) => finish({ type: 'advance', track, name })}
        />
      )}
    </SheetTray>
  );
}

/** A track's counter, and the way to spend it once it is full. */
export function XpCounter({ track }: { track: Advance }): ReactNode {
  const { marked, size } = trackOf(useSheet().sheet, track);
  const { open } = useTrays();
  const counter: CounterKey = track === 'Enhance' ? track : `${track} XP`;
  return (
    <>
      <SheetCounter counter={counter} text={`${marked}/${size}`} />
      {marked >= size && (
        <Button tone="good" onClick={() => open(<AdvanceTray track={track} />)}>
          Spend {counter}
        </Button>
      )}
    </>
  );
}

export function PlaceXpTray(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const finish = useFinish();
  return (
    <SheetTray title="Place XP" subtitle={`${sheet.unplacedXp} left`}>
      {XP_TRACKS.map((track) => {
        const { marked, size } = trackOf(sheet, track);
        const badge = <Track filled={marked} total={size} tone="accent" shape="rounds" />;
        return (
          <Row
            key={track}
            title={track}
            detail={`${marked} of ${size}`}
            badge={badge}
            onClick={() => (sheet.unplacedXp > 1 ? dispatch : finish)({ type: 'placeXp', track })}
          />
        );
      })}
    </SheetTray>
  );
}

const TIMES = ['No', 'Once', 'More than once'].map((label, value) => ({ label, value }));

export function EndSessionTray(): ReactNode {
  const { sheet } = useSheet();
  const goals = { pilot: pilotGoals(sheet), squad: squadGoals(sheet) };
  const [command, set] = useForm<Command<'endSession'>>({
    type: 'endSession',
    pilot: goals.pilot.map(() => 0),
    squad: goals.squad.map(() => 0),
  });
  return (
    <EndingTray<Command> parts={CAREER} title="End of session" command={command} action="Mark XP">
      {(['pilot', 'squad'] as const).map((whose) => (
        <Section key={whose} title={`The ${whose}`}>
          {goals[whose].map((goal, index) => (
            <Segmented
              key={goal}
              label={goal}
              captioned
              options={TIMES}
              value={command[whose][index]}
              onChange={(times) => set({ [whose]: command[whose].with(index, times) })}
            />
          ))}
        </Section>
      ))}
    </EndingTray>
  );
}
