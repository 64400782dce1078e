import { Flame, Sparkles } from 'lucide';
import type { ReactNode } from 'react';
import { sizeOf } from '../../../rules/beam-saber/sheet';
import { ATTRIBUTES_OF, SCARS } from '../../../rules/beam-saber/tables/actions';
import { Check, Checks } from '../../../ui/controls/Checks';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Fold } from '../../../ui/layout/Fold';
import { Hint, Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Entries } from '../../common/entries/Entries';
import { Move } from '../../common/frame/Shortcuts';
import { useSheet } from '../bound';
import { XpCounter } from './advances';
import { ABILITIES, CONNECTIONS } from './entries';
import { Gear } from './Gear';
import { AbilityTray, DriveTray } from './spending';
import { Wounds } from './Wounds';

export function PilotPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { scars } = sheet;
  return (
    <>
      <Wounds side="pilot" />
      <Gear side="pilot" />
      <Entries kind={ABILITIES}>
        <Pairs>
          <Move name="Use an ability" icon={Sparkles}>
            <AbilityTray />
          </Move>
          <Move name="Spend Drive" icon={Flame}>
            <DriveTray />
          </Move>
        </Pairs>
        <Wrap>
          <Check
            value={sheet.sparkSpent}
            onChange={(sparkSpent) => dispatch({ type: 'setPilot', edit: { sparkSpent } })}
          >
            {sheet.sparkSpent ? 'Spark is spent' : 'Spend Spark'}
          </Check>
        </Wrap>
      </Entries>
      <Entries kind={CONNECTIONS} />
      <Section title="Scars" aside={`${scars.length} of ${sizeOf(sheet, 'Scar boxes')}`}>
        {scars.length > 0 && <Hint>{scars.join(', ')}</Hint>}
        <Fold label="Set scars by hand…">
          <Checks
            options={optionsOf([...new Set([...SCARS, ...scars])])}
            value={scars}
            onChange={(chosen) => dispatch({ type: 'setPilot', edit: { scars: chosen } })}
          />
        </Fold>
      </Section>
      <Section title="Experience">
        {[...ATTRIBUTES_OF.pilot, 'Playbook' as const].map((track) => (
          <XpCounter key={track} track={track} />
        ))}
      </Section>
    </>
  );
}
