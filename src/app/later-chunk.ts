export { Credits } from './Credits';
export { Bin } from './roster/Bin';
export { CharacterTray } from './roster/CharacterTray';
export { Settings } from './Settings';
