import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  // The content security policy allows no data: addresses.
  build: { target: ['safari16', 'edge110'], assetsInlineLimit: 0, modulePreload: false },
});
