import { psiops } from '../game';

await psiops.load();
