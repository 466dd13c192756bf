"""Views that cost what they return, the share uncovered in `results`, and a mark on loading processes.

A case's number is the difference of two ids, and no planner can seek by that. So the views take it from the
table `case_numbers`: given a case, a planner goes from its number to the puzzle.

Postgres chooses the order of at most eight tables at once. To join two views by index, it must see all their
tables together, so `file_spans` stands in for the four that say where a file's puzzles are.

Neither planner may count on statistics, which a new store lacks. `tests/db/queries/test_costs.py` holds the
plans.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

SQLITE_PUZZLES = """
file_spans f JOIN case_numbers x ON x.case_no >= 1 AND x.case_no <= f.cases
JOIN verdicts v ON v.id = f.first_id + x.case_no - 1
"""
# Postgres may go from the puzzle to its number too, and skips that step if nobody asks for the number. It
# guesses that each file has a ninth of all puzzles, and would read whole tables for the smallest. The
# comparison with 0 is always true, and lowers that guess.
POSTGRES_PUZZLES = """
file_spans f JOIN verdicts v
ON v.id >= f.first_id AND v.id < f.first_id + f.cases AND 0 * (v.id - f.cases) = 0
LEFT JOIN case_numbers x ON x.case_no = v.id - f.first_id + 1 AND v.id = f.first_id + x.case_no - 1
"""
PLACE = "f.run, f.file, x.case_no"

# By the numbers of `fleetline.model.row.Outcome`.
VERDICTS = "yes yes no no solved solved solved solved unsolvable unsolvable undecided failed"
REASONS = "unique winnable ambiguous impossible unique several several uncounted area misfit capped crashed"

SIZE = "2 * length(s.labels)"  # of a fleet's text
# One SELECT serves both roles, since SQLite cannot join into a UNION before it is unpacked.
SQLITE_FLEETS = f"""
SELECT {PLACE}, COALESCE(k.first_no, 0) + n.n + 1 AS fleet_no,
    CASE o.n WHEN 0 THEN 'proof' ELSE 'census' END AS role, f.rules_id, s.labels, v.width, v.height,
    substr(COALESCE(k.fleets, v.proof), n.n * {SIZE} + 1, {SIZE}) AS cells,
    CASE o.n WHEN 0 THEN NULLIF(substr(v.plan, 2 * n.n + 1, 2), '') END AS shot
FROM {SQLITE_PUZZLES}
JOIN rule_sets s ON s.id = f.rules_id
JOIN numbers o ON o.n >= 0 * v.id AND o.n < 2
LEFT JOIN fleet_chunks k ON k.id = CASE o.n WHEN 1 THEN v.id END
JOIN numbers n ON n.n >= 0 AND n.n < CASE o.n WHEN 0 THEN v.found ELSE k.size END
WHERE f.kind = 'ships'
"""
POSTGRES_FLEETS = f"""
SELECT {PLACE}, u.fleet_no, u.role, f.rules_id, u.labels, v.width, v.height, u.cells, u.shot
FROM {POSTGRES_PUZZLES}
CROSS JOIN LATERAL (
    SELECT n.n + 1 AS fleet_no, 'proof' AS role, s.labels,
        substr(v.proof, n.n * {SIZE} + 1, {SIZE}) AS cells, NULLIF(substr(v.plan, 2 * n.n + 1, 2), '') AS shot
    FROM rule_sets s, numbers n
    WHERE s.id = f.rules_id AND s.kind = 'ships' AND n.n >= 0 AND n.n < v.found
    UNION ALL
    SELECT k.first_no + n.n + 1, 'census', s.labels, substr(k.fleets, n.n * {SIZE} + 1, {SIZE}), NULL
    FROM rule_sets s, fleet_chunks k, LATERAL (SELECT n FROM numbers WHERE n >= 0 AND n < k.size OFFSET 0) n
    WHERE s.id = f.rules_id AND k.id = v.id AND 0 * k.size = 0
) u
"""
# SQLite passes a filter down through a window, but not through a second GROUP BY.
SQLITE_SCORES = """
SELECT DISTINCT run, submission, submission_kind, id,
    CASE WHEN count(score) OVER w = count(*) OVER w THEN sum(round(score * 100)) OVER w / 100 END AS score,
    sum(round(max_score * 100)) OVER w / 100 AS max_score,
    sum(files) OVER w AS files, sum(accepted) OVER w AS accepted
FROM group_scores WINDOW w AS (PARTITION BY run, submission, submission_kind, id)
"""


def upgrade() -> None:
    sqlite = op.get_bind().dialect.name == "sqlite"
    op.add_column("workers", sa.Column("loading", sa.Boolean()))
    op.create_table("case_numbers", sa.Column("case_no", ID, primary_key=True, autoincrement=False))
    op.execute("""
        WITH RECURSIVE each(n) AS (
            SELECT max(cases) FROM inputs UNION ALL SELECT n - 1 FROM each WHERE n > 1
        )
        INSERT INTO case_numbers SELECT n FROM each WHERE n > 0 ORDER BY n
    """)
    _add_file_spans()
    op.create_index("ix_files_name", "files", ["name"], postgresql_using="hash")
    op.create_index("ix_submissions_name", "submissions", ["name"])
    if sqlite:
        views = {"results": _results(sqlite), "packed_fleets": SQLITE_FLEETS, "scores": SQLITE_SCORES}
        for name, query in views.items():
            op.execute(f"DROP VIEW {name}")
            op.execute(f"CREATE VIEW {name} AS {query}")
    else:  # replacing a view keeps its grants, and the views that users have built on it
        op.execute(f"CREATE OR REPLACE VIEW results AS {_results(sqlite)}")
        op.execute(f"CREATE OR REPLACE VIEW packed_fleets AS {POSTGRES_FLEETS}")
        op.execute("ANALYZE numbers, case_numbers, file_spans")


def _add_file_spans() -> None:
    op.create_table(
        "file_spans",
        sa.Column("run_id", ID, sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("position", sa.Integer(), primary_key=True),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("run", "file", "kind")),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("rules_id", "first_id", "cases")),
        sqlite_with_rowid=False,
    )
    op.execute("""
        INSERT INTO file_spans
        SELECT r.id, f.position, r.name, f.name, s.kind, s.id, i.first_id, i.cases
        FROM runs r JOIN files f ON f.run_id = r.id
        JOIN inputs i ON i.id = f.input_id JOIN rule_sets s ON s.id = i.rules_id
    """)
    # An index in the usual order would tempt Postgres to read every file again for each row, to save a sort.
    op.create_index("ix_file_spans_run", "file_spans", ["run"], postgresql_ops={"run": "text_pattern_ops"})
    op.create_index("ix_file_spans_file", "file_spans", ["file"], postgresql_using="hash")


def _word(words: str) -> str:
    cases = " ".join(f"WHEN {number} THEN '{word}'" for number, word in enumerate(words.split()))
    return f"CASE v.outcome {cases} END"


def _counted(value: str) -> str:
    """Return a subquery for a value of the census. SQLite would make a join even if nobody asked for it."""
    return f"(SELECT {value} FROM counts c WHERE c.id = v.id)"


def _patterns(condition: str) -> str:
    return f"(SELECT p.patterns FROM pattern_counts p WHERE p.id = v.id AND {condition})"


def _results(sqlite: bool) -> str:
    # SQLite's integers end at 2**63; a larger count stays exact, as text.
    fits = "CAST(CAST(c.total AS INTEGER) AS TEXT) = c.total"
    whole = f"CASE WHEN {fits} THEN CAST(c.total AS INTEGER) ELSE c.total END"
    total = _counted(whole if sqlite else "CAST(c.total AS NUMERIC)")
    solutions, patterns = (
        f"CASE WHEN v.outcome IN {exact} THEN v.found END" for exact in ((4, 5, 8, 9), (0, 1, 3))
    )
    columns = {
        "verdict": _word(VERDICTS),
        "reason": _word(REASONS),
        **{name: f"v.{name}" for name in ("width", "height", "hits", "water", "pieces", "puzzle")},
        "solution": "CASE WHEN f.kind = 'jigsaw' AND v.proof <> '' THEN v.proof END",
        "solution_count": f"CASE WHEN f.kind = 'jigsaw' THEN COALESCE({total}, {solutions}) END",
        "pattern_count": f"COALESCE({_patterns('p.cap IS NULL')}, {patterns})",
        "patterns_at_least": (
            f"COALESCE({_patterns('p.patterns > v.found')}, CASE WHEN f.kind = 'ships' THEN v.found END)"
        ),
        "fleet_count": total,
        "fleet_count_real": _counted("CAST(c.total AS DOUBLE PRECISION)"),
        "heat": _counted("CASE WHEN c.total IS NOT NULL THEN c.heat END"),
        "estimate": _counted("c.estimate"),
        "estimate_error": _counted("c.error"),
        "estimate_heat": _counted("CASE WHEN c.total IS NULL THEN c.heat END"),
        "work": "v.work",
        "census_work": _counted("c.work"),
        "parts": f"COALESCE({_counted('NULLIF(c.parts, 0)')}, v.parts)",
        "uncovered": "CASE WHEN f.kind = 'ships' THEN 100 * (v.hits + v.water) / (v.width * v.height) END",
    }
    if not sqlite:
        # If Postgres could apply a filter before it knows the file, it would compare each row that passes
        # with every file. So each column is made to depend on the file.
        columns = {name: f"CASE WHEN f.cases > 0 THEN {value} END" for name, value in columns.items()}
    listed = ", ".join(f"{value} AS {name}" for name, value in columns.items())
    return f"SELECT {PLACE}, f.kind, {listed} FROM {SQLITE_PUZZLES if sqlite else POSTGRES_PUZZLES}"
