// Runs before React's own code does, so that the last sheet's game and character are on their way meanwhile.
import { sheetPath } from '../panels/common/routes';
import { preferences } from '../storage/local';
import { openCharacter, startStorage } from '../store/sessions';
import { listingOf, loadGame } from './games';

startStorage();

const id = preferences.get('last sheet');
if (id && ['', '#/', `#${sheetPath(id)}`].includes(location.hash)) {
  history.replaceState(history.state, '', `#${sheetPath(id)}`);
  // The sheet's route asks again, and reports any failure.
  void Promise.allSettled([
    listingOf(preferences.get('last game') ?? '')?.load(),
    openCharacter(id, loadGame),
  ]);
}
