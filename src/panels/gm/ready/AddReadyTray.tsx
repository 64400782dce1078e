import { UserRound } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Game } from '../../../rules/core/engine/game';
import { listed } from '../../../rules/core/sheet/numbers';
import { withoutPrivateThings } from '../../../store/backups/private-things';
import type { CharacterRecord } from '../../../store/types';
import { Toggle } from '../../../ui/controls/Button';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { useRoster } from '../../common/characters';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { Unread } from '../../common/Unread';
import { useGameCode } from '../use-game-code';

const TITLE = 'Add a ready character';

const itself = (game: Game): Game => game;

/** Picks one of the GM's own characters of this game, for a mission to keep a copy of. */
export function AddReadyTray({
  game,
  add,
}: {
  game: string;
  add: (record: CharacterRecord) => void;
}): ReactNode {
  const roster = useRoster();
  const { close } = useTrays();
  const rules = useGameCode(game, itself);
  const [withPrivate, setWithPrivate] = useState(false);
  const [message, setMessage] = useState<Message | null>(null);
  if (!rules) return <SheetTray title={TITLE}>{null}</SheetTray>;

  const records = (roster?.found ?? []).flatMap(({ record, binned }) =>
    record?.game === game && !binned && !record.summary.memorial && !record.summary.creating ? record : [],
  );
  const leftOut = ['notes', 'journal', 'portrait', ...(withPrivate ? [] : rules.privacy.names)];
  const pick = (record: CharacterRecord): void => {
    const copy = withPrivate ? record : withoutPrivateThings(rules, record);
    if (!copy) return setMessage({ text: `${record.summary.name}’s sheet cannot be read.`, tone: 'warn' });
    add(copy);
    return close();
  };
  return (
    <SheetTray title={TITLE} footer={<MessageBanner message={message} onDismiss={() => setMessage(null)} />}>
      <Hint>
        {roster?.reached && records.length === 0
          ? 'You have no finished character of this game. Make one on the roster, and then add it here.'
          : `The mission keeps a copy of the sheet. Stays behind: ${listed(leftOut)}.`}
      </Hint>
      {records.length > 0 && (
        <Wrap>
          <Toggle on={withPrivate} onChange={setWithPrivate}>
            Include private things
          </Toggle>
        </Wrap>
      )}
      {records.map((record) => (
        <Row
          key={record.id}
          icon={UserRound}
          verb="Add"
          title={record.summary.name}
          detail={record.summary.detail}
          onClick={() => pick(record)}
        />
      ))}
      {roster && !roster.reached && <Unread what="your characters" />}
    </SheetTray>
  );
}
