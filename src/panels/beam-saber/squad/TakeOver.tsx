import { Radio, Users } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { beamSaber, type Command } from '../../../rules/beam-saber/game';
import type { Sheet } from '../../../rules/beam-saber/sheet';
import { sharedSheets, sheetInLink, type SharedSheet } from '../../../store/roster/shared-sheets';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { Banner, Hint } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useCharacters } from '../../common/characters';
import { Move } from '../../common/frame/Shortcuts';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { formatTime } from '../../common/journal/format-time';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { Table, useAtTable } from '../../common/table/later';

function TakeOverTray(): ReactNode {
  const { id: ownId } = useSheet();
  const characters = useCharacters();
  const { replace } = useTrays();
  const [known, setKnown] = useState<SharedSheet<Sheet>[]>([]);
  const [link, setLink] = useState('');
  const [problem, setProblem] = useState('');
  useEffect(
    () =>
      void sharedSheets(characters, beamSaber).then(setKnown, () =>
        setProblem('Your teammates could not be read. Paste a link instead.'),
      ),
    [characters],
  );

  function review({ squad, name }: Sheet): void {
    const command: Command = { type: 'takeSquad', squad, from: name || 'a squadmate' };
    replace(
      <RollTray title="Take over the squad" command={command} action="Take it over" preview>
        <Hint>
          A whole sheet is the old way to pass a squad on: it is a snapshot, which replaces your squad and its
          mission, and none of your changes are kept. To add them up, share the squad instead.
        </Hint>
      </RollTray>,
    );
  }

  async function readLink(): Promise<void> {
    const found = await sheetInLink(beamSaber, link);
    if (typeof found === 'string') setProblem(found);
    else review(found.sheet);
  }

  return (
    <SheetTray title="Take over the squad" footer={<Button onClick={readLink}>Read the link</Button>}>
      {known.map(
        ({ id, at, sheet }, index) =>
          id !== ownId && (
            <Row
              key={index}
              title={sheet.name || 'Unnamed'}
              detail={`${sheet.squad.name || 'Their squad'}, as of ${formatTime(at)}`}
              onClick={() => review(sheet)}
            />
          ),
      )}
      <Hint>
        Your other pilots are listed here, with any teammate whose whole sheet you have scanned or opened.
      </Hint>
      <Field label="A squadmate’s link" lines={2} fixed value={link} onChange={setLink} />
      {problem && <Banner role="alert">{problem}</Banner>}
    </SheetTray>
  );
}

/** A shared squad has no use for a snapshot. */
export function TakeOver(): ReactNode {
  const { sheet } = useSheet();
  const { creating } = sheet;
  const sharing = useAtTable() && sheet.sharing;
  return (
    <>
      {!creating && (
        <Move name={sharing ? 'This squad is shared' : 'Share the squad'} icon={Radio}>
          <Table.TableTray />
        </Move>
      )}
      {!sharing && (
        <Move name="Take over a squadmate’s squad" icon={Users}>
          <TakeOverTray />
        </Move>
      )}
    </>
  );
}
