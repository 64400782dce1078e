import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import type { GameWithImporter } from '../../rules/core/importer/game-importer';
import { goTo } from '../../ui/browser/history';
import { Loading } from '../../ui/display/Loading';
import { Hint } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { GAMES } from '../games';
import { Page } from '../Page';
import { useLook } from '../use-look';

export type GamePageProps = GameWithImporter & { title: string };

interface WithGameProps {
  id: string;
  /** These three are for the page that asks which game. */
  title: string;
  hint: string;
  pathOf: (game: string) => string;
  Then: ComponentType<GamePageProps>;
}

/** Loads the game that a route names, or asks for one. */
export function WithGame({ id, title, hint, pathOf, Then }: WithGameProps): ReactNode {
  const listing = GAMES.find((each) => each.id === id);
  const [{ loaded, error }, setState] = useState<{ loaded?: GameWithImporter; error?: unknown }>({});
  useEffect(() => {
    listing
      ?.load()
      .then(async ({ game }) => setState({ loaded: { game, importer: await game.importer() } }))
      .catch((reason: unknown) => setState({ error: reason }));
  }, [listing]);
  useLook(listing?.id);
  if (error) throw error;
  if (listing) return loaded ? <Then {...loaded} title={listing.title} /> : <Loading />;
  return (
    <Page title={title} back>
      <Hint>{hint}</Hint>
      {GAMES.map((game) => (
        <Row
          key={game.id}
          title={game.title}
          detail={game.blurb}
          onClick={() => goTo(pathOf(game.id), { replace: true })}
        />
      ))}
    </Page>
  );
}
