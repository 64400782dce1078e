import { ArrowDownToLine, Droplets, Flame, Footprints, Radiation, Wind } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/alien/game';
import { nameOf } from '../../../rules/alien/sheet';
import { PANIC_RULES, PANICS, RESPONSES } from '../../../rules/alien/tables';
import { plural } from '../../../rules/core/sheet/numbers';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Hint, Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { Clocks } from '../../common/dossier/Clocks';
import { Entries } from '../../common/entries/Entries';
import { Move } from '../../common/frame/Shortcuts';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useSheet } from '../bound';
import { CommandField, RollTray } from '../bound-trays';
import { INJURIES } from '../entries';
import { AcidTray, FallTray, FireTray, HardshipTray } from '../trays';

function Flag({
  flag,
  children,
}: {
  flag: 'android' | 'passing' | 'fatigued' | 'dead';
  children: string;
}): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <Toggle on={sheet[flag] ?? false} onChange={(on) => dispatch({ type: 'flag', flag, on })}>
      {children}
    </Toggle>
  );
}

export function AndroidFlags(): ReactNode {
  const { android } = useSheet().sheet;
  return (
    <>
      <Flag flag="android">Android</Flag>
      {android && <Flag flag="passing">Passing as human</Flag>}
    </>
  );
}

function NamesTray(): ReactNode {
  const { aliases } = useSheet().sheet;
  return (
    <SheetTray title="Your own names" size="tall">
      {[...RESPONSES, ...PANICS].map((result) => (
        <CommandField
          key={result}
          label={result}
          value={aliases[result] ?? ''}
          command={(name): Command => ({ type: 'alias', result, name })}
        />
      ))}
    </SheetTray>
  );
}

/** What goes on harming the character until the table says that it is over. */
function LastingHazards(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const row = (hazard: Command<'endHazard'>['hazard'], title: string): ReactNode => (
    <Row
      key={hazard}
      title={title}
      tone="bad"
      actions={
        <Button
          look="chip"
          aria-label={`The ${hazard} is over`}
          onClick={() => dispatch({ type: 'endHazard', hazard })}
        >
          It is over
        </Button>
      }
    />
  );
  return (
    <>
      {sheet.brokenBy?.map(({ hazard }) => row(hazard, `Broken by ${hazard}`))}
      {sheet.acid && row('acid', `Acid: ${plural(sheet.acid, 'die', 'dice')} next round`)}
    </>
  );
}

export function StatePanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  return (
    <>
      {sheet.panics.length > 0 && (
        <Section title="Panic">
          {sheet.panics.map((panic) => (
            <Row key={panic} title={nameOf(sheet, panic)} detail={PANIC_RULES[panic].text} tone="bad" />
          ))}
          <Button onClick={() => dispatch({ type: 'endPanic' })}>Calmed by a friend</Button>
        </Section>
      )}
      <LastingHazards />
      <Section title="Stress responses and conditions">
        <Wrap>
          {RESPONSES.map((response) => (
            <Toggle
              key={response}
              on={sheet.responses.includes(response)}
              onChange={(held) => dispatch({ type: 'setResponse', response, held })}
            >
              {nameOf(sheet, response)}
            </Toggle>
          ))}
          <Flag flag="fatigued">Fatigued</Flag>
          <Flag flag="dead">Dead</Flag>
          <Button look="chip" onClick={() => open(<NamesTray />)}>
            Rename responses…
          </Button>
        </Wrap>
      </Section>
      <Entries kind={INJURIES} />
      <Section title="Hazards">
        <Pairs>
          <Move name="Hardship" icon={Wind} rolls>
            <HardshipTray />
          </Move>
          <Move name="Fire" icon={Flame} rolls>
            <FireTray />
          </Move>
          <Move name="Fall" icon={ArrowDownToLine}>
            <FallTray />
          </Move>
          <Move name="Jump down" icon={Footprints} rolls>
            <FallTray jump />
          </Move>
          <Move name="Take a rad" icon={Radiation}>
            <RollTray title="Radiation" command={{ type: 'irradiate' }}>
              <Hint>Gain a rad, and roll a die for each that you have.</Hint>
            </RollTray>
          </Move>
          <Move name="Acid" icon={Droplets} rolls>
            <AcidTray />
          </Move>
        </Pairs>
        <SheetCounter counter="Radiation" />
      </Section>
      <Clocks clocks={sheet.clocks} />
    </>
  );
}
