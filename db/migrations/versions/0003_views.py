"""The views of results, fleets, files and tasks. A later migration may add columns, but not remove them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

PUZZLES = """
runs r
JOIN files f ON f.run_id = r.id
JOIN inputs i ON i.id = f.input_id
JOIN rule_sets s ON s.id = i.rules_id
JOIN verdicts v ON v.id >= i.first_id AND v.id < i.first_id + i.cases
"""
PLACE = "r.name AS run, f.name AS file, v.id - i.first_id + 1 AS case_no"

# By the numbers of `fleetline.outcomes.Outcome`.
VERDICTS = "yes yes no no solved solved solved solved unsolvable unsolvable undecided failed"
REASONS = "unique winnable ambiguous impossible unique several several uncounted area misfit capped crashed"


def _word(words: str) -> str:
    cases = " ".join(f"WHEN {number} THEN '{word}'" for number, word in enumerate(words.split()))
    return f"CASE v.outcome {cases} END"


def upgrade() -> None:
    sqlite = op.get_bind().dialect.name == "sqlite"
    for name, query in (_results(sqlite), *_fleets(sqlite), *_bookkeeping()):
        op.execute(sa.text(f"CREATE VIEW {name} AS {query}"))


def _results(sqlite: bool) -> tuple[str, str]:
    # SQLite's integers end at 2**63; a larger count stays exact, as text.
    fits = "CAST(CAST(c.total AS INTEGER) AS TEXT) = c.total"
    total = (
        f"CASE WHEN {fits} THEN CAST(c.total AS INTEGER) ELSE c.total END"
        if sqlite
        else "CAST(c.total AS NUMERIC)"
    )
    return (
        "results",
        f"""
        SELECT {PLACE}, s.kind, {_word(VERDICTS)} AS verdict, {_word(REASONS)} AS reason,
            v.width, v.height, v.hits, v.water, v.pieces, v.puzzle,
            CASE WHEN s.kind = 'jigsaw' AND v.proof <> '' THEN v.proof END AS solution,
            CASE WHEN s.kind = 'ships' THEN NULL
                 WHEN c.total IS NOT NULL THEN {total}
                 WHEN v.outcome IN (4, 5, 8, 9) THEN v.found END AS solution_count,
            CASE WHEN p.id IS NOT NULL AND p.cap IS NULL THEN p.patterns
                 WHEN v.outcome IN (0, 1, 3) THEN v.found END AS pattern_count,
            CASE WHEN p.patterns > v.found THEN p.patterns
                 WHEN s.kind = 'ships' THEN v.found END AS patterns_at_least,
            {total} AS fleet_count, CAST(c.total AS DOUBLE PRECISION) AS fleet_count_real,
            CASE WHEN c.total IS NOT NULL THEN c.heat END AS heat,
            c.estimate, c.error AS estimate_error,
            CASE WHEN c.total IS NULL THEN c.heat END AS estimate_heat,
            v.work, c.work AS census_work, COALESCE(NULLIF(c.parts, 0), v.parts) AS parts
        FROM {PUZZLES}
        LEFT JOIN counts c ON c.id = v.id
        LEFT JOIN pattern_counts p ON p.id = v.id
    """,
    )


def _fleets(sqlite: bool) -> list[tuple[str, str]]:
    char, code, find = ("char", "unicode", "instr") if sqlite else ("chr", "ascii", "strpos")
    size = "2 * length(s.labels)"
    shared = "s.id AS rules_id, s.labels, v.width, v.height"
    packed = f"""
        SELECT {PLACE}, n.n + 1 AS fleet_no, 'proof' AS role, {shared},
            substr(v.proof, n.n * {size} + 1, {size}) AS cells,
            NULLIF(substr(v.plan, 2 * n.n + 1, 2), '') AS shot
        FROM {PUZZLES} JOIN numbers n ON n.n < v.found WHERE s.kind = 'ships'
        UNION ALL
        SELECT {PLACE}, k.first_no + n.n + 1, 'census', {shared},
            substr(k.fleets, n.n * {size} + 1, {size}), NULL
        FROM {PUZZLES} JOIN fleet_chunks k ON k.id = v.id JOIN numbers n ON n.n < k.size
    """
    # A cell is a capital and a small letter, so it cannot be found astride two others.
    found_at = f"{find}(p.cells, {char}(65 + n.n / (p.width + 1)) || {char}(97 + n.n % (p.width + 1)))"
    label = f"substr('.' || p.labels, ({found_at} + 3) / 2, 1)"
    mark = f"CASE WHEN n.n % (p.width + 1) = p.width THEN '/' ELSE {label} END"
    joined = f"group_concat({mark}, '')" if sqlite else f"string_agg({mark}, '' ORDER BY n.n)"
    fleet = "p.run, p.file, p.case_no, p.fleet_no, p.role"
    fleets = f"""
        SELECT {fleet}, (SELECT {joined} FROM numbers n WHERE n.n < (p.width + 1) * p.height - 1) AS picture,
            {code}(substr(p.shot, 1, 1)) - 64 AS shot_row, {code}(substr(p.shot, 2, 1)) - 96 AS shot_col
        FROM packed_fleets p
    """
    cells = f"""
        SELECT {fleet}, c.ship, substr(p.labels, c.slot + 1, 1) AS label,
            {code}(substr(p.cells, 2 * c.slot + 1, 1)) - 64 AS row_no,
            {code}(substr(p.cells, 2 * c.slot + 2, 1)) - 96 AS col_no
        FROM packed_fleets p JOIN rule_cells c ON c.rules_id = p.rules_id
    """
    return [("packed_fleets", packed), ("fleets", fleets), ("fleet_cells", cells)]


def _bookkeeping() -> list[tuple[str, str]]:
    run_files = """
        SELECT r.name AS run, f.name AS file, f.position + 1 AS file_no, s.kind, i.cases, i.digest AS sha256,
            f.key_name AS key_file, f.refusal
        FROM runs r JOIN files f ON f.run_id = r.id
        LEFT JOIN inputs i ON i.id = f.input_id LEFT JOIN rule_sets s ON s.id = i.rules_id
    """
    tasks = """
        SELECT r.name AS run, t.id AS task_id, t.job, t.state, t.size, t.board_id AS part_of,
            t.attempt AS attempts, t.crashes, t.error, w.name AS worker,
            t.started_at, t.finished_at, t.finished_at - t.started_at AS seconds
        FROM runs r JOIN ledger t ON t.run_id = r.id LEFT JOIN workers w ON w.id = t.worker_id
    """
    return [("run_files", run_files), ("tasks", tasks)]
