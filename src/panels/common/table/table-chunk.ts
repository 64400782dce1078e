export { Asks } from './Asks';
export { FoeChoice } from './board/FoeChoice';
export { Prompts } from './Prompts';
export { Status } from './Status';
export { Strip } from './Strip';
export { TableTray } from './TableTray';
