packages:
  - packages/*
  - apps/*
  - tooling/*

catalog:
  '@axe-core/playwright': 4.13.0
  '@playwright/test': 1.66.1
  '@sveltejs/adapter-static': 3.0.11
  '@sveltejs/kit': 2.70.4
  '@sveltejs/vite-plugin-svelte': 7.4.0
  '@xstate/svelte': ^5.0.0
  immer: ^11.2.26
  svelte: 5.64.0
  svelte-check: 4.8.2
  valibot: ^1.2.0
  vite: 8.4.6
  xstate: ^5.33.4
