import type { ReactNode } from 'react';
import { Hint } from '../../ui/layout/Layout';
import { AddToBook } from './AddToBook';
import { CharacterPreviewTray } from './CharacterPreviewTray';
import { Leftovers } from './Leftovers';
import type { Preview } from './preview';
import { RowsTray } from './RowsTray';

/** Shows what an import would do. Nothing is stored until the player taps Add. */
export function PreviewTray({ preview }: { preview: Preview }): ReactNode {
  if ('grid' in preview) return <RowsTray {...preview} />;
  if ('character' in preview) return <CharacterPreviewTray {...preview} />;
  const { entries, leftovers, ...owner } = preview;
  return (
    <AddToBook {...owner} change={{ put: entries }}>
      <Hint>An entry of yours that has the same name is replaced. No character changes.</Hint>
      <Leftovers lines={leftovers} keptIn="its note" />
    </AddToBook>
  );
}
