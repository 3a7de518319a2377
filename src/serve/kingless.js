#!/usr/bin/env node
// `npx kingless`: serves the build that the package holds.
import { fileURLToPath } from 'node:url';
import { serveCommand } from './command.js';
import { serve } from './serve.js';

const BUILD = fileURLToPath(new URL('../../dist', import.meta.url));

await serveCommand('npx kingless', (options) => serve(BUILD, options));
