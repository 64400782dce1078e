import { keyOf } from '../../../rules/core/book/entries';
import type { Example } from '../../../rules/core/gm/example';
import type { Mission } from '../../../rules/core/gm/mission';
import { freeName } from '../../../rules/core/gm/mission-parts';
import type { Characters } from '../../../store/characters';
import { today } from '../../../store/today';
import { canvasOf } from '../../common/pictures/scaling';

/** A handout's picture is only ever pixels, so the drawing is painted once. */
async function painted(svg: string): Promise<string> {
  const drawing = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await drawing.decode();
  const context = canvasOf(drawing.width, drawing.height, 'white');
  context.drawImage(drawing, 0, 0);
  return context.canvas.toDataURL('image/jpeg', 0.85);
}

/** Stores a game's example mission under this key, and its foes and its table in the book. Whatever the GM has of the same name stays. */
export async function addExample(
  characters: Characters,
  gameId: string,
  example: Example,
  key: string,
): Promise<Mission> {
  const [game, missions, pictures, keeper, { found: books, reached }] = await Promise.all([
    characters.loadGame(gameId),
    characters.missions(),
    characters.pictures(),
    characters.bookKeeper(),
    characters.books(gameId),
  ]);
  if (!game || !reached) throw new Error('The book could not be read.');
  const known = new Set(books.flatMap(({ entries }) => entries.map(keyOf)));
  await keeper.change(game, { put: example.entries.filter((entry) => !known.has(keyOf(entry))) });

  const map = await pictures.add(await painted(example.drawing));
  const written = example.mission(key, today(Date.now()), map);
  const taken = (await missions.list()).map(({ name }) => name);
  const mission = { ...written, name: freeName(written.name, taken) };
  await missions.change(key, (stored) => stored ?? mission);
  return mission;
}
