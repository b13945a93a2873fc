CREATE TABLE room (
  code TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  version INTEGER NOT NULL,
  status TEXT NOT NULL,
  listed BOOLEAN NOT NULL,
  queue TEXT,
  updated_at REAL NOT NULL,
  tail TEXT NOT NULL,
  tail_from INTEGER NOT NULL,
  table_json TEXT NOT NULL,
  state TEXT
);

CREATE UNIQUE INDEX room_queue_key ON room (queue) WHERE queue IS NOT NULL;

CREATE INDEX room_listed ON room (game) WHERE listed;

CREATE TABLE entry (
  code TEXT NOT NULL REFERENCES room (code) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (code, position)
) WITHOUT ROWID;

CREATE TRIGGER append_tail AFTER UPDATE OF tail ON room BEGIN
  INSERT OR REPLACE INTO entry (code, position, entry)
  SELECT NEW.code, NEW.tail_from + key, value FROM json_each(NEW.tail);
END;

CREATE TABLE uptime (
  id INTEGER PRIMARY KEY,
  seen_at REAL NOT NULL,
  downtime REAL NOT NULL
);

INSERT INTO uptime VALUES (1, 0, 0);
