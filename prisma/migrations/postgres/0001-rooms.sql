CREATE TABLE room (
  code TEXT PRIMARY KEY,
  game TEXT NOT NULL,
  version INTEGER NOT NULL,
  status TEXT NOT NULL,
  listed BOOLEAN NOT NULL,
  queue TEXT,
  updated_at DOUBLE PRECISION NOT NULL,
  tail TEXT NOT NULL,
  tail_from INTEGER NOT NULL,
  table_json TEXT NOT NULL,
  state TEXT
) WITH (fillfactor = 50);

CREATE UNIQUE INDEX room_queue_key ON room (queue) WHERE queue IS NOT NULL;

CREATE INDEX room_listed ON room (game) WHERE listed;

CREATE TABLE entry (
  code TEXT NOT NULL REFERENCES room (code) ON DELETE CASCADE,
  position INTEGER NOT NULL,
  entry TEXT NOT NULL,
  PRIMARY KEY (code, position)
);

CREATE FUNCTION append_tail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  INSERT INTO entry (code, position, entry)
  SELECT NEW.code, NEW.tail_from + ordinality - 1, value
  FROM json_array_elements_text(NEW.tail::json) WITH ORDINALITY
  ON CONFLICT (code, position) DO UPDATE SET entry = excluded.entry;
  RETURN NULL;
END $$;

CREATE TRIGGER append_tail AFTER UPDATE OF tail ON room FOR EACH ROW EXECUTE FUNCTION append_tail();

CREATE TABLE uptime (
  id INTEGER PRIMARY KEY,
  seen_at DOUBLE PRECISION NOT NULL,
  downtime DOUBLE PRECISION NOT NULL
);

INSERT INTO uptime VALUES (1, 0, 0);

-- Socket.IO's adapter passes messages that are too long for NOTIFY through this table.
CREATE UNLOGGED TABLE socket_io_attachments (
  id BIGSERIAL UNIQUE,
  created_at TIMESTAMPTZ DEFAULT now(),
  payload BYTEA
);
