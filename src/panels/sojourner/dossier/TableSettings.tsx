import { SlidersHorizontal } from 'lucide';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../rules/sojourner/sheet';
import { EDGE_METHODS, EDGE_TEXT } from '../../../rules/sojourner/tables';
import { Button } from '../../../ui/controls/Button';
import { bindTo } from '../../../ui/controls/form';
import { optionsOf, orNone, Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { DoneTray, SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useFinish, useSheet } from '../bound';

export const YOURS =
  'This sheet was made without the game’s core-roll chapter. These settings are your table’s, not the game’s rules.';

const METHODS = orNone(
  'Not set',
  optionsOf(EDGE_METHODS, (method) => EDGE_TEXT[method][0]),
);
const TIES = [
  { value: null, label: 'Ask me' },
  { value: true, label: 'Succeeds' },
  { value: false, label: 'Fails' },
];
const LIMIT = [
  { value: 'Stamina', label: 'Stamina' },
  { value: 'Vitality', label: 'Vitality, as printed' },
] as const;
const JUMPS = [
  { value: false, label: 'Against d8' },
  { value: true, label: 'Half the result' },
];

/** The two table settings that come up in most rolls. */
function MainSettings(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { edge } = sheet.table;
  const bind = bindTo(sheet.table, (change) => dispatch({ type: 'setTable', change }));
  return (
    <>
      <Segmented captioned label="What Edge does" options={METHODS} {...bind('edge')} />
      <Hint>
        {edge
          ? EDGE_TEXT[edge][1]
          : 'Edge is shown and not applied. There are no odds, and you confirm the verdict.'}
      </Hint>
      <Segmented captioned label="A tied roll" options={TIES} {...bind('tiesSucceed')} />
    </>
  );
}

export function TableSettings(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { bane } = sheet.table;
  const bind = bindTo(sheet.table, (change) => dispatch({ type: 'setTable', change }));
  return (
    <>
      <MainSettings />
      <Stepper
        label="Bane on the Event Die"
        {...LIMITS.bane}
        {...bind('bane')}
        text={['none', '1'][bane] ?? `1–${bane}`}
      />
      <Hint>The rules give each of these two ways:</Hint>
      <Segmented captioned label="Stress and Fatigue fill" options={LIMIT} {...bind('vulnerableAt')} />
      <Segmented captioned label="A long jump" options={JUMPS} {...bind('jumpByResult')} />
    </>
  );
}

function TableTray(): ReactNode {
  return (
    <DoneTray title="Table settings" size="tall">
      <Hint>{YOURS}</Hint>
      <TableSettings />
    </DoneTray>
  );
}

export function TableRow(): ReactNode {
  const { open } = useTrays();
  return (
    <Row
      icon={SlidersHorizontal}
      title="Table settings"
      detail="Edge, ties and Banes."
      onClick={() => open(<TableTray />)}
    />
  );
}

function SetUpTray(): ReactNode {
  const finish = useFinish();
  // A figure stops being an example as soon as it is set, and must stay in view.
  const [examples] = useState(useSheet().sheet.examples);
  const footer = (
    <Button tone="accent" onClick={() => finish({ type: 'acceptSetUp' })}>
      Done
    </Button>
  );
  return (
    <SheetTray title="Your table" footer={footer}>
      <Hint>The rules that Dogtag has leave these open. You can change them later, in the menu.</Hint>
      <MainSettings />
      {examples.map((track) => (
        <SheetCounter key={track} counter={track} />
      ))}
      {examples.length > 0 && <Hint>Quick start made these figures up. Keep them, or set your own.</Hint>}
    </SheetTray>
  );
}

/** Asks for the table's settings, until the player has been asked once. */
export function TableChip(): ReactNode {
  const { open } = useTrays();
  const { table, examples } = useSheet().sheet;
  if (table.asked || (table.edge && examples.length === 0)) return null;
  return (
    <Button look="chip" tone="accent" onClick={() => open(<SetUpTray />)}>
      Set up for your table
    </Button>
  );
}
