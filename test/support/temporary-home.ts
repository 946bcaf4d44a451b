// Runs before every test file, so that no test can reach the real home folder or its settings.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

const home = realpathSync(mkdtempSync(join(tmpdir(), "sparks-home-")));

process.env.HOME = home;
process.env.USERPROFILE = home;
process.env.XDG_CONFIG_HOME = join(home, ".config");
process.env.SPARKS_HOME = join(home, "sparks");
process.env.APPDATA = join(home, "AppData");

for (const name of ["SPARKS_VAULT", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME"])
	delete process.env[name];

// No test reaches the network, and reading a bundle of certificates doubles each start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

afterAll(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
