#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { serveApp } from './server.ts';
import { UserError } from './user-error.ts';

const DEFAULT_PORT = 4870;

// This file runs from dist/src/node.
const APP_FOLDER = fileURLToPath(new URL('../../app', import.meta.url));
const MANIFEST = new URL('../../../package.json', import.meta.url);

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

const { version, description } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as {
  version: string;
  description: string;
};

const program = new Command('gridlight').description(description).version(version);

program
  .command('serve')
  .description('serve the kiosk on loopback and print its address')
  .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, DEFAULT_PORT)
  .action(async ({ port }: { port: number }) => {
    console.log(`Gridlight is at ${await serveApp(APP_FOLDER, port)} (Ctrl+C stops it)`);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(`error: ${error.message}`);
}
