declare global {
  /** What `import()` becomes in the module at this path. From `""`, paths start at the top. */
  // deno-lint-ignore no-explicit-any
  var importFrom: (importer: string) => (path: string) => Promise<any>;
}

export {};
