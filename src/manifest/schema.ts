/**
 * Raise this whenever the tables, or what is put in them, change. A saved manifest of another
 * version is rebuilt, but for its baselines.
 */
export const SCHEMA_VERSION = 19;

/** Every column has a type, because SQLite cannot use an index across columns of unlike types. */
export const SCHEMA = `
	CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

	CREATE TABLE files (
		id INTEGER PRIMARY KEY,
		path TEXT NOT NULL UNIQUE,
		folded TEXT NOT NULL,
		role TEXT NOT NULL,
		size INTEGER NOT NULL,
		mtime INTEGER NOT NULL,
		hash TEXT,
		fingerprint TEXT,
		standing TEXT NOT NULL,
		problem TEXT
	);
	CREATE INDEX files_by_folded ON files (folded);
	CREATE INDEX files_by_hash ON files (hash) WHERE hash IS NOT NULL;
	CREATE INDEX sources_by_fingerprint ON files (fingerprint) WHERE role = 'source';
	CREATE INDEX files_with_problems ON files (path) WHERE problem IS NOT NULL;

	CREATE TABLE removed_files (path TEXT PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;

	CREATE TABLE notes (
		file INTEGER PRIMARY KEY,
		title TEXT NOT NULL,
		folded_title TEXT NOT NULL,
		type TEXT,
		maturity TEXT,
		created TEXT,
		updated TEXT,
		frontmatter TEXT NOT NULL,
		yaml_error TEXT,
		yaml_line INTEGER,
		statements INTEGER NOT NULL,
		words INTEGER NOT NULL,
		generated INTEGER NOT NULL
	);
	CREATE INDEX notes_by_title ON notes (folded_title);
	CREATE INDEX generated_notes ON notes (file) WHERE generated;

	-- A row for each item of a list, and one with no value for a property that is blank.
	CREATE TABLE properties (
		file INTEGER NOT NULL,
		key TEXT NOT NULL,
		position INTEGER NOT NULL,
		value TEXT,
		line INTEGER NOT NULL,
		PRIMARY KEY (file, key, position)
	) WITHOUT ROWID;
	CREATE INDEX properties_turning_lint_off ON properties (file) WHERE key = 'lint_off';
	CREATE INDEX properties_of_kinds ON properties (key, value) WHERE key = 'type' OR key = 'maturity';

	CREATE TABLE tags (
		file INTEGER NOT NULL,
		folded TEXT NOT NULL,
		tag TEXT NOT NULL,
		position INTEGER NOT NULL,
		PRIMARY KEY (file, folded)
	) WITHOUT ROWID;

	CREATE TABLE aliases (
		file INTEGER NOT NULL,
		folded TEXT NOT NULL,
		alias TEXT NOT NULL,
		position INTEGER NOT NULL,
		line INTEGER NOT NULL,
		PRIMARY KEY (file, folded)
	) WITHOUT ROWID;
	CREATE INDEX aliases_by_name ON aliases (folded);

	CREATE TABLE headings (
		file INTEGER NOT NULL,
		line INTEGER NOT NULL,
		level INTEGER NOT NULL,
		text TEXT NOT NULL,
		PRIMARY KEY (file, line)
	) WITHOUT ROWID;
	CREATE INDEX headings_of_doubt ON headings (file)
		WHERE text LIKE 'revision%' OR text LIKE 'contradiction%';

	CREATE TABLE blocks (
		file INTEGER NOT NULL,
		id TEXT NOT NULL,
		line INTEGER NOT NULL,
		PRIMARY KEY (file, id)
	) WITHOUT ROWID;

	-- Links, embeds and sources alike, since all are resolved again when a file comes or goes.
	CREATE TABLE links (
		file INTEGER NOT NULL,
		position INTEGER NOT NULL,
		kind TEXT NOT NULL,
		line INTEGER NOT NULL,
		target TEXT NOT NULL,
		subpath TEXT NOT NULL,
		plain INTEGER NOT NULL,
		name_key TEXT NOT NULL,
		resolved INTEGER,
		route TEXT,
		PRIMARY KEY (file, position)
	) WITHOUT ROWID;
	CREATE INDEX links_by_name ON links (name_key);
	CREATE INDEX links_by_resolved ON links (resolved, file);
	CREATE INDEX links_by_route ON links (route, file) WHERE route IS NOT NULL;
	CREATE INDEX links_with_subpaths ON links (file) WHERE subpath <> '';
	CREATE INDEX links_into_parts ON links (resolved) WHERE subpath <> '';
	CREATE INDEX broken_links ON links (name_key) WHERE resolved IS NULL;
	CREATE INDEX torn_links ON links (file) WHERE kind = 'torn';

	-- The web addresses that a page mentions, and the one that a source came from.
	CREATE TABLE urls (
		file INTEGER NOT NULL,
		url_key TEXT NOT NULL,
		PRIMARY KEY (file, url_key)
	) WITHOUT ROWID;
	CREATE INDEX urls_by_key ON urls (url_key);

	-- A page's names in their loose forms, and hashes of its text, by which its doubles are found.
	CREATE TABLE signatures (
		file INTEGER NOT NULL,
		key TEXT NOT NULL,
		kind TEXT NOT NULL,
		PRIMARY KEY (file, key)
	) WITHOUT ROWID;
	CREATE INDEX signatures_by_key ON signatures (key, kind);

	-- The pages that have at some time shared a name or a text's hash. No other can have a double.
	CREATE TABLE sharers (file INTEGER PRIMARY KEY);

	CREATE TABLE sketches (
		file INTEGER PRIMARY KEY,
		sketch TEXT NOT NULL,
		opens_with_title INTEGER NOT NULL
	);

	CREATE TABLE captures (
		file INTEGER NOT NULL,
		position INTEGER NOT NULL,
		id TEXT,
		hash TEXT NOT NULL,
		PRIMARY KEY (file, position)
	) WITHOUT ROWID;
	CREATE INDEX captures_by_hash ON captures (hash);

	-- The quotes, links and labelled lines that the collections are made from.
	CREATE TABLE items (
		file INTEGER NOT NULL,
		position INTEGER NOT NULL,
		feed TEXT NOT NULL,
		entry TEXT NOT NULL,
		kind TEXT NOT NULL,
		text TEXT NOT NULL,
		detail TEXT NOT NULL,
		url TEXT NOT NULL,
		id INTEGER PRIMARY KEY AUTOINCREMENT
	);
	CREATE INDEX items_by_file ON items (file);
	CREATE INDEX items_by_kind ON items (kind, feed);

	-- The words that a page quotes. Their line and citations are in the details, as JSON.
	CREATE TABLE quotations (
		file INTEGER NOT NULL,
		position INTEGER NOT NULL,
		text TEXT NOT NULL,
		details TEXT NOT NULL,
		PRIMARY KEY (file, position)
	) WITHOUT ROWID;

	-- What came of looking for a quotation in a text, which is named by its hash. Lint fills it.
	CREATE TABLE comparisons (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		source TEXT NOT NULL,
		quotation TEXT NOT NULL,
		outcome TEXT NOT NULL,
		UNIQUE (source, quotation)
	);

	-- The verdicts on a page's quotations, with a stamp of all that they rest on. Lint fills it.
	CREATE TABLE verdicts (file INTEGER PRIMARY KEY, judgement TEXT NOT NULL);

	CREATE TABLE ledger (
		file INTEGER NOT NULL,
		line INTEGER NOT NULL,
		link INTEGER NOT NULL,
		outcome TEXT NOT NULL,
		fingerprint TEXT NOT NULL,
		PRIMARY KEY (file, link)
	) WITHOUT ROWID;
	CREATE INDEX ledger_by_fingerprint ON ledger (fingerprint);

	CREATE TABLE secrets (
		file INTEGER NOT NULL,
		line INTEGER NOT NULL,
		kind TEXT NOT NULL,
		PRIMARY KEY (file, line)
	) WITHOUT ROWID;

	-- What a source held when a page that cites it last changed. The one table that a rebuild
	-- cannot bring back. It is keyed by the page's content, so that it outlives a rename.
	CREATE TABLE baselines (
		page_hash TEXT NOT NULL,
		source TEXT NOT NULL,
		subpath TEXT NOT NULL,
		source_hash TEXT NOT NULL,
		PRIMARY KEY (page_hash, source, subpath)
	) WITHOUT ROWID;
	CREATE INDEX baselines_by_source ON baselines (source, source_hash);
	CREATE INDEX baselines_by_hash ON baselines (source_hash);

	-- Scratch space: the files that lint is looking at just now.
	CREATE TABLE linted (id INTEGER PRIMARY KEY, role TEXT NOT NULL);
`;

/** The tables whose rows come from one note, named by their first column, `file`. */
export const NOTE_TABLES = [
	"notes",
	"properties",
	"tags",
	"aliases",
	"headings",
	"blocks",
	"links",
	"urls",
	"signatures",
	"sketches",
	"captures",
	"items",
	"quotations",
	"ledger",
	"secrets",
] as const;
