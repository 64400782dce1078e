// What the screens need to know of stored data. Only the store imports `storage`, so they take it from here.
export { faultOf, type StorageFault } from '../storage/faults';
export type { CharacterRecord, LogEntry, Step, Teammate } from '../storage/records';
