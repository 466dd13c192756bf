CREATE TABLE public.answer_files (
    path text NOT NULL,
    digest text NOT NULL
);
CREATE TABLE public.batches (
    first_id bigint NOT NULL,
    size integer NOT NULL,
    rules_id bigint NOT NULL,
    packed bytea NOT NULL
);
ALTER TABLE ONLY public.batches ALTER COLUMN packed SET STORAGE EXTERNAL;
CREATE TABLE public.blobs (
    digest text NOT NULL,
    piece integer NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.case_numbers (
    case_no bigint NOT NULL
);
CREATE TABLE public.costly_results (
    puzzle text NOT NULL,
    question text NOT NULL,
    cap bigint,
    result text NOT NULL
);
CREATE TABLE public.counts (
    id bigint NOT NULL,
    total text,
    estimate double precision,
    error double precision,
    heat text,
    work bigint NOT NULL,
    parts smallint NOT NULL,
    cap bigint
);
CREATE TABLE public.entries (
    submission_id bigint NOT NULL,
    file text NOT NULL,
    input_id bigint NOT NULL,
    identity text,
    blob text,
    verdict text,
    message text,
    reused boolean DEFAULT false NOT NULL,
    member text
);
CREATE TABLE public.file_spans (
    run_id bigint NOT NULL,
    "position" integer NOT NULL,
    run text NOT NULL,
    file text NOT NULL,
    kind text NOT NULL,
    rules_id bigint NOT NULL,
    first_id bigint NOT NULL,
    cases bigint NOT NULL
);
CREATE TABLE public.files (
    run_id bigint NOT NULL,
    "position" integer NOT NULL,
    name text NOT NULL,
    input_id bigint,
    refusal text,
    key_name text,
    answer text
);
CREATE TABLE public.findings (
    identity text NOT NULL,
    case_no bigint NOT NULL,
    verdict text NOT NULL,
    message text NOT NULL,
    line bigint
);
CREATE TABLE public.fleet_chunks (
    id bigint NOT NULL,
    first_no bigint NOT NULL,
    size integer NOT NULL,
    fleets text NOT NULL
);
CREATE TABLE public.numbers (
    n integer NOT NULL
);
CREATE TABLE public.rule_sets (
    id bigint NOT NULL,
    digest text NOT NULL,
    kind text NOT NULL,
    rules text NOT NULL,
    solver integer NOT NULL,
    labels text NOT NULL
);
CREATE TABLE public.verdicts (
    id bigint NOT NULL,
    outcome smallint NOT NULL,
    width smallint NOT NULL,
    height smallint NOT NULL,
    hits smallint NOT NULL,
    water smallint NOT NULL,
    pieces smallint NOT NULL,
    found bigint NOT NULL,
    work bigint NOT NULL,
    parts smallint NOT NULL,
    puzzle text NOT NULL,
    proof text NOT NULL,
    plan text NOT NULL,
    cap bigint
);
CREATE VIEW public.packed_fleets AS
 SELECT f.run,
    f.file,
    x.case_no,
    u.fleet_no,
    u.role,
    f.rules_id,
    u.labels,
    v.width,
    v.height,
    u.cells,
    u.shot
   FROM (((public.file_spans f
     JOIN public.verdicts v ON (((v.id >= f.first_id) AND (v.id < (f.first_id + f.cases)) AND ((0 * (v.id - f.cases)) = 0))))
     LEFT JOIN public.case_numbers x ON (((x.case_no = ((v.id - f.first_id) + 1)) AND (v.id = ((f.first_id + x.case_no) - 1)))))
     CROSS JOIN LATERAL ( SELECT (n.n + 1) AS fleet_no,
            'proof'::text AS role,
            s.labels,
            substr(v.proof, (((n.n * 2) * length(s.labels)) + 1), (2 * length(s.labels))) AS cells,
            NULLIF(substr(v.plan, ((2 * n.n) + 1), 2), ''::text) AS shot
           FROM public.rule_sets s,
            public.numbers n
          WHERE ((s.id = f.rules_id) AND (s.kind = 'ships'::text) AND (n.n >= 0) AND (n.n < v.found))
        UNION ALL
         SELECT ((k.first_no + n.n) + 1),
            'census'::text,
            s.labels,
            substr(k.fleets, (((n.n * 2) * length(s.labels)) + 1), (2 * length(s.labels))) AS substr,
            NULL::text
           FROM public.rule_sets s,
            public.fleet_chunks k,
            LATERAL ( SELECT numbers.n
                   FROM public.numbers
                  WHERE ((numbers.n >= 0) AND (numbers.n < k.size))
                 OFFSET 0) n
          WHERE ((s.id = f.rules_id) AND (k.id = v.id) AND ((0 * k.size) = 0))) u);
CREATE TABLE public.rule_cells (
    rules_id bigint NOT NULL,
    slot integer NOT NULL,
    ship text NOT NULL
);
CREATE VIEW public.fleet_cells AS
 SELECT p.run,
    p.file,
    p.case_no,
    p.fleet_no,
    p.role,
    c.ship,
    substr(p.labels, (c.slot + 1), 1) AS label,
    (ascii(substr(p.cells, ((2 * c.slot) + 1), 1)) - 64) AS row_no,
    (ascii(substr(p.cells, ((2 * c.slot) + 2), 1)) - 96) AS col_no
   FROM (public.packed_fleets p
     JOIN public.rule_cells c ON ((c.rules_id = p.rules_id)));
CREATE TABLE public.fleetline_version (
    version_num character varying(32) NOT NULL
);
CREATE VIEW public.fleets AS
 SELECT p.run,
    p.file,
    p.case_no,
    p.fleet_no,
    p.role,
    ( SELECT string_agg(
                CASE
                    WHEN ((n.n % (p.width + 1)) = p.width) THEN '/'::text
                    ELSE substr(('.'::text || p.labels), ((strpos(p.cells, (chr((65 + (n.n / (p.width + 1)))) || chr((97 + (n.n % (p.width + 1)))))) + 3) / 2), 1)
                END, ''::text ORDER BY n.n) AS string_agg
           FROM public.numbers n
          WHERE (n.n < (((p.width + 1) * p.height) - 1))) AS picture,
    (ascii(substr(p.shot, 1, 1)) - 64) AS shot_row,
    (ascii(substr(p.shot, 2, 1)) - 96) AS shot_col
   FROM public.packed_fleets p;
CREATE TABLE public.judgements (
    identity text NOT NULL,
    verdict text NOT NULL,
    message text NOT NULL,
    wrong bigint NOT NULL,
    final boolean NOT NULL,
    cpu_seconds double precision,
    peak_bytes bigint,
    hint text,
    names_case boolean DEFAULT false NOT NULL,
    line bigint
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    name text NOT NULL,
    request text NOT NULL,
    rules text NOT NULL,
    state text NOT NULL,
    census boolean NOT NULL,
    fingerprint text,
    files_digest text,
    summary text,
    created_at double precision NOT NULL,
    started_at double precision NOT NULL,
    finished_at double precision,
    revision integer DEFAULT 1 NOT NULL,
    fresh boolean DEFAULT false NOT NULL
);
CREATE TABLE public.submissions (
    id bigint NOT NULL,
    run_id bigint NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    stage text NOT NULL,
    version integer NOT NULL,
    fresh boolean NOT NULL,
    holder bigint,
    unchecked text,
    token text DEFAULT ''::text NOT NULL,
    plan text,
    lms_id text,
    expected text,
    source text,
    language text,
    main text,
    note text,
    last_score text
);
CREATE VIEW public.grades AS
 SELECT r.name AS run,
    s.name AS submission,
    s.kind AS submission_kind,
    f.name AS file,
    COALESCE(e.verdict, j.verdict) AS verdict,
    COALESCE(e.message, j.message) AS message,
    j.wrong AS wrong_cases,
    j.cpu_seconds,
    j.peak_bytes
   FROM ((((public.runs r
     JOIN public.submissions s ON ((s.run_id = r.id)))
     JOIN public.files f ON ((f.run_id = r.id)))
     LEFT JOIN public.entries e ON (((e.submission_id = s.id) AND (e.file = f.name) AND (e.input_id = COALESCE(f.input_id, (0)::bigint)))))
     LEFT JOIN public.judgements j ON ((j.identity = e.identity)));
CREATE TABLE public.group_files (
    run_id bigint NOT NULL,
    file text NOT NULL,
    "position" integer NOT NULL
);
CREATE TABLE public.point_groups (
    run_id bigint NOT NULL,
    "position" integer NOT NULL,
    pattern text NOT NULL,
    hundredths bigint NOT NULL,
    all_or_nothing boolean NOT NULL
);
CREATE VIEW public.group_scores AS
 SELECT r.name AS run,
    s.name AS submission,
    s.kind AS submission_kind,
    s.lms_id AS id,
    (g."position" + 1) AS group_no,
    g.pattern,
    count(*) AS files,
    sum(
        CASE
            WHEN (COALESCE(e.verdict, j.verdict, 'UNCHECKED'::text) = 'AC'::text) THEN 1
            ELSE 0
        END) AS accepted,
    ((
        CASE
            WHEN (sum(
            CASE
                WHEN (COALESCE(e.verdict, j.verdict, 'UNCHECKED'::text) = 'UNCHECKED'::text) THEN 1
                ELSE 0
            END) > 0) THEN NULL::bigint
            WHEN (g.all_or_nothing AND (sum(
            CASE
                WHEN (COALESCE(e.verdict, j.verdict, 'UNCHECKED'::text) = 'AC'::text) THEN 1
                ELSE 0
            END) < count(*))) THEN (0)::bigint
            ELSE ((((2 * COALESCE(g.hundredths, (
            CASE
                WHEN (EXISTS ( SELECT 1
                   FROM public.point_groups a
                  WHERE (a.run_id = r.id))) THEN 0
                ELSE 10000
            END)::bigint)) * sum(
            CASE
                WHEN (COALESCE(e.verdict, j.verdict, 'UNCHECKED'::text) = 'AC'::text) THEN 1
                ELSE 0
            END)) + count(*)) / (2 * count(*)))
        END)::double precision / (100)::double precision) AS score,
    ((COALESCE(g.hundredths, (
        CASE
            WHEN (EXISTS ( SELECT 1
               FROM public.point_groups a
              WHERE (a.run_id = r.id))) THEN 0
            ELSE 10000
        END)::bigint))::double precision / (100)::double precision) AS max_score
   FROM ((((((public.runs r
     JOIN public.submissions s ON ((s.run_id = r.id)))
     JOIN public.files f ON ((f.run_id = r.id)))
     LEFT JOIN public.entries e ON (((e.submission_id = s.id) AND (e.file = f.name) AND (e.input_id = COALESCE(f.input_id, (0)::bigint)))))
     LEFT JOIN public.judgements j ON ((j.identity = e.identity)))
     LEFT JOIN public.group_files m ON (((m.run_id = r.id) AND (m.file = f.name))))
     LEFT JOIN public.point_groups g ON (((g.run_id = r.id) AND (g."position" = m."position"))))
  GROUP BY r.id, r.name, s.name, s.kind, s.lms_id, g."position", g.pattern, g.hundredths, g.all_or_nothing;
CREATE TABLE public.inputs (
    id bigint NOT NULL,
    digest text NOT NULL,
    rules_id bigint NOT NULL,
    first_id bigint NOT NULL,
    cases bigint NOT NULL,
    cols_first bigint NOT NULL,
    rows_first bigint NOT NULL
);
CREATE TABLE public.installation (
    token text NOT NULL,
    next_input bigint NOT NULL,
    next_puzzle bigint NOT NULL
);
CREATE TABLE public.kept_fleets (
    id bigint NOT NULL,
    kept bigint NOT NULL,
    cursor text NOT NULL,
    cap bigint
);
CREATE TABLE public.ledger (
    id bigint NOT NULL,
    run_id bigint NOT NULL,
    job text NOT NULL,
    queue text NOT NULL,
    state text NOT NULL,
    first_id bigint NOT NULL,
    size integer NOT NULL,
    limits text NOT NULL,
    payload text,
    board_id bigint,
    path text NOT NULL,
    result text,
    attempt integer NOT NULL,
    crashes integer NOT NULL,
    error text,
    worker_id bigint,
    lease_until double precision,
    published_at double precision,
    started_at double precision,
    finished_at double precision,
    setback boolean DEFAULT false NOT NULL,
    expected_work bigint,
    briefs text
);
ALTER TABLE ONLY public.ledger ALTER COLUMN briefs SET STORAGE EXTERNAL;
CREATE SEQUENCE public.ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ledger_id_seq OWNED BY public.ledger.id;
CREATE TABLE public.pattern_counts (
    id bigint NOT NULL,
    patterns bigint NOT NULL,
    cap bigint
);
CREATE VIEW public.results AS
 SELECT f.run,
    f.file,
    x.case_no,
    f.kind,
        CASE
            WHEN (f.cases > 0) THEN
            CASE v.outcome
                WHEN 0 THEN 'yes'::text
                WHEN 1 THEN 'yes'::text
                WHEN 2 THEN 'no'::text
                WHEN 3 THEN 'no'::text
                WHEN 4 THEN 'solved'::text
                WHEN 5 THEN 'solved'::text
                WHEN 6 THEN 'solved'::text
                WHEN 7 THEN 'solved'::text
                WHEN 8 THEN 'unsolvable'::text
                WHEN 9 THEN 'unsolvable'::text
                WHEN 10 THEN 'undecided'::text
                WHEN 11 THEN 'failed'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END AS verdict,
        CASE
            WHEN (f.cases > 0) THEN
            CASE v.outcome
                WHEN 0 THEN 'unique'::text
                WHEN 1 THEN 'winnable'::text
                WHEN 2 THEN 'ambiguous'::text
                WHEN 3 THEN 'impossible'::text
                WHEN 4 THEN 'unique'::text
                WHEN 5 THEN 'several'::text
                WHEN 6 THEN 'several'::text
                WHEN 7 THEN 'uncounted'::text
                WHEN 8 THEN 'area'::text
                WHEN 9 THEN 'misfit'::text
                WHEN 10 THEN 'capped'::text
                WHEN 11 THEN 'crashed'::text
                ELSE NULL::text
            END
            ELSE NULL::text
        END AS reason,
        CASE
            WHEN (f.cases > 0) THEN v.width
            ELSE NULL::smallint
        END AS width,
        CASE
            WHEN (f.cases > 0) THEN v.height
            ELSE NULL::smallint
        END AS height,
        CASE
            WHEN (f.cases > 0) THEN v.hits
            ELSE NULL::smallint
        END AS hits,
        CASE
            WHEN (f.cases > 0) THEN v.water
            ELSE NULL::smallint
        END AS water,
        CASE
            WHEN (f.cases > 0) THEN v.pieces
            ELSE NULL::smallint
        END AS pieces,
        CASE
            WHEN (f.cases > 0) THEN v.puzzle
            ELSE NULL::text
        END AS puzzle,
        CASE
            WHEN (f.cases > 0) THEN
            CASE
                WHEN ((f.kind = 'jigsaw'::text) AND (v.proof <> ''::text)) THEN v.proof
                ELSE NULL::text
            END
            ELSE NULL::text
        END AS solution,
        CASE
            WHEN (f.cases > 0) THEN
            CASE
                WHEN (f.kind = 'jigsaw'::text) THEN COALESCE(( SELECT (c.total)::numeric AS total
                   FROM public.counts c
                  WHERE (c.id = v.id)), (
                CASE
                    WHEN (v.outcome = ANY (ARRAY[4, 5, 8, 9])) THEN v.found
                    ELSE NULL::bigint
                END)::numeric)
                ELSE NULL::numeric
            END
            ELSE NULL::numeric
        END AS solution_count,
        CASE
            WHEN (f.cases > 0) THEN COALESCE(( SELECT p.patterns
               FROM public.pattern_counts p
              WHERE ((p.id = v.id) AND (p.cap IS NULL))),
            CASE
                WHEN (v.outcome = ANY (ARRAY[0, 1, 3])) THEN v.found
                ELSE NULL::bigint
            END)
            ELSE NULL::bigint
        END AS pattern_count,
        CASE
            WHEN (f.cases > 0) THEN COALESCE(( SELECT p.patterns
               FROM public.pattern_counts p
              WHERE ((p.id = v.id) AND (p.patterns > v.found))),
            CASE
                WHEN (f.kind = 'ships'::text) THEN v.found
                ELSE NULL::bigint
            END)
            ELSE NULL::bigint
        END AS patterns_at_least,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT (c.total)::numeric AS total
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::numeric
        END AS fleet_count,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT (c.total)::double precision AS total
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::double precision
        END AS fleet_count_real,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT
                    CASE
                        WHEN (c.total IS NOT NULL) THEN c.heat
                        ELSE NULL::text
                    END AS "case"
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::text
        END AS heat,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT c.estimate
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::double precision
        END AS estimate,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT c.error
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::double precision
        END AS estimate_error,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT
                    CASE
                        WHEN (c.total IS NULL) THEN c.heat
                        ELSE NULL::text
                    END AS "case"
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::text
        END AS estimate_heat,
        CASE
            WHEN (f.cases > 0) THEN v.work
            ELSE NULL::bigint
        END AS work,
        CASE
            WHEN (f.cases > 0) THEN ( SELECT c.work
               FROM public.counts c
              WHERE (c.id = v.id))
            ELSE NULL::bigint
        END AS census_work,
        CASE
            WHEN (f.cases > 0) THEN COALESCE(( SELECT NULLIF(c.parts, 0) AS "nullif"
               FROM public.counts c
              WHERE (c.id = v.id)), v.parts)
            ELSE NULL::smallint
        END AS parts,
        CASE
            WHEN (f.cases > 0) THEN
            CASE
                WHEN (f.kind = 'ships'::text) THEN ((100 * (v.hits + v.water)) / (v.width * v.height))
                ELSE NULL::integer
            END
            ELSE NULL::integer
        END AS uncovered
   FROM ((public.file_spans f
     JOIN public.verdicts v ON (((v.id >= f.first_id) AND (v.id < (f.first_id + f.cases)) AND ((0 * (v.id - f.cases)) = 0))))
     LEFT JOIN public.case_numbers x ON (((x.case_no = ((v.id - f.first_id) + 1)) AND (v.id = ((f.first_id + x.case_no) - 1)))));
CREATE SEQUENCE public.rule_sets_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rule_sets_id_seq OWNED BY public.rule_sets.id;
CREATE VIEW public.run_files AS
 SELECT r.name AS run,
    f.name AS file,
    (f."position" + 1) AS file_no,
    s.kind,
    i.cases,
    i.digest AS sha256,
    f.key_name AS key_file,
    f.refusal
   FROM (((public.runs r
     JOIN public.files f ON ((f.run_id = r.id)))
     LEFT JOIN public.inputs i ON ((i.id = f.input_id)))
     LEFT JOIN public.rule_sets s ON ((s.id = i.rules_id)));
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE VIEW public.scores AS
 SELECT group_scores.run,
    group_scores.submission,
    group_scores.submission_kind,
    group_scores.id,
        CASE
            WHEN (count(group_scores.score) = count(*)) THEN (sum(round((group_scores.score * (100)::double precision))) / (100)::double precision)
            ELSE NULL::double precision
        END AS score,
    (sum(round((group_scores.max_score * (100)::double precision))) / (100)::double precision) AS max_score,
    (sum(group_scores.files))::bigint AS files,
    (sum(group_scores.accepted))::bigint AS accepted
   FROM public.group_scores
  GROUP BY group_scores.run, group_scores.submission, group_scores.submission_kind, group_scores.id;
CREATE TABLE public.small_cases (
    identity text NOT NULL,
    progress text,
    input bytea,
    answer text,
    output bytea,
    verdict text,
    message text
);
CREATE SEQUENCE public.submissions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.submissions_id_seq OWNED BY public.submissions.id;
CREATE TABLE public.workers (
    id bigint NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    pid integer NOT NULL,
    started_at double precision NOT NULL,
    loading boolean
);
CREATE VIEW public.tasks AS
 SELECT r.name AS run,
    t.id AS task_id,
    t.job,
    t.state,
    t.size,
    t.board_id AS part_of,
    t.attempt AS attempts,
    t.crashes,
    t.error,
    w.name AS worker,
    t.started_at,
    t.finished_at,
    (t.finished_at - t.started_at) AS seconds
   FROM ((public.runs r
     JOIN public.ledger t ON ((t.run_id = r.id)))
     LEFT JOIN public.workers w ON ((w.id = t.worker_id)));
CREATE SEQUENCE public.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.workers_id_seq OWNED BY public.workers.id;
CREATE VIEW public.wrong_cases AS
 SELECT r.name AS run,
    s.name AS submission,
    s.kind AS submission_kind,
    f.name AS file,
    w.case_no,
    w.verdict,
    w.message,
    e.member AS output_file,
    w.line AS line_no
   FROM ((((public.runs r
     JOIN public.submissions s ON ((s.run_id = r.id)))
     JOIN public.files f ON ((f.run_id = r.id)))
     LEFT JOIN public.entries e ON (((e.submission_id = s.id) AND (e.file = f.name) AND (e.input_id = COALESCE(f.input_id, (0)::bigint)))))
     LEFT JOIN public.findings w ON ((w.identity = e.identity)))
  WHERE (COALESCE(w.case_no, (0)::bigint) > 0);
ALTER TABLE ONLY public.ledger ALTER COLUMN id SET DEFAULT nextval('public.ledger_id_seq'::regclass);
ALTER TABLE ONLY public.rule_sets ALTER COLUMN id SET DEFAULT nextval('public.rule_sets_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
ALTER TABLE ONLY public.submissions ALTER COLUMN id SET DEFAULT nextval('public.submissions_id_seq'::regclass);
ALTER TABLE ONLY public.workers ALTER COLUMN id SET DEFAULT nextval('public.workers_id_seq'::regclass);
INSERT INTO public.answer_files VALUES
	('/data/answers/finished/blank.ans', '8fa8377857ff23cd22cb65c43a907c2949570db0b6385f7fb3c85f5aa14d3c41'),
	('/data/answers/finished/jigsaw.ans', '118b9ace6651ef492a508ed6feb007925a9e06d2f896ab2d39c9e44df685486d'),
	('/data/answers/finished/ships.ans', 'ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858'),
	('/data/class.xml', 'd475522acc2d882d4b3022004662709daaa2b50464459efdf446d662ef37bf2e'),
	('/data/class.csv', '9ed6646cc3ca52fb1a08538748830e79ae716119853427f72abb36dc7591abc2'),
	('/data/class-feedback/student-3/feedback.txt', 'fb164d0c1cf4096c39cdd12f878e4a17a16be0fabe23f34bb10f60e2ceae9a98'),
	('/data/class-feedback/student-4/feedback.txt', '63245fe06e65109943ba074dc2d943021af9df9fcbddedbee988177c2d02b1ae'),
	('/data/class-feedback/student-1/feedback.txt', 'b8d0397b47656fbc11aed457be7eceaae2e7f88813b48c0427aa2cfa5775068b'),
	('/data/class-feedback/student-2/case.in', 'f5d6ac0f5379238ce14238aafdce875508faca967f4c94c5a2462e19351cfb62'),
	('/data/class-feedback/student-2/case.ans', 'dfc2b9d4224ed32a3649a557f17c3a4a74c6107d985f31c9874a3beaa6b25fa5'),
	('/data/class-feedback/student-2/feedback.txt', '4119b5147021bacf48fa301449485f42cb33b0a9ccacdab541ae66c47d679085');
INSERT INTO public.batches VALUES
	(1, 4, 1, '\x030101010404f77f0101010203037f00040488fe0302020702020703023e030302350303fe00040257'),
	(5, 8, 2, '\x0707000000000000000000000000000000000000000000000000000000000f02000000000000000006073600010034000000150028000f00200032000d001e0001003c000100050900001f00150000001300000000001a000e0010000d0000001b00000004000b0000001b000c03e6050108b300000305000009060806001000270000003600000014000000360000003e0001003a0000002f00000006073600010034000000150028000f00200032000d001e0001003c00010006070f0020001e00200013002c003c0001002a0005000b0000001b002000'),
	(13, 1, 2, '\x0c0c000080000400000000001000000100000000020000000004200000000000800000000800020000000002000000002000'),
	(14, 1, 2, '\x0606000000000000000000000000000000000000000000000000'),
	(15, 5, 2, '\x0c047800830fa601590eef0f1000a10c1e0007062000410000007100210000005000010000000c00040039000805130040006d00000088006700560001000800c00008065e00a1002a00d1003700c00065009a004700880077008800040b00000800000002000000080000000c000000010000000100000003000000000000000b000000000000000c00'),
	(20, 4, 2, '\x060800000d0030000d002000050000000d001c002300000000003000010000002b000a04ec0013014202b101a10200018e0020010a0431000801b701080012022400f80107020607080023000000020029001600180020001100020010000c0008000100'),
	(24, 8, 2, '\x0606210006002800000001002a0012000100360001000000200007070000070000005b001000090004002200000000002000400000004f000707740001006900100028005100640019002200110011006000010072000707200047004000040000003900000050001000090004006b0040000300070702007d001600410062000c0051000e006c0012007f00000040001f000707660019004e0031004f0030006e0011006b0014007c00030040003f000707780004002a000100600002004c0010003a004400150000003000010007072b0040002600100030000200260040007e0000005f00000042000000'),
	(32, 7, 1, '\x020204ff0204ff010101010201040f0403ff0f0204010f0403ff0f0102020f020304ff030204fc010303ff01'),
	(39, 1, 2, '\x0706000000000000000000000000000000000000000000000000'),
	(40, 4, 1, '\x030101010404f77f0101010203037f00040488fe0302020702020703023e030302350303fe00040257'),
	(44, 6, 2, '\x06073600010034000000150028000f00200032000d001e0001003c000100050900001f00150000001300000000001a000e0010000d0000001b00000004000b0000001b000c03e6050108b300000305000009060806001000270000003600000014000000360000003e0001003a0000002f00000006073600010034000000150028000f00200032000d001e0001003c00010006070f0020001e00200013002c003c0001002a0005000b0000001b002000'),
	(50, 5, 2, '\x0c047800830fa601590eef0f1000a10c1e0007062000410000007100210000005000010000000c00040039000805130040006d00000088006700560001000800c00008065e00a1002a00d1003700c00065009a004700880077008800040b00000800000002000000080000000c000000010000000100000003000000000000000b000000000000000c00');
INSERT INTO public.blobs VALUES
	('118b9ace6651ef492a508ed6feb007925a9e06d2f896ab2d39c9e44df685486d', 0, '\x181933323232e43202023861ccc5656868680425e0325c7ef90ac5f939a52599f9790a05f9c5c5994939a95cd845010f401672'),
	('ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858', 0, '\x1819734fcc4d555036e4aa4c2dd6e3e27207f38c5078c65c79f9702913648e298a3a33280f006283146a'),
	('2b6017f8aaeb27c9b2787ddeedbaa79177e3bbc8527a0bd20a4f52d0958a174b', 0, '\x1819f3cb5728cecf292dc9cccf5328c82f2ece4cca49e5e23234343482124646465c406cc4c5e58755295651006fd11b0f'),
	('230eca3ea7ad8331bef48fbd158206d20cbe518bdfe1b55fd0b5c8c9ca358fa9', 0, '\x1819734fcc4d555036e4aa4c2dd6e3e27207f38c5078c6283c13aebc7cb842531429338814006ade146a'),
	('0c73055559232464d36ad18e9df71a3d06f589c21e9bdf3722151d17293397ee', 0, '\x1819335730e7d2830092692e43530523982ea8217a187c2e0305032e0063531085'),
	('1f422819bd1a36ad0fd660a58071f859ebcf11982d046d4d776d33c4dd544fcd', 0, '\x1819454dc111c03008fa3385238064ffd94a622e7dc809021a2a4158b520891bc22f849e6bc3e5adce90c74f52187821a3abe342aafecdd1e23d793865b1a47b7f0b716eb739d27af9b1101fc29817bb'),
	('43bf08b3ff37a32c1ab296536c33ee1c932bf3f5391ea32210e06ab52b93620c', 0, '\x18199d8fcb0dc3300c43ef9cc21308498ba6e954bc6afc3ecae802156027b2f8d3b5de727775ab6a3e5c6eaba93233330e84560647a7d7fac82981ae060c59e5e225907907bf855130dc99ea7cace7388e145e9b1c57170cf452fc5bbad61d3d3a50db634b4ed69ad92f1dfe90e938c904f99fd5c21a85bdc9e4cb0272c49be88e7a2c123796043dd6a12f50e8682b'),
	('8efe63e6b32ac76bf57e938ef85cb0b8d093df3da37da6d4a17a255ae3c164cc', 0, '\x1819258ccb0d00300842ef4ce104a4a7762cae8edf57ab09443eeedaeac46e19803a66957e2784369e1175ea282f6e2c6293c421acc1c07f3e379fa64079d5d2057e711c3b'),
	('99766cfe86f73cda1a54ae8531be90b29b1af524f033346cd9c4e12b2fc45f83', 0, '\x18191d8cb10d00300cc276aee80551b79ec5caf9c599500cce3b4f9e4c1265266e7ad370efddc2197a88d2819b7ac8deb98aa89141bd213cc19deeaa5562ce4ef75c7d582523c1'),
	('af89bd5924cae52d724bece62cc0886046d0a7e58f81f64fe4929458ddc930db', 0, '\x1819258cbb0d003108437b4f9109503ac64aebf1efd98740067fd8b37a7e29d0e3791aeeb1151a468340cb7fa96e786dc3d810992c35057b37c4fbe8218a8913bee7ea0309b42cdd'),
	('70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9', 0, '\x1819258cc10d00300802ff4cd109487f8ec5d7f17b5a4c4445a853b2d340694fc9b1cd3e2d867bf4e8cbd6972d15e6de6b786a62be9971778cc303fec086110eeb9eab071c4d2458'),
	('c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', 0, '\x181933e2325230e13204020881ca33e00200507804cf'),
	('f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', 0, '\x181933e4325430e432e43202d2265c8640c065a2600c62a060032e0079fe05db'),
	('36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', 0, '\x18194d4ac90900300cfa3b852318ebfeb33529048a0778186161111e5475fa05d3dd0c8dc3ccfa2e6352cf81b4957001ebee0bf7'),
	('dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', 0, '\x181933e4325630e63234348463032e001edf02dd'),
	('5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258', 0, '\x1819ab56caca4c2f4e2cd72ba854b252502a28cacc2bd18851f2cb5728cecf292dc9cccf5328c82f2ece4cca498d518ac953aa0500adad116d'),
	('8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad', 0, '\x78017553cb8ea33010fc9516275bc322458af6802687fd81f90188466c6812cf3a36b28d4894cdbf6fb76d1266464b2ea41fd5d555f4adf85047dfcdd5782d6a28daf8fb054e1d4f01bcd55350d65429dc9ad6a8f3681d65ae9effb5a6c70106a5b5383ad597302a3ca097756b801e3580b12107738ce30ec3e40c700bd76834b15dc26e079b9f80da23bc59830965b00e821d4119709d39a2d82ef88cc5598d43f84f9a4b0ea8b5871ddc04c3bc80b373997a5ee060b5ac23834c3d02c60a4a31688a373f36fb7be2c390fc0c2a306a47cb9fbb8be029125e610b9de9e3ccb83c21c43d992797306424243fa3910e11909bc5305161bd7b2a0b7f53d3a27053131fb9d621717a68cb086940163be9c996cdd6f5be24967e46c71ba8804e90a3950fbd3295c3ae17b2f2a35641485942b3a7a693d2486a4d263031658230780922823d8824ad08925ba246b4f5fbd39ad8bf667d42fed04a789f551f4ecce50b7009ab314fc5c82066deac92d1b8d5ac042d33112693d855dd38a2e94523ae255c646ca33742649e68a633ba2ea0e011297b29e1dcb93fdfd2923fde98a1efb62d366db1cfa6523c9abe5878bb2fc6ad97cf0e2c84e8c8c89ea2fab0ca08beb8f4e6838bd7d130dd7d66f494742bf30a9f4299075fd2eaeebe0d7cb38f1b87d17aaf7e6b6c0b6a1e1d1b91183d49e57e4905c5fd1ffa0755af'),
	('297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4', 0, '\x1819248d410ac3301003bf227c8a21f801857ea2d7a687052f8d8bbb36de0d21c9e7eba4e82489910ef7496fa535d4cddde0a64b0fa6a8b09951977dcfac23482294b63325831461cca42068c98ba522e18f4e3249fad6d20cbae9e9d6d2e235a02b37c51dc9b80dbd0c6a314968fd6cf0416b4e36783fe2f9ead08fed314c611884a1f05582bf144a0fd043ec0481e2d6b43a2411b56cc79fda0dcab6907fefbd2f2fce07829bec5c60aa112e9ae9597487193321439d5512cc5584647923dded1fade98efce6ca00f3c32fc5b5d35f9c014ed483f9877b60cee066fa495aee1f8e3646e245a3ba0864097bf1c21025677f0d84ca20c7d48aa042e4b66abc8b67fdce9b6a784da91600c5158814');
INSERT INTO public.case_numbers VALUES
	(1),
	(2),
	(3),
	(4),
	(5),
	(6);
INSERT INTO public.costly_results VALUES
	('f0cd151cec804724d98327a2fcd236fe533756b2e1a65b23d729217394476892', 'count', NULL, '["7175380456",null,null,"[[2466851158,3674772387,3804894930,3823184090,3804894930,3674772387,2466851158],[3674772387,4883899872,4674296026,4535140504,4674296026,4883899872,3674772387],[3804894930,4674296026,4538837560,4538915850,4538837560,4674296026,3804894930],[3823184090,4535140504,4538915850,4531629888,4538915850,4535140504,3823184090],[3804894930,4674296026,4538837560,4538915850,4538837560,4674296026,3804894930],[3674772387,4883899872,4674296026,4535140504,4674296026,4883899872,3674772387],[2466851158,3674772387,3804894930,3823184090,3804894930,3674772387,2466851158]]",20121739,0]'),
	('d7872766e259d803741875e62be259c3b5554127027565b4c22a9a08c22a96d9', 'count', 1000, '[null,1472910940956.876,12081036298.556414,"[[91974508300.33496,289612026792.411,504320227319.2379,293439055050.38696,127065782802.15,78167199782.74199,52447647253.326004,0.0,76199943775.04398,78161667248.72101,80244012015.30002,47965896145.086],[183931119179.63696,698131151489.9552,1472910940956.867,660008325913.3889,215334983572.77594,169471570586.4659,138122321679.228,150878460072.84903,248308144411.03204,197360456416.60794,154494566204.74197,86125496318.60999],[122632351820.78696,381259762516.76105,697392211857.1348,315414180871.22705,0.0,115523668531.88701,194289687415.74902,352356328073.9129,644249116995.9838,368492836984.257,199059117700.9679,90686912214.74998],[64494779158.377,148346611124.77206,277084889638.209,191216515364.48703,112701265284.22197,202026552861.2849,262865419530.8489,635148875373.5581,1472910940956.8674,641504970641.1656,246832327341.378,105402796937.12701],[45395463786.73501,0.0,144697201350.68402,165015568071.999,189581429576.211,266544465743.93103,228697658098.37994,355949117695.4759,636436380300.285,343968922874.31903,131533291705.66203,64798395212.27699],[76519986724.995,108948469073.385,166653062331.27295,214833671237.89798,357375154365.30896,639607512664.3499,353261808408.843,224398199229.0541,260504713871.94907,147945289034.99103,0.0,43987447171.101006],[90973862475.48297,180787682282.24097,206097386708.21698,282582019780.39795,662355325267.716,1472910940956.8665,601995697264.6469,215502014356.07104,205071898057.254,152072929500.474,106968994807.51802,82026780526.50299],[140306277293.322,264674794074.327,194749105016.439,143819848336.16998,354807894312.9869,641960505730.575,280542117517.899,0.0,114757141422.52194,195048963281.028,151525198968.246,95091574999.464],[296668169422.047,693966828642.2819,319040366941.005,0.0,159367254854.064,274544590483.42505,188226618009.12598,115272034743.76201,195083567042.98798,295400322844.3231,208137441136.60797,89504014284.52502],[527773512499.857,1472910940956.8672,669047893412.274,224802037992.267,176091816964.05896,197003069172.168,181453693572.86694,204973557691.64685,386185104670.986,691297047173.2709,386494455676.89294,129446776524.759],[292391564864.5021,700126242335.3252,395104691338.92303,182826891620.07303,150358853499.85797,130177379161.27496,183166113634.71298,276308803841.44196,707980729000.3228,1472910940956.8674,673293113530.899,176896092893.55298],[96945478893.58504,177783798604.47595,127207089350.08206,68270142182.22,57802799631.01201,0.0,47709926331.048004,134407636504.24504,296894084950.7041,485578374767.3581,289709798851.8301,95114901387.80403]]",27067021,0]'),
	('a951d2219e47d4b42835251c4ffa8787e4caa49763dee879a82c071ab4c59400', 'count without heat', 4611686018427387905, '["243795200",null,null,null,3734700,0]');
INSERT INTO public.counts VALUES
	(1, '2', NULL, NULL, NULL, 37, 0, NULL),
	(2, '1', NULL, NULL, NULL, 15, 0, NULL),
	(3, '0', NULL, NULL, NULL, 0, 0, NULL),
	(4, '0', NULL, NULL, NULL, 34, 0, NULL),
	(5, '7175380456', NULL, NULL, '[[2466851158,3674772387,3804894930,3823184090,3804894930,3674772387,2466851158],[3674772387,4883899872,4674296026,4535140504,4674296026,4883899872,3674772387],[3804894930,4674296026,4538837560,4538915850,4538837560,4674296026,3804894930],[3823184090,4535140504,4538915850,4531629888,4538915850,4535140504,3823184090],[3804894930,4674296026,4538837560,4538915850,4538837560,4674296026,3804894930],[3674772387,4883899872,4674296026,4535140504,4674296026,4883899872,3674772387],[2466851158,3674772387,3804894930,3823184090,3804894930,3674772387,2466851158]]', 20121739, 0, NULL),
	(6, '24', NULL, NULL, '[[20,24,22,24,24,24,18,24,18,24,24,24,22,24,20],[20,24,22,24,24,24,18,24,18,24,24,24,22,24,20]]', 9978, 0, NULL),
	(7, '2', NULL, NULL, '[[0,2,2,2,2,2],[0,0,2,0,2,2],[2,1,2,0,2,0],[2,2,2,2,2,0],[0,2,0,0,2,2],[0,2,2,2,2,0],[0,1,2,2,2,2]]', 2127, 0, NULL),
	(8, '2', NULL, NULL, '[[0,0,0,0,0],[2,2,2,2,2],[2,2,2,0,2],[2,0,2,0,0],[2,2,2,2,0],[2,2,2,2,2],[2,2,2,2,2],[0,0,2,0,2],[0,0,2,0,0]]', 1888, 0, NULL),
	(9, '49', NULL, NULL, '[[0,49,49,40,45,49,49,49,49,42,49,0],[49,49,46,47,49,49,47,49,0,0,49,47],[49,38,49,38,45,43,49,34,0,27,49,0]]', 6402, 0, NULL),
	(10, '0', NULL, NULL, '[[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0]]', 0, 0, NULL),
	(11, '2', NULL, NULL, '[[0,2,2,2,2,2],[0,0,2,0,2,2],[2,1,2,0,2,0],[2,2,2,2,2,0],[0,2,0,0,2,2],[0,2,2,2,2,0],[0,1,2,2,2,2]]', 2127, 0, NULL),
	(12, '2', NULL, NULL, '[[2,2,2,2,1,0],[0,2,2,2,2,0],[2,2,0,0,2,0],[0,2,2,2,2,2],[0,2,0,2,1,2],[2,2,0,2,0,0],[2,2,2,2,2,0]]', 2156, 0, NULL),
	(13, NULL, 1472910940956.876, 12081036298.556414, '[[91974508300.33496,289612026792.411,504320227319.2379,293439055050.38696,127065782802.15,78167199782.74199,52447647253.326004,0.0,76199943775.04398,78161667248.72101,80244012015.30002,47965896145.086],[183931119179.63696,698131151489.9552,1472910940956.867,660008325913.3889,215334983572.77594,169471570586.4659,138122321679.228,150878460072.84903,248308144411.03204,197360456416.60794,154494566204.74197,86125496318.60999],[122632351820.78696,381259762516.76105,697392211857.1348,315414180871.22705,0.0,115523668531.88701,194289687415.74902,352356328073.9129,644249116995.9838,368492836984.257,199059117700.9679,90686912214.74998],[64494779158.377,148346611124.77206,277084889638.209,191216515364.48703,112701265284.22197,202026552861.2849,262865419530.8489,635148875373.5581,1472910940956.8674,641504970641.1656,246832327341.378,105402796937.12701],[45395463786.73501,0.0,144697201350.68402,165015568071.999,189581429576.211,266544465743.93103,228697658098.37994,355949117695.4759,636436380300.285,343968922874.31903,131533291705.66203,64798395212.27699],[76519986724.995,108948469073.385,166653062331.27295,214833671237.89798,357375154365.30896,639607512664.3499,353261808408.843,224398199229.0541,260504713871.94907,147945289034.99103,0.0,43987447171.101006],[90973862475.48297,180787682282.24097,206097386708.21698,282582019780.39795,662355325267.716,1472910940956.8665,601995697264.6469,215502014356.07104,205071898057.254,152072929500.474,106968994807.51802,82026780526.50299],[140306277293.322,264674794074.327,194749105016.439,143819848336.16998,354807894312.9869,641960505730.575,280542117517.899,0.0,114757141422.52194,195048963281.028,151525198968.246,95091574999.464],[296668169422.047,693966828642.2819,319040366941.005,0.0,159367254854.064,274544590483.42505,188226618009.12598,115272034743.76201,195083567042.98798,295400322844.3231,208137441136.60797,89504014284.52502],[527773512499.857,1472910940956.8672,669047893412.274,224802037992.267,176091816964.05896,197003069172.168,181453693572.86694,204973557691.64685,386185104670.986,691297047173.2709,386494455676.89294,129446776524.759],[292391564864.5021,700126242335.3252,395104691338.92303,182826891620.07303,150358853499.85797,130177379161.27496,183166113634.71298,276308803841.44196,707980729000.3228,1472910940956.8674,673293113530.899,176896092893.55298],[96945478893.58504,177783798604.47595,127207089350.08206,68270142182.22,57802799631.01201,0.0,47709926331.048004,134407636504.24504,296894084950.7041,485578374767.3581,289709798851.8301,95114901387.80403]]', 27067021, 0, 1000),
	(39, '243795200', NULL, NULL, NULL, 3734700, 0, 4611686018427387905);
INSERT INTO public.entries VALUES
	(1, 'blank.in', 2, NULL, NULL, 'MISSING', 'this input has no key', false, NULL),
	(1, 'broken.in', 0, NULL, NULL, 'UNCHECKED', 'the input was refused: broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .', false, NULL),
	(1, 'jigsaw.in', 1, '6ddb6b96fb806a5e0dd0aeb923018134', '118b9ace6651ef492a508ed6feb007925a9e06d2f896ab2d39c9e44df685486d', NULL, NULL, false, 'jigsaw.ans'),
	(1, 'ships.in', 3, 'a2083cf2e2f95cc2694173770cf03434', 'ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858', NULL, NULL, false, 'ships.ans'),
	(2, 'blank.in', 2, NULL, NULL, 'MISSING', 'this input has no output', false, NULL),
	(2, 'broken.in', 0, NULL, NULL, 'UNCHECKED', 'the input was refused: broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .', false, NULL),
	(2, 'jigsaw.in', 1, '537f7396e6e00525cc5d50756436eed6', '2b6017f8aaeb27c9b2787ddeedbaa79177e3bbc8527a0bd20a4f52d0958a174b', NULL, NULL, false, 'jigsaw.out'),
	(2, 'ships.in', 3, 'e3462c890dba1ea982ac4466d3addaff', '230eca3ea7ad8331bef48fbd158206d20cbe518bdfe1b55fd0b5c8c9ca358fa9', NULL, NULL, false, 'ships.out'),
	(3, 'blank.in', 2, '01210a10ede70d54.3:18a02e280aa9fb81cbcd291354befce5', '0c73055559232464d36ad18e9df71a3d06f589c21e9bdf3722151d17293397ee', NULL, NULL, false, NULL),
	(3, 'broken.in', 0, NULL, NULL, 'UNCHECKED', 'the input was refused: broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .', false, NULL),
	(3, 'jigsaw.in', 1, '01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6', '1f422819bd1a36ad0fd660a58071f859ebcf11982d046d4d776d33c4dd544fcd', NULL, NULL, false, NULL),
	(3, 'ships.in', 3, '01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', '43bf08b3ff37a32c1ab296536c33ee1c932bf3f5391ea32210e06ab52b93620c', NULL, NULL, false, NULL),
	(4, '1.in', 8, '203f8b07c3cef337.4:aa84afd05bef554093c86fd3def0bac5', '8efe63e6b32ac76bf57e938ef85cb0b8d093df3da37da6d4a17a255ae3c164cc', NULL, NULL, false, NULL),
	(4, '2.in', 9, '203f8b07c3cef337.4:6ec5080dd96e8c966a2ed53890e1e068', '99766cfe86f73cda1a54ae8531be90b29b1af524f033346cd9c4e12b2fc45f83', NULL, NULL, false, NULL),
	(4, '3.in', 10, '203f8b07c3cef337.4:1c5650bfdb8ba8882e3a227f0b973481', 'af89bd5924cae52d724bece62cc0886046d0a7e58f81f64fe4929458ddc930db', NULL, NULL, false, NULL),
	(4, '4.in', 11, '203f8b07c3cef337.4:0719344f06e05bba36fdb5cb01b35385', '70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9', NULL, NULL, false, NULL),
	(5, 'easy/1.in', 12, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(5, 'hard/1.in', 13, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(5, 'hard/2.in', 14, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(5, 'hard/3.in', 15, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(6, 'easy/1.in', 12, 'ba47bb70aa0978d5104fc3d3670386b8', 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', NULL, NULL, false, NULL),
	(6, 'hard/1.in', 13, 'ab49012e705e22c5ae393734ab76a700', 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', NULL, NULL, false, NULL),
	(6, 'hard/2.in', 14, '28cb3993525af645e938c0a5e966feba', '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', NULL, NULL, false, NULL),
	(6, 'hard/3.in', 15, '48ded6563e317329aa15ef020c29e799', 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', NULL, NULL, false, NULL),
	(7, 'easy/1.in', 12, 'f96531e35ba4585ba3f56019adeb8e74', 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', NULL, NULL, false, NULL),
	(7, 'hard/1.in', 13, 'ede7b45a426f3a14d0751814ce2e433a', 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', NULL, NULL, false, NULL),
	(7, 'hard/2.in', 14, 'd3399086ed4aef026b6e1a88d0dcc60a', '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', NULL, NULL, false, NULL),
	(7, 'hard/3.in', 15, '8b2a036b478e2016ce62af586f216c69', 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', NULL, NULL, false, NULL),
	(8, 'easy/1.in', 12, '52e125a6a2930a223d20d51033c57e7f', 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', NULL, NULL, false, NULL),
	(8, 'hard/1.in', 13, 'f99c226258e18c2120efbc03da7c7f3c', 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', NULL, NULL, false, NULL),
	(8, 'hard/2.in', 14, '7324dc5f465205ba371487a8a1408fc1', '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', NULL, NULL, false, NULL),
	(8, 'hard/3.in', 15, 'a0a89c8037442add45efe43946a9bc3f', 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', NULL, NULL, false, NULL),
	(9, 'easy/1.in', 12, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(9, 'hard/1.in', 13, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(9, 'hard/2.in', 14, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(9, 'hard/3.in', 15, NULL, NULL, 'MISSING', 'no source in a known language (C, C++, Java, Python, JavaScript); it has notes.txt', false, NULL),
	(10, 'easy/1.in', 12, 'c4b8083a38da0addfdf611017bce338b', 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', NULL, NULL, false, NULL),
	(10, 'hard/1.in', 13, '936e2991664d2eee79602bd5e3f72da9', 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', NULL, NULL, false, NULL),
	(10, 'hard/2.in', 14, 'c224935de994ef3b437adfc848599b0a', '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', NULL, NULL, false, NULL),
	(10, 'hard/3.in', 15, '0114ff8ac26781809325774008c853e0', 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', NULL, NULL, false, NULL),
	(11, 'easy/1.in', 12, 'c24bd4380619f3646cabab928b6dcfa6', 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', NULL, NULL, false, NULL),
	(11, 'hard/1.in', 13, '8571fc9bf4bdd91683c3b785a42ac5a4', 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', NULL, NULL, false, NULL),
	(11, 'hard/2.in', 14, 'd1245da47b50c492a1136f527c275802', '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', NULL, NULL, false, NULL),
	(11, 'hard/3.in', 15, '6af7fad80964cb481fd26f18342af092', 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', NULL, NULL, false, NULL),
	(12, 'easy/1.in', 12, '6afc031b98d8c62c98da88af7a442e11', 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', NULL, NULL, false, NULL),
	(12, 'hard/1.in', 13, 'a087e6b428a349e4c83b9202053501d4', 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', NULL, NULL, false, NULL),
	(12, 'hard/2.in', 14, 'd6f1d577a4a9c3032a8e29642eb8d4b4', '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', NULL, NULL, false, NULL),
	(12, 'hard/3.in', 15, '84f9cb0bdef52591d220529f34b9260c', 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', NULL, NULL, false, NULL);
INSERT INTO public.file_spans VALUES
	(1, 0, 'finished', 'blank.in', 'ships', 2, 5, 2),
	(1, 2, 'finished', 'jigsaw.in', 'jigsaw', 1, 1, 4),
	(1, 3, 'finished', 'ships.in', 'ships', 2, 7, 6),
	(2, 0, 'wide', 'board.in', 'ships', 2, 13, 1),
	(3, 0, 'counting', 'blank.in', 'ships', 2, 14, 1),
	(4, 0, 'solving', 'boards.in', 'ships', 2, 15, 5),
	(5, 0, 'fresh', 'boards.in', 'ships', 2, 20, 4),
	(6, 0, 'grading', '1.in', 'ships', 2, 24, 2),
	(6, 1, 'grading', '2.in', 'ships', 2, 26, 2),
	(6, 2, 'grading', '3.in', 'ships', 2, 28, 2),
	(6, 3, 'grading', '4.in', 'ships', 2, 30, 2),
	(7, 0, 'class', 'easy/1.in', 'jigsaw', 1, 32, 1),
	(7, 1, 'class', 'hard/1.in', 'jigsaw', 1, 33, 2),
	(7, 2, 'class', 'hard/2.in', 'jigsaw', 1, 35, 3),
	(7, 3, 'class', 'hard/3.in', 'jigsaw', 1, 38, 1),
	(8, 0, 'heatless', 'blank.in', 'ships', 2, 39, 1),
	(9, 0, 'half-class', 'easy/1.in', 'jigsaw', 1, 32, 1),
	(9, 1, 'half-class', 'hard/1.in', 'jigsaw', 1, 33, 2),
	(9, 2, 'half-class', 'hard/2.in', 'jigsaw', 1, 35, 3),
	(9, 3, 'half-class', 'hard/3.in', 'jigsaw', 1, 38, 1),
	(10, 0, 'briefs', '1.in', 'ships', 2, 44, 6),
	(10, 1, 'briefs', '2.in', 'jigsaw', 1, 40, 4),
	(10, 2, 'briefs', '3.in', 'jigsaw', 1, 40, 4),
	(10, 3, 'briefs', '4.in', 'ships', 2, 50, 5);
INSERT INTO public.files VALUES
	(1, 0, 'blank.in', 2, NULL, NULL, 'blank.ans'),
	(1, 1, 'broken.in', NULL, 'broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .', NULL, 'broken.ans'),
	(1, 2, 'jigsaw.in', 1, NULL, 'jigsaw.ans', 'jigsaw.ans'),
	(1, 3, 'ships.in', 3, NULL, 'ships.ans', 'ships.ans'),
	(2, 0, 'board.in', 4, NULL, NULL, 'board.ans'),
	(3, 0, 'blank.in', 5, NULL, NULL, 'blank.ans'),
	(4, 0, 'boards.in', 6, NULL, 'boards.ans', 'boards.ans'),
	(5, 0, 'boards.in', 7, NULL, 'boards.ans', 'boards.ans'),
	(6, 0, '1.in', 8, NULL, NULL, '1.ans'),
	(6, 1, '2.in', 9, NULL, NULL, '2.ans'),
	(6, 2, '3.in', 10, NULL, NULL, '3.ans'),
	(6, 3, '4.in', 11, NULL, NULL, '4.ans'),
	(7, 0, 'easy/1.in', 12, NULL, NULL, 'easy/1.ans'),
	(7, 1, 'hard/1.in', 13, NULL, NULL, 'hard/1.ans'),
	(7, 2, 'hard/2.in', 14, NULL, NULL, 'hard/2.ans'),
	(7, 3, 'hard/3.in', 15, NULL, NULL, 'hard/3.ans'),
	(8, 0, 'blank.in', 16, NULL, NULL, 'blank.ans'),
	(9, 0, 'easy/1.in', 12, NULL, NULL, 'easy/1.ans'),
	(9, 1, 'hard/1.in', 13, NULL, NULL, 'hard/1.ans'),
	(9, 2, 'hard/2.in', 14, NULL, NULL, 'hard/2.ans'),
	(9, 3, 'hard/3.in', 15, NULL, NULL, 'hard/3.ans'),
	(10, 0, '1.in', 18, NULL, '1.ans', '1.ans'),
	(10, 1, '2.in', 17, NULL, '2.ans', '2.ans'),
	(10, 2, '3.in', 17, NULL, '3.ans', '3.ans'),
	(10, 3, '4.in', 19, NULL, '4.ans', '4.ans');
INSERT INTO public.findings VALUES
	('537f7396e6e00525cc5d50756436eed6', 1, 'WA', 'there is a solution, such as 2221/2222/2222/2223', 1),
	('e3462c890dba1ea982ac4466d3addaff', 3, 'WA', 'expected no., because these three fleets cannot be told apart with one miss: r3c6 | r3c8 | r3c10', 7),
	('e3462c890dba1ea982ac4466d3addaff', 6, 'WA', 'expected yes., because one miss at most tells the two patterns apart: shoot r1c5', 16),
	('01210a10ede70d54.3:18a02e280aa9fb81cbcd291354befce5', 1, 'WA', 'expected no., because these four fleets cannot be told apart with one miss: r4c6 r5c5 r5c6 r5c7 | r5c5 r6c4 r6c5 r6c6 | r5c6 r6c5 r6c6 r6c7 | r6c2 r7c1 r7c2 r7c3', 1),
	('01210a10ede70d54.3:18a02e280aa9fb81cbcd291354befce5', 2, 'WA', 'expected yes., because one miss at most tells the eight patterns apart: shoot r1c1 r1c3 r1c7 r1c9 r2c1 r2c3 ...', 4),
	('01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6', 1, 'WA', 'expected 4 rows of 4 cells, found ''Game #1''', 1),
	('01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6', 2, 'WA', 'expected 4 rows of 4 cells, found ''yes.''', 2),
	('01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6', 3, 'WA', 'expected No solution possible, because the pieces have 11 cells and the board has 16; found ''Game #2''', 4),
	('01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6', 4, 'WA', 'expected No solution possible, because the pieces do not fit together; found ''no.''', 5),
	('01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', 2, 'WA', 'expected yes., because only one pattern fits the board', 4),
	('01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', 3, 'WA', 'the output ends before this answer', 5),
	('01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', 4, 'WA', 'the output ends before this answer', 5),
	('01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', 5, 'WA', 'the output ends before this answer', 5),
	('01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', 6, 'WA', 'the output ends before this answer', 5),
	('52e125a6a2930a223d20d51033c57e7f', 1, 'WA', 'there is a solution, such as 1111/1111/2222/2222', 1),
	('7324dc5f465205ba371487a8a1408fc1', 1, 'WA', 'there is a solution, such as 1222/1222/1222/1222', 1),
	('7324dc5f465205ba371487a8a1408fc1', 3, 'WA', 'there is a solution, such as 1111/1111/1122/2222', 5),
	('6afc031b98d8c62c98da88af7a442e11', 1, 'WA', 'there is a solution, such as 1111/1111/2222/2222', 1);
INSERT INTO public.fleet_chunks VALUES
	(5, 0, 2, 'AaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfEgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAf'),
	(6, 0, 2, 'AhAiBhBiAbAcBaBbAeAfBfBgAjBjBkBlAoBmBnBoAdBcBdBeAkAlAmAnAhAiBhBiAbAcBaBbAeAfBfBgAmAnAoBoAjAkAlBjAdBcBdBeBkBlBmBn'),
	(7, 0, 2, 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe'),
	(8, 0, 2, 'FaFbGaGbDcEcEdFdBaBbCbCcBcBdBeCeCaDaEaEbFeGdGeHeFcGcHcIcEcEdFcFdBbCbCcDcEbFaFbGaBcBdBeCeGbGcHcIcFeGdGeHeBaCaDaEa'),
	(9, 0, 2, 'AcAdBcBdAfAgBeBfAbBaBbCaAkBkCjCkAhAiAjBhBgCfCgChCbCcCdCeBaBbCaCbBdBeCcCdAeAfBfBgAkBkCjCkBhCfCgChAbAcAdBcAgAhAiAj'),
	(11, 0, 2, 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe'),
	(12, 0, 2, 'DeDfEeEfAdBdBeCeEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGeAdAeBdBeCeDeDfEfEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGe'),
	(13, 0, 1, 'AbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAiBhBiBjAdAeAfAg'),
	(14, 0, 2, 'AaAbBaBbBcBdCbCcCdCeDeDfCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfEaFaFbFcDdEbEcEdEeFdFeFfAcAdAeAf'),
	(39, 0, 10, 'AaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfEgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEfFeFfFgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdCeDeDfEeAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDeEeEfFeAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEfEgFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDeDfDgEfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeEfEgFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDgEfEgFgAcAdAeAf');
INSERT INTO public.fleetline_version VALUES
	('0010');
INSERT INTO public.group_files VALUES
	(7, 'hard/1.in', 1),
	(7, 'hard/2.in', 1),
	(7, 'hard/3.in', 1),
	(7, 'easy/1.in', 0),
	(9, 'hard/1.in', 1),
	(9, 'hard/2.in', 1),
	(9, 'hard/3.in', 1),
	(9, 'easy/1.in', 0);
INSERT INTO public.inputs VALUES
	(1, '1f422819bd1a36ad0fd660a58071f859ebcf11982d046d4d776d33c4dd544fcd', 1, 1, 4, 0, 0),
	(2, '0c73055559232464d36ad18e9df71a3d06f589c21e9bdf3722151d17293397ee', 2, 5, 2, 1, 0),
	(3, '43bf08b3ff37a32c1ab296536c33ee1c932bf3f5391ea32210e06ab52b93620c', 2, 7, 6, 6, 0),
	(4, 'bf861544d8c2b62c3f58bd586af5a47cbae3fc87fd0f9b3f778061a66849c12d', 2, 13, 1, 0, 0),
	(5, '3c4221891efc5b5a2401777f2a8c0b1cf1a5c67e3e4ea40f5e9a653f16da7428', 2, 14, 1, 0, 0),
	(6, '1d897363130dca0b0037157c84b4f9839bc7b724343b311694cc5c410801dccb', 2, 15, 5, 5, 0),
	(7, '6b30713bc56c7995c92ebca4090ac60bc3dfd0281042606a710a5b23a1709a6c', 2, 20, 4, 4, 0),
	(8, '8efe63e6b32ac76bf57e938ef85cb0b8d093df3da37da6d4a17a255ae3c164cc', 2, 24, 2, 0, 0),
	(9, '99766cfe86f73cda1a54ae8531be90b29b1af524f033346cd9c4e12b2fc45f83', 2, 26, 2, 0, 0),
	(10, 'af89bd5924cae52d724bece62cc0886046d0a7e58f81f64fe4929458ddc930db', 2, 28, 2, 0, 0),
	(11, '70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9', 2, 30, 2, 0, 0),
	(12, 'c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14', 1, 32, 1, 0, 0),
	(13, 'f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035', 1, 33, 2, 0, 0),
	(14, '36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f', 1, 35, 3, 0, 0),
	(15, 'dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85', 1, 38, 1, 0, 0),
	(16, 'd3c3e2f78cf6cd842b08fffa00811df3116e5d1bde425a602065814d5a03dc09', 2, 39, 1, 1, 0),
	(17, '0e5641bfc96ac99e58cda2512f00b14c94b8d267a651cffd33c628878114e8bc', 1, 40, 4, 0, 0),
	(18, '35c21b812f5e7d2c344acef1b41b10ef555281878cbf99f8d8da0a16ad08ddfa', 2, 44, 6, 6, 0),
	(19, '05a66050b91568df9aac48fa7ee2978cf4f246ac4567ea1b0026d1085d524a59', 2, 50, 5, 5, 0);
INSERT INTO public.installation VALUES
	('a50ad8efa885', 20, 55);
INSERT INTO public.judgements VALUES
	('6ddb6b96fb806a5e0dd0aeb923018134', 'AC', '', 0, true, NULL, NULL, NULL, false, NULL),
	('a2083cf2e2f95cc2694173770cf03434', 'AC', '', 0, true, NULL, NULL, NULL, false, NULL),
	('537f7396e6e00525cc5d50756436eed6', 'WA', 'case 1: there is a solution, such as 2221/2222/2222/2223', 1, true, NULL, NULL, NULL, true, 1),
	('e3462c890dba1ea982ac4466d3addaff', 'WA', 'case 3: expected no., because these three fleets cannot be told apart with one miss: r3c6 | r3c8 | r3c10', 2, true, NULL, NULL, NULL, true, 7),
	('01210a10ede70d54.3:18a02e280aa9fb81cbcd291354befce5', 'WA', 'case 1: expected no., because these four fleets cannot be told apart with one miss: r4c6 r5c5 r5c6 r5c7 | r5c5 r6c4 r6c5 r6c6 | r5c6 r6c5 r6c6 r6c7 | r6c2 r7c1 r7c2 r7c3', 2, true, 0.005669, 9478144, NULL, true, 1),
	('01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6', 'WA', 'case 1: expected 4 rows of 4 cells, found ''Game #1''', 4, true, 0.005707, 9478144, NULL, true, 1),
	('01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c', 'WA', 'case 2: expected yes., because only one pattern fits the board', 5, true, 0.005658, 9478144, NULL, true, 4),
	('203f8b07c3cef337.4:aa84afd05bef554093c86fd3def0bac5', 'AC', '', 0, true, 0.007726, 9457664, NULL, false, NULL),
	('ba47bb70aa0978d5104fc3d3670386b8', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('ab49012e705e22c5ae393734ab76a700', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('28cb3993525af645e938c0a5e966feba', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('48ded6563e317329aa15ef020c29e799', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('f96531e35ba4585ba3f56019adeb8e74', 'AC', '', 0, true, 0.048926, 13709312, NULL, false, NULL),
	('ede7b45a426f3a14d0751814ce2e433a', 'AC', '', 0, true, 0.049311, 13897728, NULL, false, NULL),
	('d3399086ed4aef026b6e1a88d0dcc60a', 'AC', '', 0, true, 0.052996, 13856768, NULL, false, NULL),
	('8b2a036b478e2016ce62af586f216c69', 'AC', '', 0, true, 0.048217, 13856768, NULL, false, NULL),
	('52e125a6a2930a223d20d51033c57e7f', 'WA', 'case 1: there is a solution, such as 1111/1111/2222/2222', 1, true, 0.045418, 13787136, NULL, true, 1),
	('f99c226258e18c2120efbc03da7c7f3c', 'AC', '', 0, true, 0.032419, 13852672, NULL, false, NULL),
	('7324dc5f465205ba371487a8a1408fc1', 'WA', 'case 1: there is a solution, such as 1222/1222/1222/1222', 2, true, 0.045244, 13647872, NULL, true, 1),
	('a0a89c8037442add45efe43946a9bc3f', 'AC', '', 0, true, 0.033307, 13852672, NULL, false, NULL),
	('c4b8083a38da0addfdf611017bce338b', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('936e2991664d2eee79602bd5e3f72da9', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('c224935de994ef3b437adfc848599b0a', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('0114ff8ac26781809325774008c853e0', 'CE', 'File "jigsaw.py", line 1
    print("No solution possible"
         ^
SyntaxError: ''('' was never closed', 0, true, NULL, NULL, NULL, false, NULL),
	('c24bd4380619f3646cabab928b6dcfa6', 'AC', '', 0, true, 0.04812, 13856768, NULL, false, NULL),
	('8571fc9bf4bdd91683c3b785a42ac5a4', 'AC', '', 0, true, 0.037718, 13852672, NULL, false, NULL),
	('d1245da47b50c492a1136f527c275802', 'AC', '', 0, true, 0.037951, 13778944, NULL, false, NULL),
	('6af7fad80964cb481fd26f18342af092', 'AC', '', 0, true, 0.037315, 13877248, NULL, false, NULL),
	('6afc031b98d8c62c98da88af7a442e11', 'WA', 'case 1: there is a solution, such as 1111/1111/2222/2222', 1, true, 0.044806, 13836288, NULL, true, 1),
	('a087e6b428a349e4c83b9202053501d4', 'AC', '', 0, true, 0.046162, 13856768, NULL, false, NULL);
INSERT INTO public.kept_fleets VALUES
	(5, 2, '[]', 2),
	(6, 2, '[]', 2),
	(9, 2, '[]', 2),
	(7, 2, '[]', NULL),
	(8, 2, '[]', NULL),
	(10, 0, '[]', NULL),
	(11, 2, '[]', NULL),
	(12, 2, '[]', NULL),
	(13, 1, '[]', 1),
	(14, 2, '[]', 2),
	(39, 10, '[]', 10);
INSERT INTO public.ledger VALUES
	(3, 1, 'count', 'solve', 'done', 1, 4, '{"fresh":false,"limit":1000000000,"split_above":null,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798705866.273171, NULL, 1798705851.273174, 1798705851.281836, false, NULL, NULL),
	(4, 1, 'count', 'solve', 'done', 5, 8, '{"fresh":false,"limit":1000000000,"split_above":null,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798705866.285817, NULL, 1798705851.28582, 1798705851.407909, false, NULL, NULL),
	(5, 1, 'patterns', 'solve', 'done', 5, 8, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798705866.412624, NULL, 1798705851.412628, 1798705851.420924, false, NULL, NULL),
	(6, 1, 'fleets', 'solve', 'done', 5, 8, '{"fresh":false,"limit":2}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798705866.42563, NULL, 1798705851.425633, 1798705851.433571, false, NULL, NULL),
	(1, 1, 'verdict', 'solve', 'done', 1, 4, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798705866.239776, NULL, 1798705851.239817, 1798705851.250979, false, NULL, NULL),
	(2, 1, 'verdict', 'solve', 'done', 5, 8, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798705866.261309, NULL, 1798705851.261314, 1798705851.268005, false, NULL, NULL),
	(7, 1, 'grade', 'solve', 'done', 0, 2, '{"grading":"af50494ce9d9b98a.1","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":null}', '[["6ddb6b96fb806a5e0dd0aeb923018134","118b9ace6651ef492a508ed6feb007925a9e06d2f896ab2d39c9e44df685486d","jigsaw",1,4,[]],["a2083cf2e2f95cc2694173770cf03434","ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858","ships",7,6,[]]]', NULL, '', NULL, 1, 0, NULL, 4, 1798705867.194097, NULL, 1798705852.194138, 1798705852.209691, false, NULL, NULL),
	(9, 1, 'grade', 'exec', 'done', 0, 1, '{"grading":"01210a10ede70d54.3","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["01210a10ede70d54.3:18a02e280aa9fb81cbcd291354befce5","0c73055559232464d36ad18e9df71a3d06f589c21e9bdf3722151d17293397ee","ships",5,2,["rows-cols"]]]', NULL, '', NULL, 1, 0, NULL, 6, 1798705868.049646, NULL, 1798705853.049649, 1798705853.106931, false, NULL, NULL),
	(10, 1, 'grade', 'exec', 'done', 0, 1, '{"grading":"01210a10ede70d54.3","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["01210a10ede70d54.3:039a586a1477a7160ed1c9ea275a23e6","1f422819bd1a36ad0fd660a58071f859ebcf11982d046d4d776d33c4dd544fcd","jigsaw",1,4,[]]]', NULL, '', NULL, 1, 0, NULL, 6, 1798705868.110152, NULL, 1798705853.110154, 1798705853.124156, false, NULL, NULL),
	(50, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[6,1],[7,1],[8,1]]],1,[]]', 46, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(51, 4, 'verdict', 'solve', 'split', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":101}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(52, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1]]],1,[]]', 51, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(53, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[1,1],[2,1]]],1,[]]', 51, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(54, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[3,1]]],1,[]]', 51, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(55, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 51, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(32, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 31, '00', NULL, 1, 0, NULL, 12, 1798705870.709315, NULL, 1798705855.709319, 1798705855.713753, false, NULL, NULL),
	(33, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 31, '01', NULL, 1, 0, NULL, 12, 1798705870.716976, NULL, 1798705855.716979, 1798705855.7206, false, NULL, NULL),
	(8, 1, 'grade', 'solve', 'done', 0, 2, '{"grading":"51a00a1cc62b1ac4.2","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":null}', '[["537f7396e6e00525cc5d50756436eed6","2b6017f8aaeb27c9b2787ddeedbaa79177e3bbc8527a0bd20a4f52d0958a174b","jigsaw",1,4,[]],["e3462c890dba1ea982ac4466d3addaff","230eca3ea7ad8331bef48fbd158206d20cbe518bdfe1b55fd0b5c8c9ca358fa9","ships",7,6,[]]]', NULL, '', NULL, 1, 0, NULL, 6, 1798705868.031318, NULL, 1798705853.031356, 1798705853.04626, false, NULL, NULL),
	(11, 1, 'grade', 'exec', 'done', 0, 1, '{"grading":"01210a10ede70d54.3","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["01210a10ede70d54.3:bcafcc156dde100f600d64f7c05ba60c","43bf08b3ff37a32c1ab296536c33ee1c932bf3f5391ea32210e06ab52b93620c","ships",7,6,["rows-cols"]]]', NULL, '', NULL, 1, 0, NULL, 6, 1798705868.127144, NULL, 1798705853.127147, 1798705853.145548, false, NULL, NULL),
	(17, 3, 'count', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798705869.963734, NULL, 1798705854.963737, 1798705854.982053, false, NULL, NULL),
	(13, 2, 'count', 'solve', 'done', 13, 1, '{"fresh":false,"limit":1000,"split_above":null,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 8, 1798705868.957945, NULL, 1798705853.957949, 1798705854.126256, false, NULL, NULL),
	(14, 2, 'patterns', 'solve', 'done', 13, 1, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 8, 1798705869.136564, NULL, 1798705854.136569, 1798705854.144118, false, NULL, NULL),
	(15, 2, 'fleets', 'solve', 'done', 13, 1, '{"fresh":false,"limit":1}', NULL, NULL, '', NULL, 1, 0, NULL, 8, 1798705869.147296, NULL, 1798705854.147298, 1798705854.154405, false, NULL, NULL),
	(12, 2, 'verdict', 'solve', 'done', 13, 1, '{"fresh":false,"limit":1000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 8, 1798705868.937962, NULL, 1798705853.938003, 1798705853.948998, false, NULL, NULL),
	(16, 3, 'verdict', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798705869.948638, NULL, 1798705854.948676, 1798705854.958833, false, NULL, NULL),
	(25, 3, 'count', 'solve', 'split', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":278457}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(18, 3, 'patterns', 'solve', 'done', 14, 1, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798705869.987774, NULL, 1798705854.987777, 1798705854.99537, false, NULL, NULL),
	(19, 3, 'fleets', 'solve', 'done', 14, 1, '{"fresh":false,"limit":2}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798705869.999049, NULL, 1798705854.999052, 1798705855.006071, false, NULL, NULL),
	(22, 3, 'verdict', 'solve', 'cancelled', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 20, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(34, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 31, '02', NULL, 1, 0, NULL, 12, 1798705870.722595, NULL, 1798705855.722596, 1798705855.726071, false, NULL, NULL),
	(35, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 31, '03', NULL, 1, 0, NULL, 12, 1798705870.72812, NULL, 1798705855.728122, 1798705855.731552, false, NULL, NULL),
	(31, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":111}', 0, 0, NULL, NULL, NULL, NULL, NULL, 1798705855.741418, false, NULL, NULL),
	(37, 4, 'verdict', 'solve', 'done', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 36, '00', '{"result":[0,3,7,6,6,13,7,0,811,0,"o....xo/o...ooo/x....x./o...x.x/..oo.../o.xooo.","",""]}', 1, 0, NULL, 12, 1798705870.742529, NULL, 1798705855.742531, 1798705855.746621, false, NULL, NULL),
	(59, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 58, '00', NULL, 1, 0, NULL, 16, 1798705872.383665, NULL, 1798705857.383669, 1798705857.388156, false, NULL, NULL),
	(60, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 58, '01', NULL, 1, 0, NULL, 16, 1798705872.39221, NULL, 1798705857.392213, 1798705857.396594, false, NULL, NULL),
	(28, 3, 'count', 'solve', 'pending', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"expected":179297,"method":"formula","part":[[[[7,4],[12,1]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 25, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, 179297, NULL),
	(29, 3, 'count', 'solve', 'pending', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"expected":93873,"method":"formula","part":[[[[6,4]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 25, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, 93873, NULL),
	(23, 3, 'verdict', 'solve', 'cancelled', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 20, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(21, 3, 'verdict', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 20, '00', NULL, 1, 0, NULL, 10, 1798705870.009885, NULL, 1798705855.009888, 1798705855.01354, false, NULL, NULL),
	(24, 3, 'verdict', 'solve', 'cancelled', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 20, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(20, 3, 'verdict', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":390}', 0, 0, NULL, NULL, NULL, NULL, NULL, 1798705855.023303, false, NULL, NULL),
	(63, 5, 'verdict', 'solve', 'split', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":119}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(66, 5, 'verdict', 'solve', 'pending', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 63, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(67, 5, 'verdict', 'solve', 'pending', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[6,1],[7,1]]],1,[]]', 63, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(68, 5, 'verdict', 'solve', 'split', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":160}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(69, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[143,1],[144,1]]],1,[]]', 68, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(70, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[145,1],[146,1],[147,1]]],1,[]]', 68, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(71, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[148,1],[149,1],[150,1]]],1,[]]', 68, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(72, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[151,1],[152,1],[153,1]]],1,[]]', 68, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(73, 5, 'verdict', 'solve', 'split', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":103}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(74, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1]]],1,[]]', 73, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(75, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[1,1],[2,1]]],1,[]]', 73, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(76, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[3,1]]],1,[]]', 73, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(77, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 73, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(64, 5, 'verdict', 'solve', 'done', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 63, '00', '{"result":[0,3,10,4,16,12,7,0,150,0,"ooxxoxxxo./ox..ooxoox/x....x.xox/.xxx.o.xo.","",""]}', 1, 0, NULL, 16, 1798705872.421, NULL, 1798705857.421002, 1798705857.425049, false, NULL, NULL),
	(26, 3, 'count', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"expected":351790,"method":"formula","part":[[[[1,8],[2,4]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 25, '00', '{"result":[11777856,[6392368,8831920,9623192,9623192,8831920,6392368,0,0,0,0,0,0,0,0,0,0,8831920,10195312,9771816,9771816,10195312,8831920,0,0,0,0,0,0,0,0,0,0,9623192,9771816,9403456,9403456,9771816,9623192,0,0,0,0,0,0,0,0,0,0,9623192,9771816,9403456,9403456,9771816,9623192,0,0,0,0,0,0,0,0,0,0,8831920,10195312,9771816,9771816,10195312,8831920,0,0,0,0,0,0,0,0,0,0,6392368,8831920,9623192,9623192,8831920,6392368,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],8,null,376917]}', 1, 0, NULL, 10, 1798705870.024388, NULL, 1798705855.02439, 1798705855.033042, false, 351790, NULL),
	(27, 3, 'count', 'solve', 'running', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"expected":287005,"method":"formula","part":[[[[0,4]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 25, '01', NULL, 1, 0, NULL, 10, 1798705870.035322, NULL, 1798705855.035324, NULL, false, 287005, NULL),
	(30, 4, 'verdict', 'solve', 'done', 15, 5, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 12, 1798705870.689619, NULL, 1798705855.68966, 1798705855.700307, false, NULL, NULL),
	(36, 4, 'verdict', 'solve', 'split', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":179}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(39, 4, 'verdict', 'solve', 'pending', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[5,1],[6,1],[7,1]]],1,[]]', 36, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(40, 4, 'verdict', 'solve', 'pending', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[8,1],[9,1],[10,1]]],1,[]]', 36, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(41, 4, 'verdict', 'solve', 'split', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":166}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(42, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 41, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(43, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1],[4,1]]],1,[]]', 41, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(44, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[5,1],[6,1],[7,1]]],1,[]]', 41, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(45, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[8,1],[9,1],[10,1]]],1,[]]', 41, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(46, 4, 'verdict', 'solve', 'split', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":133}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(47, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 46, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(48, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1]]],1,[]]', 46, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(49, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 46, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(38, 4, 'verdict', 'solve', 'running', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1],[4,1]]],1,[]]', 36, '01', NULL, 1, 0, NULL, 12, 1798705870.74865, NULL, 1798705855.748652, NULL, false, NULL, NULL),
	(56, 5, 'verdict', 'solve', 'done', 20, 4, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 14, 1798705871.507758, NULL, 1798705856.507803, 1798705856.523036, false, NULL, NULL),
	(57, 5, 'verdict', 'solve', 'done', 20, 4, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 16, 1798705872.364246, NULL, 1798705857.364286, 1798705857.373698, false, NULL, NULL),
	(58, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":144}', 0, 0, NULL, NULL, NULL, NULL, NULL, 1798705857.419768, false, NULL, NULL),
	(61, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 58, '02', NULL, 1, 0, NULL, 16, 1798705872.399009, NULL, 1798705857.399011, 1798705857.402367, false, NULL, NULL),
	(62, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 58, '03', NULL, 1, 0, NULL, 16, 1798705872.404521, NULL, 1798705857.404523, 1798705857.408863, false, NULL, NULL),
	(65, 5, 'verdict', 'solve', 'running', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1]]],1,[]]', 63, '01', NULL, 1, 0, NULL, 16, 1798705872.427394, NULL, 1798705857.427395, NULL, false, NULL, NULL),
	(80, 6, 'grade', 'exec', 'running', 0, 1, '{"grading":"203f8b07c3cef337.4","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["203f8b07c3cef337.4:6ec5080dd96e8c966a2ed53890e1e068","99766cfe86f73cda1a54ae8531be90b29b1af524f033346cd9c4e12b2fc45f83","ships",26,2,[]]]', NULL, '', NULL, 1, 0, NULL, 20, 1798705873.454949, NULL, 1798705858.454953, NULL, false, NULL, NULL),
	(78, 6, 'verdict', 'solve', 'done', 24, 8, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 18, 1798705873.172182, NULL, 1798705858.172221, 1798705858.185544, false, NULL, NULL),
	(81, 6, 'grade', 'exec', 'pending', 0, 1, '{"grading":"203f8b07c3cef337.4","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["203f8b07c3cef337.4:1c5650bfdb8ba8882e3a227f0b973481","af89bd5924cae52d724bece62cc0886046d0a7e58f81f64fe4929458ddc930db","ships",28,2,[]]]', NULL, '', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(82, 6, 'grade', 'exec', 'pending', 0, 1, '{"grading":"203f8b07c3cef337.4","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["203f8b07c3cef337.4:0719344f06e05bba36fdb5cb01b35385","70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9","ships",30,2,[]]]', NULL, '', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(79, 6, 'grade', 'exec', 'done', 0, 1, '{"grading":"203f8b07c3cef337.4","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]],[],false,"8b74f70ac6b0d1fe500241174026c13c"],[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["203f8b07c3cef337.4:aa84afd05bef554093c86fd3def0bac5","8efe63e6b32ac76bf57e938ef85cb0b8d093df3da37da6d4a17a255ae3c164cc","ships",24,2,[]]]', NULL, '', NULL, 1, 0, NULL, 20, 1798705873.408577, NULL, 1798705858.408621, 1798705858.451165, false, NULL, NULL),
	(83, 7, 'verdict', 'solve', 'done', 32, 7, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 22, 1798705874.406906, NULL, 1798705859.406948, 1798705859.417376, false, NULL, NULL),
	(85, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b6ef00dd2cbade3f.6","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["ab49012e705e22c5ae393734ab76a700","f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035","jigsaw",33,2,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.802517, NULL, 1798705859.80252, 1798705859.81014, false, NULL, NULL),
	(87, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b6ef00dd2cbade3f.6","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["48ded6563e317329aa15ef020c29e799","dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85","jigsaw",38,1,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.822524, NULL, 1798705859.822526, 1798705859.82952, false, NULL, NULL),
	(89, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"f39b236b302679ec.7","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["ede7b45a426f3a14d0751814ce2e433a","f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035","jigsaw",33,2,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.893911, NULL, 1798705859.893914, 1798705859.957014, false, NULL, NULL),
	(90, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"f39b236b302679ec.7","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["d3399086ed4aef026b6e1a88d0dcc60a","36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f","jigsaw",35,3,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.959719, NULL, 1798705859.959721, 1798705860.023632, false, NULL, NULL),
	(92, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b21bd73dd65d7599.8","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["52e125a6a2930a223d20d51033c57e7f","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705875.087837, NULL, 1798705860.08784, 1798705860.198213, false, NULL, NULL),
	(94, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b21bd73dd65d7599.8","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["7324dc5f465205ba371487a8a1408fc1","36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f","jigsaw",35,3,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705875.242428, NULL, 1798705860.24243, 1798705860.298463, false, NULL, NULL),
	(95, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b21bd73dd65d7599.8","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["a0a89c8037442add45efe43946a9bc3f","dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85","jigsaw",38,1,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705875.301675, NULL, 1798705860.301677, 1798705860.342917, false, NULL, NULL),
	(84, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b6ef00dd2cbade3f.6","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["ba47bb70aa0978d5104fc3d3670386b8","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.650409, NULL, 1798705859.650448, 1798705859.799351, false, NULL, NULL),
	(86, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b6ef00dd2cbade3f.6","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["28cb3993525af645e938c0a5e966feba","36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f","jigsaw",35,3,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.812625, NULL, 1798705859.812627, 1798705859.820124, false, NULL, NULL),
	(88, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"f39b236b302679ec.7","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["f96531e35ba4585ba3f56019adeb8e74","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705874.831877, NULL, 1798705859.831879, 1798705859.891229, false, NULL, NULL),
	(91, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"f39b236b302679ec.7","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["8b2a036b478e2016ce62af586f216c69","dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85","jigsaw",38,1,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705875.026498, NULL, 1798705860.026501, 1798705860.084812, false, NULL, NULL),
	(93, 7, 'grade', 'exec', 'done', 0, 1, '{"grading":"b21bd73dd65d7599.8","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["f99c226258e18c2120efbc03da7c7f3c","f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035","jigsaw",33,2,[]]]', NULL, '', NULL, 1, 0, NULL, 24, 1798705875.200654, NULL, 1798705860.200655, 1798705860.240241, false, NULL, NULL),
	(96, 7, 'shrink', 'exec', 'done', 0, 1, '{"grading":"b21bd73dd65d7599.8","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[10.0,1073741824,268435456],null,false,[null,null],null]}', '[["52e125a6a2930a223d20d51033c57e7f","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]],"WA",[1]]', NULL, '', NULL, 1, 0, NULL, 25, 1798705875.475658, NULL, 1798705860.475691, 1798705860.677281, false, NULL, NULL),
	(98, 8, 'count', 'solve', 'done', 39, 1, '{"fresh":false,"heat":false,"limit":1000000000,"split_above":null,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 27, 1798705876.349357, NULL, 1798705861.349359, 1798705861.381502, false, NULL, NULL),
	(99, 8, 'patterns', 'solve', 'done', 39, 1, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 27, 1798705876.386159, NULL, 1798705861.386161, 1798705861.392385, false, NULL, NULL),
	(100, 8, 'fleets', 'solve', 'done', 39, 1, '{"fresh":false,"limit":10}', NULL, NULL, '', NULL, 1, 0, NULL, 27, 1798705876.395169, NULL, 1798705861.39517, 1798705861.401833, false, NULL, NULL),
	(97, 8, 'verdict', 'solve', 'done', 39, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 27, 1798705876.333915, NULL, 1798705861.333944, 1798705861.342465, false, NULL, NULL),
	(102, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"856e109e8b5f124b.10","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["936e2991664d2eee79602bd5e3f72da9","f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035","jigsaw",33,2,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.238407, NULL, 1798705862.238411, 1798705862.245855, false, NULL, NULL),
	(104, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"856e109e8b5f124b.10","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["0114ff8ac26781809325774008c853e0","dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85","jigsaw",38,1,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.256724, NULL, 1798705862.256726, 1798705862.262505, false, NULL, NULL),
	(105, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"c178b0857e15644f.11","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["c24bd4380619f3646cabab928b6dcfa6","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.264351, NULL, 1798705862.264352, 1798705862.32133, false, NULL, NULL),
	(107, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"c178b0857e15644f.11","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["d1245da47b50c492a1136f527c275802","36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f","jigsaw",35,3,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.372583, NULL, 1798705862.372585, 1798705862.422276, false, NULL, NULL),
	(109, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"4e4d9b5b5776369e.12","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["6afc031b98d8c62c98da88af7a442e11","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.472519, NULL, 1798705862.472521, 1798705862.584179, false, NULL, NULL),
	(110, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"4e4d9b5b5776369e.12","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["a087e6b428a349e4c83b9202053501d4","f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035","jigsaw",33,2,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.586893, NULL, 1798705862.586895, 1798705862.642137, false, NULL, NULL),
	(112, 9, 'grade', 'exec', 'pending', 0, 1, '{"grading":"4e4d9b5b5776369e.12","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["84f9cb0bdef52591d220529f34b9260c","dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85","jigsaw",38,1,[]]]', NULL, '', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL),
	(101, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"856e109e8b5f124b.10","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["c4b8083a38da0addfdf611017bce338b","c9a63414ce33720fc90161e749d8c8c87651700dc4b0f3c4f60c80e2195f5b14","jigsaw",32,1,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.119568, NULL, 1798705862.119606, 1798705862.235655, false, NULL, NULL),
	(103, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"856e109e8b5f124b.10","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["c224935de994ef3b437adfc848599b0a","36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f","jigsaw",35,3,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.248125, NULL, 1798705862.248127, 1798705862.254839, false, NULL, NULL),
	(111, 9, 'grade', 'exec', 'running', 0, 1, '{"grading":"4e4d9b5b5776369e.12","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["d6f1d577a4a9c3032a8e29642eb8d4b4","36249a7cc72b3c54e72bb50e9b5e42fc96e40e8525e236d89460fa0d8af3fa4f","jigsaw",35,3,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.644684, NULL, 1798705862.644686, NULL, false, NULL, NULL),
	(106, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"c178b0857e15644f.11","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["8571fc9bf4bdd91683c3b785a42ac5a4","f76c63bfb29ace246ac09f119cd79a2c92fb037e667e7e5cfc3aaa0d4c2eb035","jigsaw",33,2,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.323695, NULL, 1798705862.323696, 1798705862.370247, false, NULL, NULL),
	(108, 9, 'grade', 'exec', 'done', 0, 1, '{"grading":"c178b0857e15644f.11","rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[{"data":[],"digest":"8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad","includes":[],"language":{"build":["{python}","-S","-m","py_compile","{main}"],"endings":[".py"],"entry":"","example":"import collections\n","imports":"(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)","install":"","name":"Python","reads":[],"run":["{python}","{folder}/{main}"]},"main":"jigsaw.py","main_class":"jigsaw","sources":["jigsaw.py"]},[20.0,1073741824,268435456],null,false,[null,null],null]}', '[["6af7fad80964cb481fd26f18342af092","dac3ee66ea5bbf2eaea0b74c814c66a3ba7572b2e0ee363edc29d7029af02e85","jigsaw",38,1,[]]]', NULL, '', NULL, 1, 0, NULL, 30, 1798705877.424425, NULL, 1798705862.424427, 1798705862.470068, false, NULL, NULL),
	(113, 10, 'verdict', 'solve', 'done', 40, 4, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 32, 1798705878.277349, NULL, 1798705863.277379, 1798705863.286733, false, NULL, 'F2221/2222/2222/2223,E1112/1112/1222/2222,I,J'),
	(114, 10, 'verdict', 'solve', 'done', 44, 6, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 32, 1798705878.294391, NULL, 1798705863.294394, 1798705863.300639, false, NULL, 'B,A,C,D,B,B'),
	(115, 10, 'verdict', 'solve', 'running', 50, 5, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 32, 1798705878.304902, NULL, 1798705863.304904, NULL, false, NULL, NULL);
INSERT INTO public.numbers VALUES
	(0),
	(1),
	(2),
	(3),
	(4),
	(5),
	(6),
	(7),
	(8),
	(9),
	(10),
	(11),
	(12),
	(13),
	(14),
	(15),
	(16),
	(17),
	(18),
	(19),
	(20),
	(21),
	(22),
	(23),
	(24),
	(25),
	(26),
	(27),
	(28),
	(29),
	(30),
	(31),
	(32),
	(33),
	(34),
	(35),
	(36),
	(37),
	(38),
	(39),
	(40),
	(41),
	(42),
	(43),
	(44),
	(45),
	(46),
	(47),
	(48),
	(49),
	(50),
	(51),
	(52),
	(53),
	(54),
	(55),
	(56),
	(57),
	(58),
	(59),
	(60),
	(61),
	(62),
	(63),
	(64),
	(65),
	(66),
	(67),
	(68),
	(69),
	(70),
	(71),
	(72),
	(73),
	(74),
	(75),
	(76),
	(77),
	(78),
	(79),
	(80),
	(81),
	(82),
	(83),
	(84),
	(85),
	(86),
	(87),
	(88),
	(89),
	(90),
	(91),
	(92),
	(93),
	(94),
	(95),
	(96),
	(97),
	(98),
	(99),
	(100),
	(101),
	(102),
	(103),
	(104),
	(105),
	(106),
	(107),
	(108),
	(109),
	(110),
	(111),
	(112),
	(113),
	(114),
	(115),
	(116),
	(117),
	(118),
	(119),
	(120),
	(121),
	(122),
	(123),
	(124),
	(125),
	(126),
	(127),
	(128),
	(129),
	(130),
	(131),
	(132),
	(133),
	(134),
	(135),
	(136),
	(137),
	(138),
	(139),
	(140),
	(141),
	(142),
	(143),
	(144),
	(145),
	(146),
	(147),
	(148),
	(149),
	(150),
	(151),
	(152),
	(153),
	(154),
	(155),
	(156),
	(157),
	(158),
	(159),
	(160),
	(161),
	(162),
	(163),
	(164),
	(165),
	(166),
	(167),
	(168),
	(169),
	(170),
	(171),
	(172),
	(173),
	(174),
	(175),
	(176),
	(177),
	(178),
	(179),
	(180),
	(181),
	(182),
	(183),
	(184),
	(185),
	(186),
	(187),
	(188),
	(189),
	(190),
	(191),
	(192),
	(193),
	(194),
	(195),
	(196),
	(197),
	(198),
	(199),
	(200),
	(201),
	(202),
	(203),
	(204),
	(205),
	(206),
	(207),
	(208),
	(209),
	(210),
	(211),
	(212),
	(213),
	(214),
	(215),
	(216),
	(217),
	(218),
	(219),
	(220),
	(221),
	(222),
	(223),
	(224),
	(225),
	(226),
	(227),
	(228),
	(229),
	(230),
	(231),
	(232),
	(233),
	(234),
	(235),
	(236),
	(237),
	(238),
	(239),
	(240),
	(241),
	(242),
	(243),
	(244),
	(245),
	(246),
	(247),
	(248),
	(249),
	(250),
	(251),
	(252),
	(253),
	(254),
	(255),
	(256),
	(257),
	(258),
	(259),
	(260),
	(261),
	(262),
	(263),
	(264),
	(265),
	(266),
	(267),
	(268),
	(269),
	(270),
	(271),
	(272),
	(273),
	(274),
	(275),
	(276),
	(277),
	(278),
	(279),
	(280),
	(281),
	(282),
	(283),
	(284),
	(285),
	(286),
	(287),
	(288),
	(289),
	(290),
	(291),
	(292),
	(293),
	(294),
	(295),
	(296),
	(297),
	(298),
	(299);
INSERT INTO public.pattern_counts VALUES
	(5, 100, 100),
	(6, 8, NULL),
	(7, 2, NULL),
	(8, 1, NULL),
	(9, 22, NULL),
	(10, 0, NULL),
	(11, 2, NULL),
	(12, 2, NULL),
	(13, 100, 100),
	(14, 100, 100),
	(39, 100, 100);
INSERT INTO public.point_groups VALUES
	(7, 0, 'easy', 3000, false),
	(7, 1, 'hard', 7000, false),
	(9, 0, 'easy', 3000, true),
	(9, 1, 'hard', 7000, true);
INSERT INTO public.rule_cells VALUES
	(2, 0, 'O'),
	(2, 1, 'O'),
	(2, 2, 'O'),
	(2, 3, 'O'),
	(2, 4, 'S'),
	(2, 5, 'S'),
	(2, 6, 'S'),
	(2, 7, 'S'),
	(2, 8, 'Z'),
	(2, 9, 'Z'),
	(2, 10, 'Z'),
	(2, 11, 'Z'),
	(2, 12, 'J'),
	(2, 13, 'J'),
	(2, 14, 'J'),
	(2, 15, 'J'),
	(2, 16, 'L'),
	(2, 17, 'L'),
	(2, 18, 'L'),
	(2, 19, 'L'),
	(2, 20, 'T'),
	(2, 21, 'T'),
	(2, 22, 'T'),
	(2, 23, 'T'),
	(2, 24, 'I'),
	(2, 25, 'I'),
	(2, 26, 'I'),
	(2, 27, 'I');
INSERT INTO public.rule_sets VALUES
	(1, '07894700626d2cc64114bf2d65eeedf909efbfa7badabe63b1e0fb78af55b120', 'jigsaw', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 1, ''),
	(2, '8030ea379cf94f563612d25fd1c149459a6e721bb71589d32de9fc7f3a5cac55', 'ships', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 1, 'OOOOSSSSZZZZJJJJLLLLTTTTIIII');
INSERT INTO public.runs VALUES
	(2, 'wide', '{"sources": ["/data/wide"], "out": null, "census": true, "max_work": 1000, "split_above": null, "max_patterns": 100, "keep": 1, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', true, '3d46ac4f8ac6386787867c9059ae064cdecdafad54db5ba83ef1c330bbd56b40', '53c31a29d5f64f7180d2bd943612678d677f74cb3c56053eb1cf86cd15c3cc73', '{"summary": {"run": "wide", "state": "finished", "files": 1, "puzzles": 1, "verdicts": {"no": 1}, "keys": 0, "refused": [], "failed": [], "counted": 0, "estimated": 1, "truncated": 1, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": [], "reused": 0, "scores": {}, "expected": {}}, "answers": null}', 1798705853.760929, 1798705853.774568, 1798705854.221622, 1, false),
	(7, 'class', '{"sources": ["/data/class/tests"], "out": null, "census": false, "max_work": 1000000000, "split_above": null, "max_patterns": 100000, "keep": 10, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', false, '6d86179d0331e337370ae099e610995ff1eaff1590e945c448b5f0e63786316c', '71f114842bb8aa540c4a6f88e9ed420ec687bebada5c08c79d3d4ca8aa55944d', '{"summary": {"run": "class", "state": "finished", "files": 4, "puzzles": 7, "verdicts": {"solved": 3, "unsolvable": 4}, "keys": 0, "refused": [], "failed": [], "counted": 0, "estimated": 0, "truncated": 0, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": [], "reused": 0, "scores": {}, "expected": {}}, "answers": null}', 1798705859.236029, 1798705859.262004, 1798705859.487236, 1, false),
	(5, 'fresh', '{"sources": ["/data/fresh"], "out": null, "census": false, "max_work": 1000000000, "split_above": 1, "max_patterns": 100000, "keep": 10, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', false, '8978da1b7718e9b6b1c2e2f88c4c697f070de6b2bfda39f7ffaed3ce8f58df49', '1bec9e872e0415f1e65af509bc31037b0707c0a86a73cbdb0206564c0f7387ab', NULL, 1798705856.323559, 1798705857.221985, NULL, 2, false),
	(8, 'heatless', '{"sources": ["/data/heatless"], "out": null, "census": true, "max_work": 1000000000, "split_above": null, "max_patterns": 100, "keep": 10, "heat": false}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', true, 'be7d0fe54fd804bb8bf51733361d159f483463507463846cd732d75cbe0f6d6b', '184da984a56f2e1098c99b151af63cfdc73cfa36c8ba75b8f3b18784d1f54f55', '{"summary": {"run": "heatless", "state": "finished", "files": 1, "puzzles": 1, "verdicts": {"no": 1}, "keys": 0, "refused": [], "failed": [], "counted": 1, "estimated": 0, "truncated": 1, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": [], "reused": 0, "scores": {}, "expected": {}}, "answers": null}', 1798705861.205706, 1798705861.216282, 1798705861.462037, 1, false),
	(1, 'finished', '{"sources": ["/data/finished"], "out": "/data/answers/finished", "census": true, "max_work": 1000000000, "split_above": null, "max_patterns": 100, "keep": 2, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', true, '78ead5667212ed315a7633e458654a1cbd25fc629e0f4823cc9f15ee8d3ee73e', '841f3a6eeba6bd3aa0c4a103822841cbb54e2437dfb7722e80bd7dfe2561cecf', '{"summary": {"run": "finished", "state": "finished", "files": 4, "puzzles": 12, "verdicts": {"yes": 5, "no": 3, "solved": 2, "unsolvable": 2}, "keys": 2, "refused": ["broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and ."], "failed": [], "counted": 12, "estimated": 0, "truncated": 3, "answers": 3, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": [], "reused": 0, "scores": {}, "expected": {}}, "answers": "2a6aebceebdd038aad6544cbfbc2c45920212c12baf7c36743526ac962152852"}', 1798705851.068567, 1798705852.893227, 1798705853.3431997, 1, false),
	(6, 'grading', '{"sources": ["/data/grading"], "out": null, "census": false, "max_work": 1000000000, "split_above": null, "max_patterns": 100000, "keep": 10, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', false, '9a3d3cfd8942e332227ba94adff3f983e56f7d880c61290c1b52310c0475f0a1', '4a28f3d91a6f0396b7290046135755b20c0ca948504679dccecbe8804a256c58', '{"summary": {"run": "grading", "state": "finished", "files": 4, "puzzles": 8, "verdicts": {"yes": 4, "no": 4}, "keys": 0, "refused": [], "failed": [], "counted": 0, "estimated": 0, "truncated": 0, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": [], "reused": 0, "scores": {}, "expected": {}}, "answers": null}', 1798705857.983174, 1798705858.007624, 1798705858.261094, 1, false),
	(3, 'counting', '{"sources": ["/data/counting"], "out": null, "census": true, "max_work": 1000000000, "split_above": 1, "max_patterns": 100, "keep": 2, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', true, 'dcaa8850ea8c812f137e646c4eff3544c48670b1618ac3c413549cac99dbbb62', 'e6eb3c5d7da9597a7fc733f4fb9d2ef3ee7e47bde89d839f8036c7e747451dcf', NULL, 1798705854.780532, 1798705854.792004, NULL, 1, false),
	(4, 'solving', '{"sources": ["/data/solving"], "out": "/data/answers/solving", "census": false, "max_work": 1000000000, "split_above": 1, "max_patterns": 100000, "keep": 10, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', false, '4bd2c082f128708e7b8525aa1dab9579c36ff3e326e32aadcd6c7b93cb6fda01', '44108418ee24a3d85aecaf60be38d4094484ce0cd18a8ff12455edb66335afd4', NULL, 1798705855.528606, 1798705855.539734, NULL, 1, false),
	(9, 'half-class', '{"sources": ["/data/class/tests"], "out": null, "census": false, "max_work": 1000000000, "split_above": null, "max_patterns": 100000, "keep": 10, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', false, '6d86179d0331e337370ae099e610995ff1eaff1590e945c448b5f0e63786316c', '3ebefd28cee8f2d87c7074d209542157f15a837bbc9d4a9381c5de49972a8c4d', '{"summary": {"run": "half-class", "state": "finished", "files": 4, "puzzles": 7, "verdicts": {"solved": 3, "unsolvable": 4}, "keys": 0, "refused": [], "failed": [], "counted": 0, "estimated": 0, "truncated": 0, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": [], "reused": 0, "scores": {}, "expected": {}}, "answers": null}', 1798705861.896264, 1798705861.91478, 1798705861.982097, 1, false),
	(10, 'briefs', '{"sources": ["/data/briefs"], "out": "/data/answers/briefs", "census": false, "max_work": 1000000000, "split_above": null, "max_patterns": 100000, "keep": 10, "heat": true}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', false, '2444ae87da37eda3b8840dd7d7f70ae6db66f4f94350c0657ea7da87a99e383e', '9ffd7857958a60f77e92402f675733a2b855e078d576ba61c736b8323e0a79e8', NULL, 1798705863.150565, 1798705863.161367, NULL, 1, false);
INSERT INTO public.small_cases VALUES
	('52e125a6a2930a223d20d51033c57e7f', NULL, '\x310a3420340a313131310a313131310a313131310a313131310a300a', '1111
1111
1111
1111
', '\x4e6f20736f6c7574696f6e20706f737369626c650a', 'WA', 'case 1: there is a solution, such as 1111/1111/1111/1111');
INSERT INTO public.submissions VALUES
	(3, 1, 'program/guess.sh', 'program', 'reported', 2, false, 5, NULL, '01210a10ede70d54', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [[["/data/program/guess.sh"], [["/data/program/guess.sh", "95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]], [], false, "8b74f70ac6b0d1fe500241174026c13c"], [10.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "01210a10ede70d54.3"}, "reports": [null, null, null, false]}', NULL, NULL, NULL, NULL, NULL, NULL, 'null'),
	(2, 1, 'outputs', 'outputs', 'reported', 2, false, 5, NULL, '51a00a1cc62b1ac4', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": null, "grading": "51a00a1cc62b1ac4.2"}, "reports": [null, null, null, false]}', NULL, NULL, NULL, NULL, NULL, NULL, 'null'),
	(1, 1, 'keys', 'keys', 'reported', 2, false, 3, NULL, 'af50494ce9d9b98a', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": null, "grading": "af50494ce9d9b98a.1"}, "reports": [null, null, null, false]}', NULL, NULL, NULL, NULL, NULL, NULL, 'null'),
	(4, 6, 'program/guess.sh', 'program', 'entered', 2, false, 19, '[]', '203f8b07c3cef337', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [[["/data/program/guess.sh"], [["/data/program/guess.sh", "95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]], [], false, "8b74f70ac6b0d1fe500241174026c13c"], [10.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "203f8b07c3cef337.4"}, "reports": [null, null, null, false]}', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	(5, 7, 'student-3', 'program', 'reported', 2, false, 23, NULL, '5be776dad3d342b2', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": null, "grading": "5be776dad3d342b2.5"}, "reports": ["/data/class.csv", "/data/class-feedback", "/data/class.xml", false]}', '103', NULL, NULL, NULL, NULL, NULL, '0.0'),
	(8, 7, 'student-2', 'program', 'reported', 2, false, 23, NULL, 'b21bd73dd65d7599', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [{"digest": "297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4", "language": {"name": "Python", "endings": [".py"], "build": ["{python}", "-S", "-m", "py_compile", "{main}"], "run": ["{python}", "{folder}/{main}"], "install": "", "reads": [], "entry": "", "imports": "(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)", "example": "import collections\n"}, "main": "jigsaw.py", "sources": ["jigsaw.py"], "main_class": "jigsaw", "includes": [], "data": []}, [10.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "b21bd73dd65d7599.8"}, "reports": ["/data/class.csv", "/data/class-feedback", "/data/class.xml", false]}', '102', NULL, '297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4', 'Python', 'jigsaw.py', NULL, '46.67'),
	(6, 7, 'student-4', 'program', 'reported', 2, false, 23, NULL, 'b6ef00dd2cbade3f', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [{"digest": "5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258", "language": {"name": "Python", "endings": [".py"], "build": ["{python}", "-S", "-m", "py_compile", "{main}"], "run": ["{python}", "{folder}/{main}"], "install": "", "reads": [], "entry": "", "imports": "(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)", "example": "import collections\n"}, "main": "jigsaw.py", "sources": ["jigsaw.py"], "main_class": "jigsaw", "includes": [], "data": []}, [10.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "b6ef00dd2cbade3f.6"}, "reports": ["/data/class.csv", "/data/class-feedback", "/data/class.xml", false]}', '104', NULL, '5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258', 'Python', 'jigsaw.py', NULL, '0.0'),
	(7, 7, 'student-1', 'program', 'reported', 2, false, 23, NULL, 'f39b236b302679ec', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [{"digest": "8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad", "language": {"name": "Python", "endings": [".py"], "build": ["{python}", "-S", "-m", "py_compile", "{main}"], "run": ["{python}", "{folder}/{main}"], "install": "", "reads": [], "entry": "", "imports": "(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)", "example": "import collections\n"}, "main": "jigsaw.py", "sources": ["jigsaw.py"], "main_class": "jigsaw", "includes": [], "data": []}, [10.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "f39b236b302679ec.7"}, "reports": ["/data/class.csv", "/data/class-feedback", "/data/class.xml", false]}', '101', NULL, '8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad', 'Python', 'jigsaw.py', NULL, '100.0'),
	(9, 9, 'student-3', 'program', 'entered', 2, false, 29, '[]', '9011ee82ccffd8a3', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": null, "grading": "9011ee82ccffd8a3.9"}, "reports": ["/data/half-class.csv", "/data/half-class-feedback", "/data/half-class.xml", false]}', '103', NULL, NULL, NULL, NULL, NULL, NULL),
	(10, 9, 'student-4', 'program', 'entered', 2, false, 29, '[]', '856e109e8b5f124b', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [{"digest": "5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258", "language": {"name": "Python", "endings": [".py"], "build": ["{python}", "-S", "-m", "py_compile", "{main}"], "run": ["{python}", "{folder}/{main}"], "install": "", "reads": [], "entry": "", "imports": "(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)", "example": "import collections\n"}, "main": "jigsaw.py", "sources": ["jigsaw.py"], "main_class": "jigsaw", "includes": [], "data": []}, [20.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "856e109e8b5f124b.10"}, "reports": ["/data/half-class.csv", "/data/half-class-feedback", "/data/half-class.xml", false]}', '104', NULL, '5e23bed369ca5481f319c80ac6368aae1875f4466ecc0307333fa16900040258', 'Python', 'jigsaw.py', NULL, NULL),
	(11, 9, 'student-1', 'program', 'entered', 2, false, 29, '[]', 'c178b0857e15644f', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [{"digest": "8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad", "language": {"name": "Python", "endings": [".py"], "build": ["{python}", "-S", "-m", "py_compile", "{main}"], "run": ["{python}", "{folder}/{main}"], "install": "", "reads": [], "entry": "", "imports": "(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)", "example": "import collections\n"}, "main": "jigsaw.py", "sources": ["jigsaw.py"], "main_class": "jigsaw", "includes": [], "data": []}, [20.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "c178b0857e15644f.11"}, "reports": ["/data/half-class.csv", "/data/half-class-feedback", "/data/half-class.xml", false]}', '101', NULL, '8d661e47f979ab1a2baf7463c104df0d3ab3825535c7784295c1cf97f6d606ad', 'Python', 'jigsaw.py', NULL, NULL),
	(12, 9, 'student-2', 'program', 'entered', 2, false, 29, '[]', '4e4d9b5b5776369e', '{"terms": {"rules": "{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}", "strict": false, "trial": [{"digest": "297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4", "language": {"name": "Python", "endings": [".py"], "build": ["{python}", "-S", "-m", "py_compile", "{main}"], "run": ["{python}", "{folder}/{main}"], "install": "", "reads": [], "entry": "", "imports": "(?m)^[ \\t]*(?:from|import)[ \\t]([^(\\n]*(?:\\([\\w\\s,]*)?)", "example": "import collections\n"}, "main": "jigsaw.py", "sources": ["jigsaw.py"], "main_class": "jigsaw", "includes": [], "data": []}, [20.0, 1073741824, 268435456], null, false, [null, null], null], "grading": "4e4d9b5b5776369e.12"}, "reports": ["/data/half-class.csv", "/data/half-class-feedback", "/data/half-class.xml", false]}', '102', NULL, '297b02e9867f1efc05c00eb9bf4d3b244f6763363b8f1217725c8f46486223c4', 'Python', 'jigsaw.py', NULL, NULL);
INSERT INTO public.verdicts VALUES
	(1, 5, 4, 4, 0, 0, 3, 2, 31, 0, '1 1110/1111/1111/1110 1', '2221/2222/2222/2223', '', NULL),
	(2, 4, 4, 4, 0, 0, 2, 1, 15, 0, '111/111/100 0001/0001/0111/1111', '1112/1112/1222/2222', '', NULL),
	(3, 8, 4, 4, 0, 0, 3, 0, 0, 0, '11/10 11/10 01/11/11', '', '', NULL),
	(4, 9, 4, 4, 0, 0, 3, 0, 21, 0, '10/10/11 011/111/110 11/10/10/10', '', '', NULL),
	(5, 2, 7, 7, 0, 0, 7, 4, 900, 0, '......./......./......./......./......./......./.......', 'AaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfEgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEfFeFfFgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdFbGaGbGcAcAdAeAf', '', NULL),
	(6, 1, 15, 2, 0, 0, 7, 8, 14226, 0, '.............../...............', 'AhAiBhBiAbAcBaBbAeAfBfBgAjBjBkBlAoBmBnBoAdBcBdBeAkAlAmAnAaAbBaBbAdAeBcBdAgAhBhBiAjBjBkBlAoBmBnBoAfBeBfBgAkAlAmAnAnAoBnBoAhAiBgBhAkAlBlBmAaBaBbBcAfBdBeBfAjBiBjBkAbAcAdAeAaAbBaBbAjAkBiBjAmAnBnBoAcBcBdBeAhBfBgBhAlBkBlBmAdAeAfAgAhAiBhBiAfAgBeBfAaAbBbBcAjBjBkBlAoBmBnBoAcAdAeBdAkAlAmAnAaAbBaBbAhAiBgBhAcAdBdBeAjBjBkBlAoBmBnBoAeAfAgBfAkAlAmAnAnAoBnBoAlAmBkBlAgAhBhBiAaBaBbBcAfBdBeBfAiAjAkBjAbAcAdAeAaAbBaBbAnAoBmBnAiAjBjBkAcBcBdBeAhBfBgBhAkAlAmBlAdAeAfAg', 'AaAcAgAiBaBcBg', NULL),
	(7, 1, 6, 7, 25, 9, 7, 2, 843, 0, 'oxx.xx/..x.xx/x.xoxo/xxxx.o/oxooxx/oxxxx./o.xxxx', 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe', 'Cb', NULL),
	(8, 0, 5, 9, 17, 16, 7, 1, 2080, 0, 'ooooo/x.x.x/xx..x/.o.oo/.xxxo/x.xx./xx.xx/ooxo./oo.oo', 'FaFbGaGbDcEcEdFdBaBbCbCcBcBdBeCeCaDaEaEbFeGdGeHeFcGcHcIc', '', NULL),
	(9, 2, 12, 3, 14, 6, 7, 3, 9467, 0, 'oxx..xxxx.xo/xx..xx.xoo../x.x.....o..o', 'AfAgBfBgBcBdCbCcAbBaBbCaAcAdAeBeAhAiAjBhAkBkBlCkCdCeCfCgBgBhCgChAbAcBaBbAfBeBfCeAdAeBdCdBcCaCbCcAkBkBlCkAgAhAiAjBaBbCaCbBkBlCjCkAbAcBcBdAdAeAfBfBeCcCdCeAgBgBhCgAhAiAjAk', '', NULL),
	(10, 3, 6, 8, 30, 2, 7, 0, 0, 0, '.xx.o./xxx..x/.xx.xx/..x.x./.xx.xx/oxxxxx/.x.xxx/xxxx.x', '', '', NULL),
	(11, 1, 6, 7, 25, 9, 7, 2, 843, 0, 'oxx.xx/..x.xx/x.xoxo/xxxx.o/oxooxx/oxxxx./o.xxxx', 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe', 'Cb', NULL),
	(12, 1, 6, 7, 25, 9, 7, 2, 801, 0, 'xxxx.o/.xxxxo/xxooxo/o.xxxx/oxox.x/xx.x../xx.xxo', 'DeDfEeEfAdBdBeCeEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGeAdAeBdBeCeDeDfEfEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGe', 'Ae', NULL),
	(13, 2, 12, 12, 5, 7, 7, 5, 2093, 0, '.......o..../..x........./....o......./........x.../.o........../..........o./.....x....../.......o..../...o......../.x........../.........x../.....o......', 'AbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAiBhBiBjAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAjBiBjBkAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAkBjBkBlAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiBgCfCgChAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiBkCjCkClAdAeAfAg', '', NULL),
	(14, 2, 6, 6, 0, 0, 7, 6, 925, 4, '....../....../....../....../....../......', 'AaAbBaBbBcBdCbCcCdCeDeDfCaDaDbDcEcFaFbFcDdEdEeFdAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfCaDaDbDcEcFaFbFcEdEeEfFeAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfDdEdEeEfEcFaFbFcCaDaDbEaAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfDdEdEeEfEcFaFbFcDaDbDcEbAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfEdFdFeFfEcFaFbFcCaDaDbEaAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfEdFdFeFfEcFaFbFcDaDbDcEbAcAdAeAf', '', NULL),
	(15, 0, 12, 4, 25, 19, 7, 1, 601, 4, 'oo.xxxxooooo/oxxooxoxxooo/xxxxoxxxxxxx/xoooox.x..xx', 'CkClDkDlBiCiCjDjBbCaCbDaBhChDgDhAcBcCcCdBfCfCgDfAdAeAfAg', '', NULL),
	(21, 0, 10, 4, 16, 12, 7, 1, 356, 0, 'ooxxoxxxo./ox..ooxoox/x....x.xox/.xxx.o.xo.', 'CgChDgDhCeCfDdDeBbCaCbDaBcCcDbDcAcAdBdCdAfAgAhBgAjBjCjDj', '', NULL),
	(22, 2, 10, 4, 19, 9, 7, 3, 1036, 0, 'x..oxx..o./xxxoxx.xx./.xo.xo...x/oooxxxxxxo', 'BaBbCaCbCiCjDhDiBeCdCeDdAaAbAcBcCgDeDfDgAeAfAgBfBgBhBiBjBiBjCiCjBbBcCaCbAhBgBhCgBeCeDdDeAaAbAcBaAeAfAgBfDfDgDhDiAeAfBeBfBbBcCaCbBjCiCjDiBhBiChDhAaAbAcBaCeDdDeDfAgBgCgDg', '', NULL),
	(23, 1, 6, 7, 10, 12, 7, 2, 1382, 0, 'oo.x.o/.o..../xooxox/...xxo/xo..x./..oox./o..x..', 'AcAdBcBdAeBeBfCfFaFbGbGcCdDdEcEdFfGdGeGfDeEeEfFeBaCaDaEaAcAdBcBdAeBeBfCfFaFbGbGcEcEdEeFeFfGdGeGfCdDcDdDeBaCaDaEa', 'Dc', NULL),
	(20, 1, 6, 8, 8, 19, 7, 2, 15920, 4, 'o.oo../o.ooxx/o.o..x/o.oo../ooxxxo/....../o...xx/oo.o.o', 'AeAfBeBfFbGbGcHcFfGeGfHeCdCeCfDfDeEcEdEeFcFdFeGdAbBbCbDbAeAfBeBfFdFeGcGdFfGeGfHeCdCeCfDfDeEcEdEeFaFbFcGbAbBbCbDb', 'Fa', NULL),
	(24, 0, 6, 6, 11, 8, 7, 1, 1628, 0, 'xoo..x/...x.x/xo.o.o/ox..x./oxx.xx/.....o', 'AeAfBeBfCeDeDfEfAdBcBdCcEcEdEeFeDbDcDdEbAaBaBbCaFaFbFcFd', '', NULL),
	(25, 2, 7, 7, 3, 18, 7, 6, 3052, 0, 'ooo..../oo.oo.o/o..ox../.ox..o./......./.....xo/oooo..o', 'FeFfGeGfEdEeFcFdBfCeCfDeCgDgEfEgBcCcDcDdDaEaEbFaAdAeAfAgFeFfGeGfDaEaEbFbBfCeCfDeCgDgEfEgBcCcDcDdEcEdEeFdAdAeAfAgFeFfGeGfEdEeFcFdBfCeCfDeCgDgEfEgCbCcDcEcDaEaEbFaAdAeAfAgFeFfGeGfDaEaEbFbBfCeCfDeCgDgEfEgCbCcDcEcDdEdEeFdAdAeAfAgFeFfGeGfEdEeFcFdBfCeCfDeCgDgEfEgDaEaFaFbCcDcDdEcAdAeAfAgFeFfGeGfEdEeFcFdBfCeCfDeCgDgEfEgDaEaFaFbBcCbCcDcAdAeAfAg', '', NULL),
	(26, 1, 7, 7, 18, 16, 7, 3, 410, 0, 'o.x.xxx/x..xoxx/o..xoxo/o.xooxx/ox..ox./x...xoo/xo..ooo', 'AfAgBfBgFdFeGcGdEbFaFbGaAdAeBdCdBaBbCbDbCfDfDgEfAcBcCcDcAfAgBfBgFdFeGcGdEbFaFbGaAdAeBdCdAcBaBbBcCfDfDgEfCcDcEcFcAfAgBfBgAbAcBaBbEbFaFbGaAdAeBdCdFcFdFeGcCfDfDgEfBcCcDcEc', 'EcAb', NULL),
	(27, 1, 7, 7, 5, 20, 7, 2, 537, 0, 'ooo..xo/..o...x/o..ooo./....o.o/o..ox../ooxo.oo/oo....x', 'AdAeBdBeAfBfBgCgBaBbCbCcFeGeGfGgEcFcGcGdDfEeEfEgDaDbDcDdAdAeBdBeAfBfBgCgBaBbCbCcFeGeGfGgEbEcFcGcDfEeEfEgDaDbDcDd', 'Eb', NULL),
	(28, 1, 7, 7, 22, 20, 7, 2, 283, 0, 'oxooooo/oxx.x.o/.xoo.xx/xooox.x/.oxxoxx/xxxxxxx/ooooo.x', 'EcEdFcFdCeDeDfEfFeFfGfGgBdBeBfCfDaEaFaFbAbBbBcCbCgDgEgFgEcEdFcFdCfCgDeDfFeFfGfGgAbBbCaCbDaEaFaFbDgEfEgFgBcBdBeBf', 'Ca', NULL),
	(29, 3, 7, 7, 29, 20, 7, 0, 0, 0, 'oxxooxx/oxxxoox/xxxxoox/oxxxoxx/xxoxoxx/ooxxxxx/oooooox', '', '', NULL),
	(30, 2, 7, 7, 21, 7, 7, 3, 2425, 0, '..oxxxx/ox.x.x./.o...xx/..xxo.x/.xoxxxo/x.x.x../o...xx.', 'FeFfGeGfBfCfCgDgAaAbBbBcBdCdDcDdEdEeEfFdEbFaFbFcAdAeAfAgFeFfGeGfDfDgEeEfBeBfCfCgAbBbBcBdDcDdEdFdEbFaFbFcAdAeAfAgFdFeGdGeBfCfCgDgDcDdEdEeAbBbBcBdEfFfGfGgEbFaFbFcAdAeAfAg', '', NULL),
	(31, 3, 7, 7, 26, 4, 7, 0, 4636, 0, 'xx.x.xo/.xx.ox./.o..xx./.xx..xo/.xxxxxx/xxxxx.x/.x....x', '', '', NULL),
	(32, 5, 4, 4, 0, 0, 2, 2, 13, 0, '1111/1111 1111/1111', '1111/1111/2222/2222', '', NULL),
	(33, 8, 4, 4, 0, 0, 1, 0, 0, 0, '1', '', '', NULL),
	(34, 9, 4, 4, 0, 0, 2, 0, 14, 0, '1111 111/111/111/111', '', '', NULL),
	(35, 5, 4, 4, 0, 0, 2, 2, 22, 0, '1/1/1/1 111/111/111/111', '1222/1222/1222/1222', '', NULL),
	(36, 8, 4, 4, 0, 0, 1, 0, 0, 0, '11/11', '', '', NULL),
	(37, 4, 4, 4, 0, 0, 2, 1, 15, 0, '1111/1111/1100 0011/1111', '1111/1111/1122/2222', '', NULL),
	(38, 8, 4, 4, 0, 0, 1, 0, 0, 0, '111/111/111', '', '', NULL),
	(39, 2, 7, 6, 0, 0, 7, 4, 773, 0, '......./......./......./......./......./.......', 'AaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfEgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdCeDeDfEeAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDeEeEfFeAcAdAeAf', '', NULL),
	(40, 5, 4, 4, 0, 0, 3, 2, 31, 0, '1 1110/1111/1111/1110 1', '2221/2222/2222/2223', '', NULL),
	(41, 4, 4, 4, 0, 0, 2, 1, 15, 0, '111/111/100 0001/0001/0111/1111', '1112/1112/1222/2222', '', NULL),
	(42, 8, 4, 4, 0, 0, 3, 0, 0, 0, '11/10 11/10 01/11/11', '', '', NULL),
	(43, 9, 4, 4, 0, 0, 3, 0, 21, 0, '10/10/11 011/111/110 11/10/10/10', '', '', NULL),
	(44, 1, 6, 7, 25, 9, 7, 2, 843, 0, 'oxx.xx/..x.xx/x.xoxo/xxxx.o/oxooxx/oxxxx./o.xxxx', 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe', 'Cb', NULL),
	(45, 0, 5, 9, 17, 16, 7, 1, 2080, 0, 'ooooo/x.x.x/xx..x/.o.oo/.xxxo/x.xx./xx.xx/ooxo./oo.oo', 'FaFbGaGbDcEcEdFdBaBbCbCcBcBdBeCeCaDaEaEbFeGdGeHeFcGcHcIc', '', NULL),
	(46, 2, 12, 3, 14, 6, 7, 3, 9467, 0, 'oxx..xxxx.xo/xx..xx.xoo../x.x.....o..o', 'AfAgBfBgBcBdCbCcAbBaBbCaAcAdAeBeAhAiAjBhAkBkBlCkCdCeCfCgBgBhCgChAbAcBaBbAfBeBfCeAdAeBdCdBcCaCbCcAkBkBlCkAgAhAiAjBaBbCaCbBkBlCjCkAbAcBcBdAdAeAfBfBeCcCdCeAgBgBhCgAhAiAjAk', '', NULL),
	(47, 3, 6, 8, 30, 2, 7, 0, 0, 0, '.xx.o./xxx..x/.xx.xx/..x.x./.xx.xx/oxxxxx/.x.xxx/xxxx.x', '', '', NULL),
	(48, 1, 6, 7, 25, 9, 7, 2, 843, 0, 'oxx.xx/..x.xx/x.xoxo/xxxx.o/oxooxx/oxxxx./o.xxxx', 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe', 'Cb', NULL),
	(49, 1, 6, 7, 25, 9, 7, 2, 801, 0, 'xxxx.o/.xxxxo/xxooxo/o.xxxx/oxox.x/xx.x../xx.xxo', 'DeDfEeEfAdBdBeCeEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGeAdAeBdBeCeDeDfEfEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGe', 'Ae', NULL);
INSERT INTO public.workers VALUES
	(1, '1', 'dispatcher', 3395, 1798705851.085878, false),
	(2, 'host:3399', 'pool', 3399, 1798705851.208679, NULL),
	(3, '1', 'dispatcher', 3411, 1798705852.063813, NULL),
	(4, 'host:3415', 'pool', 3415, 1798705852.159448, NULL),
	(5, '1', 'dispatcher', 3421, 1798705852.902452, NULL),
	(6, 'host:3425', 'pool', 3425, 1798705852.999685, NULL),
	(7, '2', 'dispatcher', 3455, 1798705853.781144, false),
	(8, 'host:3459', 'pool', 3459, 1798705853.905853, NULL),
	(9, '3', 'dispatcher', 3469, 1798705854.796831, false),
	(10, 'host:3473', 'pool', 3473, 1798705854.911846, NULL),
	(11, '4', 'dispatcher', 3485, 1798705855.545141, false),
	(12, 'host:3489', 'pool', 3489, 1798705855.652544, NULL),
	(13, '5', 'dispatcher', 3500, 1798705856.350071, false),
	(14, 'host:3504', 'pool', 3504, 1798705856.472288, NULL),
	(15, '5', 'dispatcher', 3510, 1798705857.228886, NULL),
	(16, 'host:3514', 'pool', 3514, 1798705857.328375, NULL),
	(17, '6', 'dispatcher', 3524, 1798705858.015503, false),
	(18, 'host:3528', 'pool', 3528, 1798705858.135071, NULL),
	(19, '6', 'dispatcher', 3524, 1798705858.273474, NULL),
	(20, 'host:3536', 'pool', 3536, 1798705858.373477, NULL),
	(21, '7', 'dispatcher', 3560, 1798705859.268061, false),
	(22, 'host:3564', 'pool', 3564, 1798705859.373475, NULL),
	(23, '7', 'dispatcher', 3560, 1798705859.506334, NULL),
	(24, 'host:3572', 'pool', 3572, 1798705859.618556, NULL),
	(25, 'host:3602', 'pool', 3602, 1798705860.44875, NULL),
	(26, '8', 'dispatcher', 3615, 1798705861.221361, false),
	(27, 'host:3619', 'pool', 3619, 1798705861.31079, NULL),
	(28, '9', 'dispatcher', 3629, 1798705861.919234, false),
	(29, '9', 'dispatcher', 3629, 1798705862.007952, NULL),
	(30, 'host:3636', 'pool', 3636, 1798705862.09318, NULL),
	(31, '10', 'dispatcher', 3664, 1798705863.166274, false),
	(32, 'host:3668', 'pool', 3668, 1798705863.249001, NULL);
SELECT pg_catalog.setval('public.ledger_id_seq', 115, true);
SELECT pg_catalog.setval('public.rule_sets_id_seq', 2, true);
SELECT pg_catalog.setval('public.runs_id_seq', 10, true);
SELECT pg_catalog.setval('public.submissions_id_seq', 12, true);
SELECT pg_catalog.setval('public.workers_id_seq', 32, true);
ALTER TABLE ONLY public.answer_files
    ADD CONSTRAINT answer_files_pkey PRIMARY KEY (path, digest);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (first_id);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (digest, piece);
ALTER TABLE ONLY public.case_numbers
    ADD CONSTRAINT case_numbers_pkey PRIMARY KEY (case_no);
ALTER TABLE ONLY public.costly_results
    ADD CONSTRAINT costly_results_pkey PRIMARY KEY (puzzle, question);
ALTER TABLE ONLY public.counts
    ADD CONSTRAINT counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (submission_id, file);
ALTER TABLE ONLY public.file_spans
    ADD CONSTRAINT file_spans_pkey PRIMARY KEY (run_id, "position");
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (run_id, "position");
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (identity, case_no);
ALTER TABLE ONLY public.fleet_chunks
    ADD CONSTRAINT fleet_chunks_pkey PRIMARY KEY (id, first_no);
ALTER TABLE ONLY public.fleetline_version
    ADD CONSTRAINT fleetline_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.group_files
    ADD CONSTRAINT group_files_pkey PRIMARY KEY (run_id, file);
ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT inputs_digest_rules_id_key UNIQUE (digest, rules_id);
ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT inputs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (token);
ALTER TABLE ONLY public.judgements
    ADD CONSTRAINT judgements_pkey PRIMARY KEY (identity);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kept_fleets
    ADD CONSTRAINT listings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.numbers
    ADD CONSTRAINT numbers_pkey PRIMARY KEY (n);
ALTER TABLE ONLY public.pattern_counts
    ADD CONSTRAINT pattern_counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.point_groups
    ADD CONSTRAINT point_groups_pkey PRIMARY KEY (run_id, "position");
ALTER TABLE ONLY public.rule_cells
    ADD CONSTRAINT rule_cells_pkey PRIMARY KEY (rules_id, slot);
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_name_key UNIQUE (name);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.small_cases
    ADD CONSTRAINT small_cases_pkey PRIMARY KEY (identity);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_run_id_kind_name_key UNIQUE (run_id, kind, name);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ix_file_spans_file ON public.file_spans USING hash (file);
CREATE INDEX ix_file_spans_run ON public.file_spans USING btree (run text_pattern_ops);
CREATE INDEX ix_files_input_id ON public.files USING btree (input_id);
CREATE INDEX ix_files_name ON public.files USING hash (name);
CREATE INDEX ix_inputs_first_id ON public.inputs USING btree (first_id);
CREATE INDEX ix_ledger_board_id ON public.ledger USING btree (board_id);
CREATE INDEX ix_ledger_run_state ON public.ledger USING btree (run_id, state, id);
CREATE INDEX ix_submissions_name ON public.submissions USING btree (name);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_rules_id_fkey FOREIGN KEY (rules_id) REFERENCES public.rule_sets(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.file_spans
    ADD CONSTRAINT file_spans_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_input_id_fkey FOREIGN KEY (input_id) REFERENCES public.inputs(id);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_files
    ADD CONSTRAINT group_files_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT inputs_rules_id_fkey FOREIGN KEY (rules_id) REFERENCES public.rule_sets(id);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.point_groups
    ADD CONSTRAINT point_groups_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_cells
    ADD CONSTRAINT rule_cells_rules_id_fkey FOREIGN KEY (rules_id) REFERENCES public.rule_sets(id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
