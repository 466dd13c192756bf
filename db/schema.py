"""The tables. A change here needs a migration; a test checks that the two agree.

Each stored input owns a range of puzzle ids. Batches, tasks and results know only those ids, so a slice of
a huge file and a thousand tiny files look alike to a worker. Times are seconds since 1970, by the
database's clock.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

VERSION_TABLE = "fleetline_version"  # Alembic's, with the schema's revision

# SQLite keeps rows in key order, without an index, only for a key declared as INTEGER.
Id = BigInteger().with_variant(Integer(), "sqlite")

# A single row: the database's random token, and the next free ids for inputs and puzzles.
installation = Table(
    "installation",
    metadata,
    Column("token", Text, primary_key=True),
    Column("next_input", BigInteger, nullable=False),
    Column("next_puzzle", BigInteger, nullable=False),
)

# The integers 0, 1, 2, ... The views join with this table to unpack text into rows.
numbers = Table("numbers", metadata, Column("n", Integer, primary_key=True, autoincrement=False))

# The numbers 1, 2, 3, ... up to the highest case that has had a verdict. See `db/store/numbering.py`.
case_numbers = Table("case_numbers", metadata, Column("case_no", Id, primary_key=True, autoincrement=False))

# Each combination of kind, rules and solver version under which inputs are stored.
rule_sets = Table(
    "rule_sets",
    metadata,
    Column("id", Id, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),  # of the next three
    Column("kind", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("solver", Integer, nullable=False),
    Column("labels", Text, nullable=False),  # for each cell of a fleet's text, its ship's character
)

# The ship to which each cell of a fleet's text belongs. `slot` is the cell's position there, from 0.
rule_cells = Table(
    "rule_cells",
    metadata,
    Column("rules_id", Id, ForeignKey("rule_sets.id"), primary_key=True),
    Column("slot", Integer, primary_key=True),
    Column("ship", Text, nullable=False),
)

# Each distinct file of puzzles under one rule set. It owns `cases` puzzle ids, starting at `first_id`.
inputs = Table(
    "inputs",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),  # SHA-256 of the file's bytes
    Column("rules_id", Id, ForeignKey("rule_sets.id"), nullable=False),
    Column("first_id", BigInteger, nullable=False, index=True),
    Column("cases", BigInteger, nullable=False),
    Column("cols_first", BigInteger, nullable=False),  # the number of boards headed `cols rows`
    Column("rows_first", BigInteger, nullable=False),  # and `rows cols`; square boards count in neither
    UniqueConstraint("digest", "rules_id"),
)

# The puzzles themselves. A row holds `size` puzzles with consecutive ids, packed end to end.
batches = Table(
    "batches",
    metadata,
    Column("first_id", Id, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),
    Column("rules_id", Id, ForeignKey("rule_sets.id"), nullable=False),
    Column("packed", LargeBinary, nullable=False),
)

# Each run, with its latest request and its state. See `db/store/runs.py`.
runs = Table(
    "runs",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("request", Text, nullable=False),  # JSON: the fields of `Request`, except for the rules
    Column("rules", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("census", Boolean, nullable=False),  # whether one was ever asked for
    Column("fingerprint", Text),  # of the sources when they were loaded
    Column("files_digest", Text),  # of its rows in `files`
    Column("summary", Text),  # JSON, once finished
    Column("created_at", Double, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("finished_at", Double),
    Column("revision", Integer, nullable=False),  # of the request
    Column("fresh", Boolean, nullable=False),  # whether its next plan must redo the stored results
    sqlite_autoincrement=True,
)

# Each run's list of files. A file refers to its stored input, or has the reason why it was refused.
files = Table(
    "files",
    metadata,
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("input_id", Id, ForeignKey("inputs.id"), index=True),  # null if refused
    Column("refusal", Text),
    Column("key_name", Text),
    Column("answer", Text),  # its path in the answers' folder
    Index("ix_files_name", "name", postgresql_using="hash"),  # Postgres's usual index refuses long texts
    sqlite_with_rowid=False,
)

# For the views, a copy of what `runs`, `files`, `inputs` and `rule_sets` say of each file that has puzzles.
file_spans = Table(
    "file_spans",
    metadata,
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    *(Column(name, Text, nullable=False) for name in ("run", "file", "kind")),
    *(Column(name, BigInteger, nullable=False) for name in ("rules_id", "first_id", "cases")),
    Index("ix_file_spans_run", "run", postgresql_ops={"run": "text_pattern_ops"}),
    Index("ix_file_spans_file", "file", postgresql_using="hash"),
    sqlite_with_rowid=False,
)

# Answer files that Fleetline wrote, and so may replace.
answer_files = Table(
    "answer_files",
    metadata,
    Column("path", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    sqlite_with_rowid=False,
)


def _results(name: str, *columns: Column) -> Table:  # type: ignore[type-arg]
    """Define a table that holds one job's result for each puzzle, by the puzzle's id.

    `cap` is null if the row is final, and otherwise the limit that it ran into.
    """
    return Table(
        name,
        metadata,
        Column("id", Id, primary_key=True, autoincrement=False),
        *columns,
        Column("cap", BigInteger),
    )


# Each puzzle's verdict and proof. The columns are the fields of `fleetline.model.row.Row`.
verdicts = _results(
    "verdicts",
    *(
        Column(name, SmallInteger, nullable=False)
        for name in ("outcome", "width", "height", "hits", "water", "pieces")
    ),
    Column("found", BigInteger, nullable=False),
    Column("work", BigInteger, nullable=False),
    Column("parts", SmallInteger, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("puzzle", "proof", "plan")),
)

# Each puzzle's number of solutions, exact or estimated, and its heat map.
counts = _results(
    "counts",
    Column("total", Text),  # decimal digits, since it may pass 64 bits; null for an estimate
    Column("estimate", Double),
    Column("error", Double),
    Column("heat", Text),  # JSON rows, estimated if the total is; see `WITHOUT_HEAT` for a total alone
    Column("work", BigInteger, nullable=False),
    Column("parts", SmallInteger, nullable=False),
)

# Each board's number of patterns. It is only a lower bound unless `cap` is null.
pattern_counts = _results("pattern_counts", Column("patterns", BigInteger, nullable=False))

# How many fleets are kept for each board. The fleets themselves are in `fleet_chunks`.
kept_fleets = _results(
    "kept_fleets",
    Column("kept", BigInteger, nullable=False),
    Column("cursor", Text, nullable=False),  # JSON: where the last full chunk ended
)

RESULT_TABLES = (verdicts, counts, pattern_counts, kept_fleets)

# Results that took much work, by the puzzle itself and not by its place in a file. See `db/store/costly.py`.
costly_results = Table(
    "costly_results",
    metadata,
    Column("puzzle", Text, primary_key=True),  # SHA-256 of its rule set's digest and its packed bytes
    Column("question", Text, primary_key=True),  # what was found; the jobs choose the words
    Column("cap", BigInteger),  # as in the tables of results
    Column("result", Text, nullable=False),  # JSON
)

CHUNK_FLEETS = 200

# The kept fleets as text, up to CHUNK_FLEETS in a row. `id` is the board's puzzle id.
fleet_chunks = Table(
    "fleet_chunks",
    metadata,
    Column("id", BigInteger, primary_key=True),
    Column("first_no", BigInteger, primary_key=True),  # a multiple of CHUNK_FLEETS
    Column("size", Integer, nullable=False),
    Column("fleets", Text, nullable=False),
)

# Each worker or dispatcher process. Only its lock says whether it is alive; see `db/ledger/presence.py`.
workers = Table(
    "workers",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),  # shared by the processes of one Celery worker
    Column("role", Text, nullable=False),  # pool, celery or dispatcher
    Column("pid", Integer, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("loading", Boolean),  # whether it is storing inputs that no run refers to yet
    sqlite_autoincrement=True,
)

# The tasks of all runs. `docs/tasks.md` explains their states.
ledger = Table(
    "ledger",
    metadata,
    Column("id", Id, primary_key=True),
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), nullable=False),
    Column("job", Text, nullable=False),
    Column("queue", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("first_id", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    Column("limits", Text, nullable=False),  # JSON, equal for the tasks of one job that were planned alike
    Column("payload", Text),  # JSON
    Column("board_id", BigInteger, index=True),  # for a part, the task of its split board
    Column("path", Text, nullable=False),  # a part's place in part order
    Column("result", Text),  # JSON, for a split board and its parts
    Column("attempt", Integer, nullable=False),
    Column("crashes", Integer, nullable=False),
    Column("error", Text),
    Column("worker_id", BigInteger),
    Column("lease_until", Double),
    Column("published_at", Double),
    Column("started_at", Double),
    Column("finished_at", Double),
    Column(
        "setback", Boolean, nullable=False
    ),  # whether `error` is a failure of the worker's disk or database
    Column("expected_work", BigInteger),  # of a part or a long count, for the time left
    Column("briefs", Text),  # a done task's answers, joined by commas; see `db/store/briefs.py`
    Index("ix_ledger_run_state", "run_id", "state", "id"),
    sqlite_autoincrement=True,
)


# The exact bytes of keys, saved outputs, programs' inputs and hand-ins' sources.
blobs = Table(
    "blobs",
    metadata,
    Column("digest", Text, primary_key=True),  # SHA-256 of the whole file
    Column("piece", Integer, primary_key=True),  # from 0
    Column("data", LargeBinary, nullable=False),  # zlib
)

# What is graded in each run: the sources' keys, a set of saved outputs, or a program.
submissions = Table(
    "submissions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),  # keys, outputs or program
    # `db/grading/submissions.py` explains the next three.
    Column("stage", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("fresh", Boolean, nullable=False),
    Column("holder", BigInteger),  # the dispatcher that graded it last
    Column("unchecked", Text),  # JSON, while it is entered: what its grading found that belongs to no input
    Column("token", Text, nullable=False),  # random; the same until a grading of it has been reported
    Column("plan", Text),  # JSON, while it is entered: what `resume` needs to finish its grading
    # The next six are for hand-ins; see `Details` in `db/grading/submissions.py`.
    *(Column(name, Text) for name in ("lms_id", "expected", "source", "language", "main", "note")),
    Column("last_score", Text),  # JSON: the score that `grade` last reported, which may be null
    UniqueConstraint("run_id", "kind", "name"),
)

# One submission's answer to one file. It is tied to the file by name and input, which outlast a reload.
entries = Table(
    "entries",
    metadata,
    Column("submission_id", Id, ForeignKey("submissions.id", ondelete="CASCADE"), primary_key=True),
    Column("file", Text, primary_key=True),
    Column("input_id", BigInteger, nullable=False),  # 0 if the input was refused
    Column("identity", Text),  # of its judgement
    Column("blob", Text),  # the digest in `blobs` of the output, or of a program's input
    Column("verdict", Text),  # a grade; set, with `message`, only if there is nothing to judge
    Column("message", Text),
    Column(
        "reused", Boolean, nullable=False
    ),  # whether its judgement was stored before the last command began
    Column("member", Text),  # the name of the key or the saved output
    sqlite_with_rowid=False,
)

# The judgement for each identity, which all entries with that identity share. `verdict` holds the grade.
judgements = Table(
    "judgements",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("verdict", Text, nullable=False),
    Column("message", Text, nullable=False),
    Column("wrong", BigInteger, nullable=False),  # the number of wrong cases
    Column("final", Boolean, nullable=False),  # false if anything went unchecked: it is then not reused
    Column("cpu_seconds", Double),
    Column("peak_bytes", BigInteger),
    Column("hint", Text),  # the likely cause of a program's failure
    Column("names_case", Boolean, nullable=False),  # whether `message` is that of one of its findings
    Column("line", BigInteger),  # of the output, where the fault in `message` lies
    sqlite_with_rowid=False,
)

# Each wrong case of a judgement. `verdict` holds the case's grade.
findings = Table(
    "findings",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("case_no", BigInteger, primary_key=True),
    Column("verdict", Text, nullable=False),
    Column("message", Text, nullable=False),
    Column("line", BigInteger),
    sqlite_with_rowid=False,
)

# The small failing input for a judgement, for feedback. The last five are null if none was found.
small_cases = Table(
    "small_cases",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("progress", Text),  # JSON while it is being shrunk, and null afterwards
    Column("input", LargeBinary),
    Column("answer", Text),
    Column("output", LargeBinary),
    Column("verdict", Text),
    Column("message", Text),
)

# Each run's groups of files with their points, and the group of each file that has one.
point_groups = Table(
    "point_groups",
    metadata,
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("pattern", Text, nullable=False),
    Column("hundredths", BigInteger, nullable=False),  # of a point
    Column("all_or_nothing", Boolean, nullable=False),
)
group_files = Table(
    "group_files",
    metadata,
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    Column("file", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    sqlite_with_rowid=False,
)
