/** Runs the dashboard's tests on a throw-away PostgreSQL. */
import { startPostgres } from './postgres.js';
import { run } from './run.js';

process.env.GRIDLIGHT_TEST_POSTGRES = await startPostgres();
run('node node_modules/vitest/vitest.mjs run tests/dashboard');
