-- Fills a database that has one target, cast, batch and run with $FINDINGS findings, each with a sighting and ten steps.
CREATE FUNCTION pg_temp.id(name text) RETURNS uuid IMMUTABLE LANGUAGE sql
RETURN overlay(overlay(md5(name) PLACING '7' FROM 13) PLACING '8' FROM 17)::uuid;

INSERT INTO "Run" (id, "batchId", "targetId", persona, scenario, settings, status, driver, usage, outcome, "stepCount", "createdAt", "startedAt", "endedAt")
SELECT pg_temp.id('run' || n), "batchId", "targetId", 'persona-' || n % 8, scenario, settings, 'done', 'explorer', usage, 'completed', 50,
  now() - n * interval '5 minutes', now() - n * interval '5 minutes', now() - n * interval '5 minutes'
FROM (SELECT * FROM "Run" LIMIT 1) run, generate_series(1, $FINDINGS / 5) n;

INSERT INTO "Step" ("runId", n, tool, input, action, failed, thought, url, title, observation, "hiddenText", problems, "durationMs")
SELECT pg_temp.id('run' || run), n, 'visit', '{}', 'Opened /page/' || n, false, '', 'http://127.0.0.1/page/' || n, 'Page ' || n,
  repeat('link "Plants" @e1' || chr(10), 12), '', '[]', 40
FROM generate_series(1, $FINDINGS / 5) run, generate_series(1, 50) n;

INSERT INTO "Finding" (id, "targetId", fingerprint, title, kind, severity, "peakSeverity", symptom, route, locus, "searchText", status, "sightingCount", personas, "firstSeenAt", "lastSeenAt")
SELECT pg_temp.id('finding' || n), (SELECT id FROM "Target"), md5(n::text), title, 'bug', severity, severity, 'error-shown', '/page/' || n % 500, 'page',
  lower(title), (ARRAY['pending', 'confirmed', 'rejected', 'fixed'])[1 + n % 4]::"FindingStatus", 1, ARRAY['persona-' || n % 8],
  now() - n * interval '1 minute', now() - n * interval '1 minute'
FROM generate_series(1, $FINDINGS) n,
  LATERAL (SELECT (ARRAY['Checkout', 'Search', 'Profile'])[1 + n % 3] || ' fails with ' || left(md5(n::text), 8) AS title,
    (ARRAY['low', 'low', 'medium', 'medium', 'high'])[1 + n % 5]::"Severity" AS severity) made;

INSERT INTO "Sighting" (id, "runId", "findingId", source, title, kind, severity, symptom, steps, expected, actual, route, locus, fingerprint)
SELECT pg_temp.id('sighting' || n), pg_temp.id('run' || (n + 4) / 5), id, 'harness', title, kind, severity, symptom, ARRAY[3, 9], 'It works.', 'It fails.', route, locus, fingerprint
FROM generate_series(1, $FINDINGS) n JOIN "Finding" ON id = pg_temp.id('finding' || n);
