export { ResultRequests } from './requests/ResultRequests';
export { FoeChoice } from './board/FoeChoice';
export { JustAsked } from './requests/JustAsked';
export { Prompts } from './requests/Prompts';
export { Status } from './Status';
export { Strip } from './Strip';
export { Unused } from './Unused';
export { GroupActionRows } from './GroupActions';
