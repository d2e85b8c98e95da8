// The library, as `import … from 'camelback'` gives it. docs/library.md shows all of it.
export * from './library/index.ts';
