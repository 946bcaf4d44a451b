"""The peer for search: native SQLite FTS5, which Python ships and Node 20 does not.

Reads {"notes": [{"path", "title", "tags", "body"}], "queries": [text]} on standard input.
"""

import json
import re
import sqlite3
import sys
import time

SEARCH = """
    SELECT path, title, snippet(notes, 2, '', '', '…', 32) FROM notes
    WHERE notes MATCH ? ORDER BY rank LIMIT 10
"""

given = json.load(sys.stdin.buffer)
db = sqlite3.connect(":memory:")

start = time.perf_counter()
db.execute("CREATE VIRTUAL TABLE notes USING fts5(title, tags, body, path UNINDEXED, tokenize='porter unicode61')")
db.executemany("INSERT INTO notes VALUES (:title, :tags, :body, :path)", given["notes"])
db.execute("INSERT INTO notes (notes, rank) VALUES ('rank', 'bm25(5, 2, 1)')")
db.commit()
build = time.perf_counter() - start

answers = []

for query in given["queries"]:
    any_word = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query)) or '""'
    start = time.perf_counter()
    rows = db.execute(SEARCH, [any_word]).fetchall()
    answers.append({"paths": [row[0] for row in rows], "milliseconds": (time.perf_counter() - start) * 1000})

json.dump({"version": sqlite3.sqlite_version, "buildMilliseconds": build * 1000, "answers": answers}, sys.stdout)
