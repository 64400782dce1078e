import { useEffect, useState } from 'react';
import { useCharacters } from '../../panels/common/characters';
import type { GameModule } from '../../panels/common/game-module';
import type { Characters } from '../../store/characters';
import type { Unopenable } from '../../store/open/in-play';
import type { OpenCharacter } from '../../store/open/open-character';
import { listingOf, type GameListing } from '../games';

export type Problem = Unopenable['problem'] | 'unloaded';
export type Opening =
  { character: OpenCharacter; listing: GameListing; module: GameModule } | { problem: Problem };

async function open(characters: Characters, id: string): Promise<Opening> {
  const character = await characters.open(id);
  if ('problem' in character) return character;
  const listing = listingOf(character.store.getState().game.id);
  return listing ? { character, listing, module: await listing.load() } : { problem: 'too new' };
}

/** Opens a character with its game, for as long as the component is on screen. Null while that is under way. */
export function useOpening(id: string): Opening | null {
  const characters = useCharacters();
  const [opening, setOpening] = useState<Opening | null>(null);
  useEffect(() => {
    void open(characters, id).then(setOpening, () => setOpening({ problem: 'unloaded' }));
    return () => characters.close(id);
  }, [characters, id]);
  return opening;
}
