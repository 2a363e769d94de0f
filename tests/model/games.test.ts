import { catalogue } from '../../src/viewer/catalogue.ts';
import { isGame, testEveryPath } from './check.ts';

for (const entry of catalogue) if (isGame(entry)) testEveryPath(entry);
