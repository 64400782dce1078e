export { Asks } from './Asks';
export { HostView } from './HostView';
export { Prompts } from './Prompts';
export { Status } from './Status';
export { Strip } from './Strip';
export { TableTray } from './TableTray';
