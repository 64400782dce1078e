// What the screens need to know of stored data. Only the store imports `storage`, so they take it from here.
export { problemOf, type StorageProblem } from '../storage/problems';
export type { CharacterRecord, LogEntry, Step, Teammate } from '../storage/records';
