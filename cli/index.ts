#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Chunks } from './chunks';

const program = new Chunks(import.meta.dirname).loadProgram();

// A command is over too soon to wait for V8's largest inlined functions. Small ones are ready earlier.
// This comes after loading, since V8 refuses code that was compiled under other flags.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');

void program.run(process.argv.slice(2));
