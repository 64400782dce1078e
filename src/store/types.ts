// What the screens need to know of stored data. Only the store imports `storage`, so they take it from here.
export { playedAt } from '../storage/played-at';
export { problemOf, type StorageProblem } from '../storage/problems';
export {
  newId,
  type Book,
  type CharacterRecord,
  type DatedNote,
  type Dateline,
  type LogEntry,
  type Step,
  type Teammate,
} from '../storage/records';
export { isAtTable, isWithParty } from '../storage/table-state';
