import { isOneOf } from '../../core/dice/tables';
import { gmAction, type DayRules, type GmAction } from '../../core/gm/gm-rules';
import { rollTableDice } from '../../core/rollable/table-dice';
import { SEASONS, TERRAINS, WEATHERS, type Terrain } from '../tables';

export const day: DayRules = {
  settings: [
    { id: 'terrain', label: 'Terrain', options: TERRAINS },
    { id: 'season', label: 'Season', options: SEASONS },
    { id: 'weather', label: 'Weather', options: WEATHERS },
  ],
  usual: { terrain: 'Open', season: 'Summer', weather: 'Fair' },
  after: (setting) => (setting.weather === 'Heavy rain' ? { ...setting, weather: 'Cloudy' } : setting),
};

/** What 2D10 is multiplied by, for hexes of the battle map. */
// prettier-ignore
const SIGHT: Record<Terrain, number> = { Road: 2, Open: 4, Woods: 1, Hills: 2, Mountains: 3, Lake: 4, Swamp: 2, Ruins: 1 };

export const ENCOUNTER_DISTANCE: GmAction = gmAction({
  label: 'Encounter distance',
  hint: 'How far off an encounter begins, in the party’s terrain. A road’s figure is for one through woods or ruins.',
  play(turn) {
    const { terrain = '' } = turn.sheet.day?.setting ?? day.usual;
    const factor = isOneOf(TERRAINS, terrain) ? SIGHT[terrain] : 1;
    turn.title = 'Encounter distance';
    turn.aside = true;
    const { result, dice } = rollTableDice(turn, '2D10', { id: 'distance', label: 'Distance' });
    const why = `${result} × ${factor}, ${terrain.toLowerCase()}`;
    turn.events.push({ type: 'figure', label: 'Hexes of 10 m', value: String(result * factor), why, dice });
  },
});
