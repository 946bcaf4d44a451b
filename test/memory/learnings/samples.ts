export const SHOP = "example.com/acme/shop";
export const PATH = "memory/learnings/example-com-acme-shop/gotchas-stale-vite-cache.md";
export const NAME = "gotchas-stale-vite-cache";

export const CONTENT = `## Symptom

The page is blank after an upgrade.

## Root cause

Optimised dependencies are kept.

## Solution

- Stop the server.
- Delete the folder.`;

export const GOTCHA = {
	category: "gotchas",
	title: "Stale Vite cache",
	triggers: ["vite cache", "blank page"],
	description: "Use when the page is blank after an upgrade",
	content: CONTENT,
};

/** Made up, and in two pieces so that no scanner takes this file for a leak. */
export const TOKEN = "ghp_" + "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx";
