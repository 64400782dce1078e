import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Closing } from '../../../rules/core/career/career';
import type { Command } from '../../../rules/core/engine/game';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { listed } from '../../../rules/core/sheet/numbers';
import { Field } from '../../../ui/controls/Field';
import { useOpenCharacter } from '../open-character';
import { RollTray, type RollTrayProps } from '../rolling/RollTray';
import { useAtTable } from '../table/later';
import { atTable, useTable, type AtTable } from '../table/session';
import type { CareerParts } from './career-parts';
import { DebriefView } from './DebriefView';
import { SafeCopyLine } from './SafeCopyLine';
import { useTallies } from './use-tallies';

/** Tells who has a seat at the table. */
const Seated = atTable(function Seated({
  session,
  onKnown,
}: AtTable & { onKnown: (names: string) => void }): ReactNode {
  const { game } = useOpenCharacter();
  const teammates = useTable(session, 'teammates').filter((each) => each.game === game.id);
  const names = listed(
    teammates.map(({ card }) => card.name),
    teammates.length,
  ).slice(0, NAME_LENGTH);
  const tell = useEffectEvent(onKnown);
  useEffect(() => tell(names), [names]);
  return null;
});

interface EndingTrayProps<C extends Command> extends Pick<RollTrayProps<C>, 'title' | 'action' | 'children'> {
  parts: CareerParts;
  command: C & Closing;
}

/** Ends a mission or a session, and then shows its debrief. */
export function EndingTray<C extends Command = never>({
  parts,
  command,
  children,
  ...tray
}: EndingTrayProps<NoInfer<C>>): ReactNode {
  const isAtTable = useAtTable();
  const [seated, setSeated] = useState('');
  const [typed, setTyped] = useState<string>();
  const company = typed ?? seated;
  // Counting starts now, so that the debrief has its figures when it comes.
  useTallies(parts.career);
  return (
    <RollTray<Command & Closing>
      {...tray}
      command={{ ...command, company }}
      lack={company.length > NAME_LENGTH ? 'Shorten who was there.' : undefined}
      size="tall"
      preview
      outcome={
        <>
          <DebriefView parts={parts} />
          <SafeCopyLine />
        </>
      }
    >
      {children}
      {isAtTable && <Seated onKnown={setSeated} />}
      <Field label="Who else was there" maxLength={NAME_LENGTH} value={company} onChange={setTyped} />
    </RollTray>
  );
}
