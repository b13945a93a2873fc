CREATE TABLE profile (
  id TEXT PRIMARY KEY,
  key_hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  name_removed BOOLEAN NOT NULL,
  banned BOOLEAN NOT NULL,
  created_at DOUBLE PRECISION NOT NULL
);

CREATE TABLE item (
  profile TEXT NOT NULL REFERENCES profile (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  revision INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  body TEXT,
  PRIMARY KEY (profile, name)
);

CREATE TABLE issued_seed (
  seed TEXT PRIMARY KEY,
  profile TEXT NOT NULL REFERENCES profile (id) ON DELETE CASCADE,
  game TEXT NOT NULL
);

CREATE INDEX issued_seed_profile ON issued_seed (profile);

CREATE TABLE score (
  id TEXT PRIMARY KEY,
  board TEXT NOT NULL,
  profile TEXT NOT NULL REFERENCES profile (id) ON DELETE CASCADE,
  band INTEGER NOT NULL,
  score DOUBLE PRECISION NOT NULL,
  tie_break DOUBLE PRECISION NOT NULL,
  at DOUBLE PRECISION NOT NULL,
  late BOOLEAN NOT NULL,
  record TEXT NOT NULL,
  UNIQUE (profile, board)
);

CREATE INDEX score_rank ON score (board, band DESC, score DESC, tie_break, at, id);

CREATE TABLE band (
  board TEXT NOT NULL,
  band INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (board, band)
);

CREATE FUNCTION count_band() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF TG_OP <> 'INSERT' THEN
    UPDATE band SET entries = entries - 1 WHERE board = OLD.board AND band.band = OLD.band;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO band VALUES (NEW.board, NEW.band, 1)
    ON CONFLICT (board, band) DO UPDATE SET entries = band.entries + 1;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER count_band AFTER INSERT OR DELETE OR UPDATE OF band ON score
FOR EACH ROW EXECUTE FUNCTION count_band();

CREATE TABLE report (
  target TEXT NOT NULL REFERENCES profile (id) ON DELETE CASCADE,
  reporter TEXT NOT NULL REFERENCES profile (id) ON DELETE CASCADE,
  reason TEXT NOT NULL,
  at DOUBLE PRECISION NOT NULL,
  PRIMARY KEY (target, reporter, reason)
);

CREATE TABLE telemetry (
  id TEXT PRIMARY KEY,
  source TEXT NOT NULL,
  at DOUBLE PRECISION NOT NULL,
  events TEXT NOT NULL
);

CREATE INDEX telemetry_source ON telemetry (source);
