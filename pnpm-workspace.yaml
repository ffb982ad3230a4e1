packages:
  - packages/*
  - examples/*
  - docs

# Held to the majors that still run on Node 20.
catalog:
  "@axe-core/playwright": ~4.13.0
  "@hono/node-server": ~2.1.13
  "@types/node": ^20.19.43
  fast-check: ~4.11.1
  hono: ~4.13.0
  playwright-core: ~1.66.1
  preact: ~11.3.0
  tsup: ~8.5.0
  typescript: ~5.9.3
  vite: ~8.4.6
  vitest: ~4.1.12
  ws: ^8.23.0
  zod: ^4.6.7

engineStrict: true
ignoredBuiltDependencies:
  - esbuild
strictDepBuilds: true
