export { putTeammate } from '../storage/teammates';
export { createImporter } from './backups/importer';
export { makeShares } from './backups/shares';
export { duplicate, eraseBinned, rename } from './roster-actions';
