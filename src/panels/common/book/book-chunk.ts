export { FromBook } from './FromBook';
export { SaveToBook } from './SaveToBook';
