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
    message text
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
    message text NOT NULL
);
CREATE TABLE public.fleet_chunks (
    id bigint NOT NULL,
    first_no bigint NOT NULL,
    size integer NOT NULL,
    fleets text NOT NULL
);
CREATE TABLE public.inputs (
    id bigint NOT NULL,
    digest text NOT NULL,
    rules_id bigint NOT NULL,
    first_id bigint NOT NULL,
    cases bigint NOT NULL,
    cols_first bigint NOT NULL,
    rows_first bigint NOT NULL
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
CREATE TABLE public.runs (
    id bigint NOT NULL,
    name text NOT NULL,
    request text NOT NULL,
    rules text NOT NULL,
    state text NOT NULL,
    census boolean NOT NULL,
    fingerprint text,
    listing text,
    summary text,
    created_at double precision NOT NULL,
    started_at double precision NOT NULL,
    finished_at double precision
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
 SELECT r.name AS run,
    f.name AS file,
    ((v.id - i.first_id) + 1) AS case_no,
    (n.n + 1) AS fleet_no,
    'proof'::text AS role,
    s.id AS rules_id,
    s.labels,
    v.width,
    v.height,
    substr(v.proof, (((n.n * 2) * length(s.labels)) + 1), (2 * length(s.labels))) AS cells,
    NULLIF(substr(v.plan, ((2 * n.n) + 1), 2), ''::text) AS shot
   FROM (((((public.runs r
     JOIN public.files f ON ((f.run_id = r.id)))
     JOIN public.inputs i ON ((i.id = f.input_id)))
     JOIN public.rule_sets s ON ((s.id = i.rules_id)))
     JOIN public.verdicts v ON (((v.id >= i.first_id) AND (v.id < (i.first_id + i.cases)))))
     JOIN public.numbers n ON ((n.n < v.found)))
  WHERE (s.kind = 'ships'::text)
UNION ALL
 SELECT r.name AS run,
    f.name AS file,
    ((v.id - i.first_id) + 1) AS case_no,
    ((k.first_no + n.n) + 1) AS fleet_no,
    'census'::text AS role,
    s.id AS rules_id,
    s.labels,
    v.width,
    v.height,
    substr(k.fleets, (((n.n * 2) * length(s.labels)) + 1), (2 * length(s.labels))) AS cells,
    NULL::text AS shot
   FROM ((((((public.runs r
     JOIN public.files f ON ((f.run_id = r.id)))
     JOIN public.inputs i ON ((i.id = f.input_id)))
     JOIN public.rule_sets s ON ((s.id = i.rules_id)))
     JOIN public.verdicts v ON (((v.id >= i.first_id) AND (v.id < (i.first_id + i.cases)))))
     JOIN public.fleet_chunks k ON ((k.id = v.id)))
     JOIN public.numbers n ON ((n.n < k.size)));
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
    better_order text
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
    unchecked text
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
CREATE TABLE public.installation (
    token text NOT NULL,
    next_input bigint NOT NULL,
    next_puzzle bigint NOT NULL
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
    finished_at double precision
);
CREATE SEQUENCE public.ledger_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.ledger_id_seq OWNED BY public.ledger.id;
CREATE TABLE public.listings (
    id bigint NOT NULL,
    kept bigint NOT NULL,
    cursor text NOT NULL,
    cap bigint
);
CREATE TABLE public.pattern_counts (
    id bigint NOT NULL,
    patterns bigint NOT NULL,
    cap bigint
);
CREATE VIEW public.results AS
 SELECT r.name AS run,
    f.name AS file,
    ((v.id - i.first_id) + 1) AS case_no,
    s.kind,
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
        END AS verdict,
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
        END AS reason,
    v.width,
    v.height,
    v.hits,
    v.water,
    v.pieces,
    v.puzzle,
        CASE
            WHEN ((s.kind = 'jigsaw'::text) AND (v.proof <> ''::text)) THEN v.proof
            ELSE NULL::text
        END AS solution,
        CASE
            WHEN (s.kind = 'ships'::text) THEN NULL::numeric
            WHEN (c.total IS NOT NULL) THEN (c.total)::numeric
            WHEN (v.outcome = ANY (ARRAY[4, 5, 8, 9])) THEN (v.found)::numeric
            ELSE NULL::numeric
        END AS solution_count,
        CASE
            WHEN ((p.id IS NOT NULL) AND (p.cap IS NULL)) THEN p.patterns
            WHEN (v.outcome = ANY (ARRAY[0, 1, 3])) THEN v.found
            ELSE NULL::bigint
        END AS pattern_count,
        CASE
            WHEN (p.patterns > v.found) THEN p.patterns
            WHEN (s.kind = 'ships'::text) THEN v.found
            ELSE NULL::bigint
        END AS patterns_at_least,
    (c.total)::numeric AS fleet_count,
    (c.total)::double precision AS fleet_count_real,
        CASE
            WHEN (c.total IS NOT NULL) THEN c.heat
            ELSE NULL::text
        END AS heat,
    c.estimate,
    c.error AS estimate_error,
        CASE
            WHEN (c.total IS NULL) THEN c.heat
            ELSE NULL::text
        END AS estimate_heat,
    v.work,
    c.work AS census_work,
    COALESCE(NULLIF(c.parts, 0), v.parts) AS parts
   FROM ((((((public.runs r
     JOIN public.files f ON ((f.run_id = r.id)))
     JOIN public.inputs i ON ((i.id = f.input_id)))
     JOIN public.rule_sets s ON ((s.id = i.rules_id)))
     JOIN public.verdicts v ON (((v.id >= i.first_id) AND (v.id < (i.first_id + i.cases)))))
     LEFT JOIN public.counts c ON ((c.id = v.id)))
     LEFT JOIN public.pattern_counts p ON ((p.id = v.id)));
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
    started_at double precision NOT NULL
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
    w.message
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
	('/data/answers/finished/ships.ans', 'ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858');
INSERT INTO public.batches VALUES
	(1, 4, 1, '\x030101010404f77f0101010203037f00040488fe0302020702020703023e030302350303fe00040257'),
	(5, 8, 2, '\x0707000000000000000000000000000000000000000000000000000000000f02000000000000000006073600010034000000150028000f00200032000d001e0001003c000100050900001f00150000001300000000001a000e0010000d0000001b00000004000b0000001b000c03e6050108b300000305000009060806001000270000003600000014000000360000003e0001003a0000002f00000006073600010034000000150028000f00200032000d001e0001003c00010006070f0020001e00200013002c003c0001002a0005000b0000001b002000'),
	(13, 1, 2, '\x0c0c000080000400000000001000000100000000020000000004200000000000800000000800020000000002000000002000'),
	(14, 1, 2, '\x0606000000000000000000000000000000000000000000000000'),
	(15, 5, 2, '\x0c047800830fa601590eef0f1000a10c1e0007062000410000007100210000005000010000000c00040039000805130040006d00000088006700560001000800c00008065e00a1002a00d1003700c00065009a004700880077008800040b00000800000002000000080000000c000000010000000100000003000000000000000b000000000000000c00'),
	(20, 4, 2, '\x060800000d0030000d002000050000000d001c002300000000003000010000002b000a04ec0013014202b101a10200018e0020010a0431000801b701080012022400f80107020607080023000000020029001600180020001100020010000c0008000100'),
	(24, 8, 2, '\x0606210006002800000001002a0012000100360001000000200007070000070000005b001000090004002200000000002000400000004f000707740001006900100028005100640019002200110011006000010072000707200047004000040000003900000050001000090004006b0040000300070702007d001600410062000c0051000e006c0012007f00000040001f000707660019004e0031004f0030006e0011006b0014007c00030040003f000707780004002a000100600002004c0010003a004400150000003000010007072b0040002600100030000200260040007e0000005f00000042000000');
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
	('70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9', 0, '\x1819258cc10d00300802ff4cd109487f8ec5d7f17b5a4c4445a853b2d340694fc9b1cd3e2d867bf4e8cbd6972d15e6de6b786a62be9971778cc303fec086110eeb9eab071c4d2458');
INSERT INTO public.counts VALUES
	(1, '2', NULL, NULL, NULL, 37, 0, NULL),
	(2, '1', NULL, NULL, NULL, 15, 0, NULL),
	(3, '0', NULL, NULL, NULL, 0, 0, NULL),
	(4, '0', NULL, NULL, NULL, 34, 0, NULL),
	(5, '7175380456', NULL, NULL, '[[2466851158,3674772387,3804894930,3823184090,3804894930,3674772387,2466851158],[3674772387,4883899872,4674296026,4535140504,4674296026,4883899872,3674772387],[3804894930,4674296026,4538837560,4538915850,4538837560,4674296026,3804894930],[3823184090,4535140504,4538915850,4531629888,4538915850,4535140504,3823184090],[3804894930,4674296026,4538837560,4538915850,4538837560,4674296026,3804894930],[3674772387,4883899872,4674296026,4535140504,4674296026,4883899872,3674772387],[2466851158,3674772387,3804894930,3823184090,3804894930,3674772387,2466851158]]', 57352207, 0, NULL),
	(6, '24', NULL, NULL, '[[20,24,22,24,24,24,18,24,18,24,24,24,22,24,20],[20,24,22,24,24,24,18,24,18,24,24,24,22,24,20]]', 9978, 0, NULL),
	(7, '2', NULL, NULL, '[[0,2,2,2,2,2],[0,0,2,0,2,2],[2,1,2,0,2,0],[2,2,2,2,2,0],[0,2,0,0,2,2],[0,2,2,2,2,0],[0,1,2,2,2,2]]', 2900, 0, NULL),
	(8, '2', NULL, NULL, '[[0,0,0,0,0],[2,2,2,2,2],[2,2,2,0,2],[2,0,2,0,0],[2,2,2,2,0],[2,2,2,2,2],[2,2,2,2,2],[0,0,2,0,2],[0,0,2,0,0]]', 3461, 0, NULL),
	(9, '49', NULL, NULL, '[[0,49,49,40,45,49,49,49,49,42,49,0],[49,49,46,47,49,49,47,49,0,0,49,47],[49,38,49,38,45,43,49,34,0,27,49,0]]', 11154, 0, NULL),
	(10, '0', NULL, NULL, '[[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0]]', 0, 0, NULL),
	(11, '2', NULL, NULL, '[[0,2,2,2,2,2],[0,0,2,0,2,2],[2,1,2,0,2,0],[2,2,2,2,2,0],[0,2,0,0,2,2],[0,2,2,2,2,0],[0,1,2,2,2,2]]', 2900, 0, NULL),
	(12, '2', NULL, NULL, '[[2,2,2,2,1,0],[0,2,2,2,2,0],[2,2,0,0,2,0],[0,2,2,2,2,2],[0,2,0,2,1,2],[2,2,0,2,0,0],[2,2,2,2,2,0]]', 2887, 0, NULL),
	(13, NULL, 1472910940956.876, 12081036298.556414, '[[91974508300.33496,289612026792.411,504320227319.2379,293439055050.38696,127065782802.15,78167199782.74199,52447647253.326004,0.0,76199943775.04398,78161667248.72101,80244012015.30002,47965896145.086],[183931119179.63696,698131151489.9552,1472910940956.867,660008325913.3889,215334983572.77594,169471570586.4659,138122321679.228,150878460072.84903,248308144411.03204,197360456416.60794,154494566204.74197,86125496318.60999],[122632351820.78696,381259762516.76105,697392211857.1348,315414180871.22705,0.0,115523668531.88701,194289687415.74902,352356328073.9129,644249116995.9838,368492836984.257,199059117700.9679,90686912214.74998],[64494779158.377,148346611124.77206,277084889638.209,191216515364.48703,112701265284.22197,202026552861.2849,262865419530.8489,635148875373.5581,1472910940956.8674,641504970641.1656,246832327341.378,105402796937.12701],[45395463786.73501,0.0,144697201350.68402,165015568071.999,189581429576.211,266544465743.93103,228697658098.37994,355949117695.4759,636436380300.285,343968922874.31903,131533291705.66203,64798395212.27699],[76519986724.995,108948469073.385,166653062331.27295,214833671237.89798,357375154365.30896,639607512664.3499,353261808408.843,224398199229.0541,260504713871.94907,147945289034.99103,0.0,43987447171.101006],[90973862475.48297,180787682282.24097,206097386708.21698,282582019780.39795,662355325267.716,1472910940956.8665,601995697264.6469,215502014356.07104,205071898057.254,152072929500.474,106968994807.51802,82026780526.50299],[140306277293.322,264674794074.327,194749105016.439,143819848336.16998,354807894312.9869,641960505730.575,280542117517.899,0.0,114757141422.52194,195048963281.028,151525198968.246,95091574999.464],[296668169422.047,693966828642.2819,319040366941.005,0.0,159367254854.064,274544590483.42505,188226618009.12598,115272034743.76201,195083567042.98798,295400322844.3231,208137441136.60797,89504014284.52502],[527773512499.857,1472910940956.8672,669047893412.274,224802037992.267,176091816964.05896,197003069172.168,181453693572.86694,204973557691.64685,386185104670.986,691297047173.2709,386494455676.89294,129446776524.759],[292391564864.5021,700126242335.3252,395104691338.92303,182826891620.07303,150358853499.85797,130177379161.27496,183166113634.71298,276308803841.44196,707980729000.3228,1472910940956.8674,673293113530.899,176896092893.55298],[96945478893.58504,177783798604.47595,127207089350.08206,68270142182.22,57802799631.01201,0.0,47709926331.048004,134407636504.24504,296894084950.7041,485578374767.3581,289709798851.8301,95114901387.80403]]', 26467329, 0, 1000);
INSERT INTO public.entries VALUES
	(1, 'blank.in', 2, NULL, NULL, 'MISSING', 'this input has no key'),
	(1, 'broken.in', 0, NULL, NULL, 'UNCHECKED', 'the input was refused: broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .'),
	(1, 'jigsaw.in', 1, 'c03c08846f3cc1185176be58d4ffca23', '118b9ace6651ef492a508ed6feb007925a9e06d2f896ab2d39c9e44df685486d', NULL, NULL),
	(1, 'ships.in', 3, '8480044ee7925a693d75eae3ea8e3094', 'ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858', NULL, NULL),
	(2, 'blank.in', 2, NULL, NULL, 'MISSING', 'this input has no output'),
	(2, 'broken.in', 0, NULL, NULL, 'UNCHECKED', 'the input was refused: broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .'),
	(2, 'jigsaw.in', 1, '4eef9a24e157bad4dcc0f05470c8b921', '2b6017f8aaeb27c9b2787ddeedbaa79177e3bbc8527a0bd20a4f52d0958a174b', NULL, NULL),
	(2, 'ships.in', 3, 'c57725f2deba7095ac31398622ad4770', '230eca3ea7ad8331bef48fbd158206d20cbe518bdfe1b55fd0b5c8c9ca358fa9', NULL, NULL),
	(3, 'blank.in', 2, 'a96fb6b868fcd59c26056d1e9017409a', '0c73055559232464d36ad18e9df71a3d06f589c21e9bdf3722151d17293397ee', NULL, NULL),
	(3, 'broken.in', 0, NULL, NULL, 'UNCHECKED', 'the input was refused: broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and .'),
	(3, 'jigsaw.in', 1, '214e1d10fba4b9c72e0520b8f9442d0e', '1f422819bd1a36ad0fd660a58071f859ebcf11982d046d4d776d33c4dd544fcd', NULL, NULL),
	(3, 'ships.in', 3, '0c8fc689be1175b50a7c9da3049edc6f', '43bf08b3ff37a32c1ab296536c33ee1c932bf3f5391ea32210e06ab52b93620c', NULL, NULL),
	(4, '1.in', 8, 'e580ecfca01f3d97293019c606a397ae', '8efe63e6b32ac76bf57e938ef85cb0b8d093df3da37da6d4a17a255ae3c164cc', NULL, NULL),
	(4, '2.in', 9, 'cb068e270f20ef43d3a01bf3b7d1c9f3', '99766cfe86f73cda1a54ae8531be90b29b1af524f033346cd9c4e12b2fc45f83', NULL, NULL),
	(4, '3.in', 10, '62719c56daa54e1afd03322ec88e1f4d', 'af89bd5924cae52d724bece62cc0886046d0a7e58f81f64fe4929458ddc930db', NULL, NULL),
	(4, '4.in', 11, '8b0b7d340902db3ac121013f29d5b058', '70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9', NULL, NULL);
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
	(6, 3, '4.in', 11, NULL, NULL, '4.ans');
INSERT INTO public.findings VALUES
	('4eef9a24e157bad4dcc0f05470c8b921', 1, 'WA', 'there is a solution, such as 2221/2222/2222/2223'),
	('c57725f2deba7095ac31398622ad4770', 3, 'WA', 'expected no., because these three fleets cannot be told apart with one miss: r3c6 | r3c8 | r3c10'),
	('c57725f2deba7095ac31398622ad4770', 6, 'WA', 'expected yes., because one miss at most tells the two patterns apart: shoot r1c5'),
	('a96fb6b868fcd59c26056d1e9017409a', 1, 'WA', 'expected no., because these four fleets cannot be told apart with one miss: r4c6 r5c5 r5c6 r5c7 | r5c5 r6c4 r6c5 r6c6 | r5c6 r6c5 r6c6 r6c7 | r6c2 r7c1 r7c2 r7c3'),
	('a96fb6b868fcd59c26056d1e9017409a', 2, 'WA', 'expected yes., because one miss at most tells the eight patterns apart: shoot r1c1 r1c3 r1c7 r1c9 r2c1 r2c3 ...'),
	('214e1d10fba4b9c72e0520b8f9442d0e', 1, 'WA', 'expected 4 rows of 4 cells, found ''Game #1'''),
	('214e1d10fba4b9c72e0520b8f9442d0e', 2, 'WA', 'expected 4 rows of 4 cells, found ''yes.'''),
	('214e1d10fba4b9c72e0520b8f9442d0e', 3, 'WA', 'expected No solution possible, because the pieces have 11 cells and the board has 16; found ''Game #2'''),
	('214e1d10fba4b9c72e0520b8f9442d0e', 4, 'WA', 'expected No solution possible, because the pieces do not fit together; found ''no.'''),
	('0c8fc689be1175b50a7c9da3049edc6f', 2, 'WA', 'expected yes., because only one pattern fits the board'),
	('0c8fc689be1175b50a7c9da3049edc6f', 3, 'WA', 'the output ends before this answer'),
	('0c8fc689be1175b50a7c9da3049edc6f', 4, 'WA', 'the output ends before this answer'),
	('0c8fc689be1175b50a7c9da3049edc6f', 5, 'WA', 'the output ends before this answer'),
	('0c8fc689be1175b50a7c9da3049edc6f', 6, 'WA', 'the output ends before this answer'),
	('cb068e270f20ef43d3a01bf3b7d1c9f3', 2, 'WA', 'expected yes., because one miss at most tells the two patterns apart: shoot r5c2');
INSERT INTO public.fleet_chunks VALUES
	(5, 0, 2, 'AaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfEgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAf'),
	(6, 0, 2, 'AhAiBhBiAbAcBaBbAeAfBfBgAjBjBkBlAoBmBnBoAdBcBdBeAkAlAmAnAhAiBhBiAbAcBaBbAeAfBfBgAmAnAoBoAjAkAlBjAdBcBdBeBkBlBmBn'),
	(7, 0, 2, 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe'),
	(8, 0, 2, 'FaFbGaGbDcEcEdFdBaBbCbCcBcBdBeCeCaDaEaEbFeGdGeHeFcGcHcIcEcEdFcFdBbCbCcDcEbFaFbGaBcBdBeCeGbGcHcIcFeGdGeHeBaCaDaEa'),
	(9, 0, 2, 'AcAdBcBdAfAgBeBfAbBaBbCaAkBkCjCkAhAiAjBhBgCfCgChCbCcCdCeBaBbCaCbBdBeCcCdAeAfBfBgAkBkCjCkBhCfCgChAbAcAdBcAgAhAiAj'),
	(11, 0, 2, 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe'),
	(12, 0, 2, 'DeDfEeEfAdBdBeCeEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGeAdAeBdBeCeDeDfEfEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGe'),
	(13, 0, 1, 'AbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAiBhBiBjAdAeAfAg'),
	(14, 0, 2, 'AaAbBaBbBcBdCbCcCdCeDeDfCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfEaFaFbFcDdEbEcEdEeFdFeFfAcAdAeAf');
INSERT INTO public.fleetline_version VALUES
	('0003');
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
	(11, '70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9', 2, 30, 2, 0, 0);
INSERT INTO public.installation VALUES
	('c2bd34d5855f', 12, 32);
INSERT INTO public.judgements VALUES
	('c03c08846f3cc1185176be58d4ffca23', 'AC', '', 0, true, NULL, NULL, NULL),
	('8480044ee7925a693d75eae3ea8e3094', 'AC', '', 0, true, NULL, NULL, NULL),
	('4eef9a24e157bad4dcc0f05470c8b921', 'WA', 'case 1: there is a solution, such as 2221/2222/2222/2223', 1, true, NULL, NULL, NULL),
	('c57725f2deba7095ac31398622ad4770', 'WA', 'case 3: expected no., because these three fleets cannot be told apart with one miss: r3c6 | r3c8 | r3c10', 2, true, NULL, NULL, NULL),
	('a96fb6b868fcd59c26056d1e9017409a', 'WA', 'case 1: expected no., because these four fleets cannot be told apart with one miss: r4c6 r5c5 r5c6 r5c7 | r5c5 r6c4 r6c5 r6c6 | r5c6 r6c5 r6c6 r6c7 | r6c2 r7c1 r7c2 r7c3', 2, true, 0.005768, 10506240, NULL),
	('214e1d10fba4b9c72e0520b8f9442d0e', 'WA', 'case 1: expected 4 rows of 4 cells, found ''Game #1''', 4, true, 0.005674, 10358784, NULL),
	('0c8fc689be1175b50a7c9da3049edc6f', 'WA', 'case 2: expected yes., because only one pattern fits the board', 5, true, 0.005192, 10379264, NULL),
	('e580ecfca01f3d97293019c606a397ae', 'AC', '', 0, true, 0.007587, 10403840, NULL),
	('cb068e270f20ef43d3a01bf3b7d1c9f3', 'WA', 'case 2: expected yes., because one miss at most tells the two patterns apart: shoot r5c2', 1, true, 0.006562, 10379264, NULL);
INSERT INTO public.ledger VALUES
	(1, 1, 'verdict', 'solve', 'done', 1, 4, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.089179, NULL, 1798233607.089242, 1798233607.103873),
	(2, 1, 'verdict', 'solve', 'done', 5, 8, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.1106, NULL, 1798233607.110604, 1798233607.119395),
	(3, 1, 'count', 'solve', 'done', 1, 4, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.124475, NULL, 1798233607.124478, 1798233607.132542),
	(4, 1, 'count', 'solve', 'done', 5, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.137391, NULL, 1798233607.137393, 1798233607.656363),
	(5, 1, 'patterns', 'solve', 'done', 5, 8, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.664787, NULL, 1798233607.66479, 1798233607.672923),
	(6, 1, 'fleets', 'solve', 'done', 5, 8, '{"fresh":false,"limit":2}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.679457, NULL, 1798233607.67946, 1798233607.687066),
	(7, 1, 'count', 'solve', 'done', 6, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.695873, NULL, 1798233607.695875, 1798233607.700372),
	(8, 1, 'count', 'solve', 'done', 7, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.70436, NULL, 1798233607.704363, 1798233607.708733),
	(9, 1, 'count', 'solve', 'done', 8, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.712522, NULL, 1798233607.712525, 1798233607.717095),
	(10, 1, 'count', 'solve', 'done', 9, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.720908, NULL, 1798233607.72091, 1798233607.725467),
	(11, 1, 'count', 'solve', 'done', 10, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.729581, NULL, 1798233607.729584, 1798233607.734414),
	(12, 1, 'count', 'solve', 'done', 11, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.738729, NULL, 1798233607.738731, 1798233607.743904),
	(13, 1, 'count', 'solve', 'done', 12, 1, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 2, 1798233622.748456, NULL, 1798233607.748459, 1798233607.753903),
	(14, 1, 'grade', 'solve', 'done', 0, 2, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":null}', '[["c03c08846f3cc1185176be58d4ffca23","118b9ace6651ef492a508ed6feb007925a9e06d2f896ab2d39c9e44df685486d","jigsaw",1,4,[]],["8480044ee7925a693d75eae3ea8e3094","ffafa1409f6a00510824d70352265fb7797af642c9303e53b77d9cd3eb19f858","ships",7,6,[]]]', NULL, '', NULL, 1, 0, NULL, 5, 1798233623.614696, NULL, 1798233608.614762, 1798233608.632491),
	(15, 1, 'grade', 'solve', 'done', 0, 2, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":null}', '[["4eef9a24e157bad4dcc0f05470c8b921","2b6017f8aaeb27c9b2787ddeedbaa79177e3bbc8527a0bd20a4f52d0958a174b","jigsaw",1,4,[]],["c57725f2deba7095ac31398622ad4770","230eca3ea7ad8331bef48fbd158206d20cbe518bdfe1b55fd0b5c8c9ca358fa9","ships",7,6,[]]]', NULL, '', NULL, 1, 0, NULL, 8, 1798233624.543554, NULL, 1798233609.543621, 1798233609.561842),
	(40, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 38, '01', NULL, 1, 0, NULL, 14, 1798233627.874852, NULL, 1798233612.874855, 1798233612.878496),
	(42, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 38, '03', NULL, 1, 0, NULL, 14, 1798233627.89266, NULL, 1798233612.892663, 1798233612.89804),
	(41, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 38, '02', NULL, 1, 0, NULL, 14, 1798233627.882338, NULL, 1798233612.882341, 1798233612.887397),
	(38, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":111}', 0, 0, NULL, NULL, NULL, NULL, NULL, 1798233612.905122),
	(68, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 65, '02', NULL, 1, 0, NULL, 18, 1798233629.368403, NULL, 1798233614.368406, 1798233614.371665),
	(69, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 65, '03', NULL, 1, 0, NULL, 18, 1798233629.375104, NULL, 1798233614.375107, 1798233614.379698),
	(67, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 65, '01', NULL, 1, 0, NULL, 18, 1798233629.361743, NULL, 1798233614.361745, 1798233614.364997),
	(71, 5, 'verdict', 'solve', 'done', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 70, '00', '{"result":[0,3,10,4,16,12,7,0,168,0,"ooxxoxxxo./ox..ooxoox/x....x.xox/.xxx.o.xo.","",""]}', 1, 0, NULL, 18, 1798233629.390217, NULL, 1798233614.390219, 1798233614.393689),
	(16, 1, 'grade', 'exec', 'done', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["a96fb6b868fcd59c26056d1e9017409a","0c73055559232464d36ad18e9df71a3d06f589c21e9bdf3722151d17293397ee","ships",5,2,["rows-cols"]]]', NULL, '', NULL, 1, 0, NULL, 8, 1798233624.567393, NULL, 1798233609.567398, 1798233609.628914),
	(17, 1, 'grade', 'exec', 'done', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["214e1d10fba4b9c72e0520b8f9442d0e","1f422819bd1a36ad0fd660a58071f859ebcf11982d046d4d776d33c4dd544fcd","jigsaw",1,4,[]]]', NULL, '', NULL, 1, 0, NULL, 8, 1798233624.634764, NULL, 1798233609.634767, 1798233609.680924),
	(18, 1, 'grade', 'exec', 'done', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["0c8fc689be1175b50a7c9da3049edc6f","43bf08b3ff37a32c1ab296536c33ee1c932bf3f5391ea32210e06ab52b93620c","ships",7,6,["rows-cols"]]]', NULL, '', NULL, 1, 0, NULL, 8, 1798233624.686376, NULL, 1798233609.686379, 1798233609.732841),
	(19, 2, 'verdict', 'solve', 'done', 13, 1, '{"fresh":false,"limit":1000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798233625.798061, NULL, 1798233610.798128, 1798233610.816622),
	(20, 2, 'count', 'solve', 'done', 13, 1, '{"fresh":false,"limit":1000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798233625.82424, NULL, 1798233610.824243, 1798233611.058895),
	(21, 2, 'patterns', 'solve', 'done', 13, 1, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798233626.065737, NULL, 1798233611.06574, 1798233611.071475),
	(22, 2, 'fleets', 'solve', 'done', 13, 1, '{"fresh":false,"limit":1}', NULL, NULL, '', NULL, 1, 0, NULL, 10, 1798233626.077086, NULL, 1798233611.077089, 1798233611.085718),
	(23, 3, 'verdict', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 12, 1798233626.912074, NULL, 1798233611.912123, 1798233611.928289),
	(24, 3, 'count', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 12, 1798233626.935763, NULL, 1798233611.935765, 1798233612.003946),
	(32, 3, 'count', 'solve', 'split', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":2357282}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(25, 3, 'patterns', 'solve', 'done', 14, 1, '{"fresh":false,"limit":100}', NULL, NULL, '', NULL, 1, 0, NULL, 12, 1798233627.009265, NULL, 1798233612.009267, 1798233612.016014),
	(26, 3, 'fleets', 'solve', 'done', 14, 1, '{"fresh":false,"limit":2}', NULL, NULL, '', NULL, 1, 0, NULL, 12, 1798233627.021166, NULL, 1798233612.021169, 1798233612.028412),
	(70, 5, 'verdict', 'solve', 'split', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":119}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(72, 5, 'verdict', 'solve', 'pending', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1]]],1,[]]', 70, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(73, 5, 'verdict', 'solve', 'pending', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 70, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(74, 5, 'verdict', 'solve', 'pending', 21, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[6,1],[7,1]]],1,[]]', 70, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(75, 5, 'verdict', 'solve', 'split', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":160}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(76, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[143,1],[144,1]]],1,[]]', 75, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(77, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[145,1],[146,1],[147,1]]],1,[]]', 75, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(78, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[148,1],[149,1],[150,1]]],1,[]]', 75, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(79, 5, 'verdict', 'solve', 'pending', 22, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[151,1],[152,1],[153,1]]],1,[]]', 75, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(35, 3, 'count', 'solve', 'pending', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"part":[[[[6,4]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 32, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(36, 3, 'count', 'solve', 'pending', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"part":[[[[7,4],[12,1]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 32, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(28, 3, 'verdict', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 27, '00', NULL, 1, 0, NULL, 12, 1798233627.034444, NULL, 1798233612.034447, 1798233612.03782),
	(29, 3, 'verdict', 'solve', 'cancelled', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 27, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(30, 3, 'verdict', 'solve', 'cancelled', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 27, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(31, 3, 'verdict', 'solve', 'cancelled', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 27, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(27, 3, 'verdict', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":390}', 0, 0, NULL, NULL, NULL, NULL, NULL, 1798233612.044626),
	(34, 3, 'count', 'solve', 'running', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"part":[[[[1,8],[2,4]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 32, '01', NULL, 1, 0, NULL, 12, 1798233627.113733, NULL, 1798233612.113736, NULL),
	(80, 5, 'verdict', 'solve', 'split', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":103}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(81, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1]]],1,[]]', 80, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(82, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[1,1],[2,1]]],1,[]]', 80, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(83, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[3,1]]],1,[]]', 80, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(84, 5, 'verdict', 'solve', 'pending', 23, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 80, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(66, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 65, '00', NULL, 1, 0, NULL, 18, 1798233629.3535, NULL, 1798233614.353503, 1798233614.35722),
	(33, 3, 'count', 'solve', 'done', 14, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '{"cap":1000000000,"part":[[[[0,4]]],1,[[80,81,82,83,84,85,6,7,8,9,10,11,12,13,14,15,64,65,66,67,68,69,22,23,24,25,26,27,28,29,30,31,48,49,50,51,52,53,38,39,40,41,42,43,44,45,46,47,32,33,34,35,36,37,54,55,56,57,58,59,60,61,62,63,16,17,18,19,20,21,70,71,72,73,74,75,76,77,78,79,0,1,2,3,4,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,4,3,2,1,0,6,7,8,9,10,11,12,13,14,15,21,20,19,18,17,16,22,23,24,25,26,27,28,29,30,31,37,36,35,34,33,32,38,39,40,41,42,43,44,45,46,47,53,52,51,50,49,48,54,55,56,57,58,59,60,61,62,63,69,68,67,66,65,64,70,71,72,73,74,75,76,77,78,79,85,84,83,82,81,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,84,83,82,81,80,6,7,8,9,10,11,12,13,14,15,69,68,67,66,65,64,22,23,24,25,26,27,28,29,30,31,53,52,51,50,49,48,38,39,40,41,42,43,44,45,46,47,37,36,35,34,33,32,54,55,56,57,58,59,60,61,62,63,21,20,19,18,17,16,70,71,72,73,74,75,76,77,78,79,5,4,3,2,1,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[0,16,32,48,64,80,6,7,8,9,10,11,12,13,14,15,1,17,33,49,65,81,22,23,24,25,26,27,28,29,30,31,2,18,34,50,66,82,38,39,40,41,42,43,44,45,46,47,3,19,35,51,67,83,54,55,56,57,58,59,60,61,62,63,4,20,36,52,68,84,70,71,72,73,74,75,76,77,78,79,5,21,37,53,69,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[5,21,37,53,69,85,6,7,8,9,10,11,12,13,14,15,4,20,36,52,68,84,22,23,24,25,26,27,28,29,30,31,3,19,35,51,67,83,38,39,40,41,42,43,44,45,46,47,2,18,34,50,66,82,54,55,56,57,58,59,60,61,62,63,1,17,33,49,65,81,70,71,72,73,74,75,76,77,78,79,0,16,32,48,64,80,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[80,64,48,32,16,0,6,7,8,9,10,11,12,13,14,15,81,65,49,33,17,1,22,23,24,25,26,27,28,29,30,31,82,66,50,34,18,2,38,39,40,41,42,43,44,45,46,47,83,67,51,35,19,3,54,55,56,57,58,59,60,61,62,63,84,68,52,36,20,4,70,71,72,73,74,75,76,77,78,79,85,69,53,37,21,5,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],[85,69,53,37,21,5,6,7,8,9,10,11,12,13,14,15,84,68,52,36,20,4,22,23,24,25,26,27,28,29,30,31,83,67,51,35,19,3,38,39,40,41,42,43,44,45,46,47,82,66,50,34,18,2,54,55,56,57,58,59,60,61,62,63,81,65,49,33,17,1,70,71,72,73,74,75,76,77,78,79,80,64,48,32,16,0,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]]]}', 32, '00', '{"result":[10975360,[7719008,8829376,7958296,7958296,8829376,7719008,0,0,0,0,0,0,0,0,0,0,8829376,9451168,8554760,8554760,9451168,8829376,0,0,0,0,0,0,0,0,0,0,7958296,8554760,8972480,8972480,8554760,7958296,0,0,0,0,0,0,0,0,0,0,7958296,8554760,8972480,8972480,8554760,7958296,0,0,0,0,0,0,0,0,0,0,8829376,9451168,8554760,8554760,9451168,8829376,0,0,0,0,0,0,0,0,0,0,7719008,8829376,7958296,7958296,8829376,7719008,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],8,null,2979985]}', 1, 0, NULL, 12, 1798233627.047414, NULL, 1798233612.047417, 1798233612.110004),
	(37, 4, 'verdict', 'solve', 'done', 15, 5, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 14, 1798233627.841753, NULL, 1798233612.841801, 1798233612.854701),
	(43, 4, 'verdict', 'solve', 'split', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":179}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(45, 4, 'verdict', 'solve', 'pending', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1],[4,1]]],1,[]]', 43, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(46, 4, 'verdict', 'solve', 'pending', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[5,1],[6,1],[7,1]]],1,[]]', 43, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(47, 4, 'verdict', 'solve', 'pending', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[8,1],[9,1],[10,1]]],1,[]]', 43, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(48, 4, 'verdict', 'solve', 'split', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":166}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(49, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 48, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(50, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1],[4,1]]],1,[]]', 48, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(51, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[5,1],[6,1],[7,1]]],1,[]]', 48, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(52, 4, 'verdict', 'solve', 'pending', 17, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[8,1],[9,1],[10,1]]],1,[]]', 48, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(53, 4, 'verdict', 'solve', 'split', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":133}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(54, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 53, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(55, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[2,1],[3,1]]],1,[]]', 53, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(56, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 53, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(57, 4, 'verdict', 'solve', 'pending', 18, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[6,1],[7,1],[8,1]]],1,[]]', 53, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(58, 4, 'verdict', 'solve', 'split', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":101}', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(59, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1]]],1,[]]', 58, '00', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(60, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[1,1],[2,1]]],1,[]]', 58, '01', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(61, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[3,1]]],1,[]]', 58, '02', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(62, 4, 'verdict', 'solve', 'pending', 19, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[4,1],[5,1]]],1,[]]', 58, '03', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(39, 4, 'verdict', 'solve', 'done', 15, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, 38, '00', NULL, 1, 0, NULL, 14, 1798233627.866495, NULL, 1798233612.866498, 1798233612.870514),
	(44, 4, 'verdict', 'solve', 'done', 16, 1, '{"fresh":false,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', '[[[[0,1],[1,1]]],1,[]]', 43, '00', '{"result":[0,3,7,6,6,13,7,0,386,0,"o....xo/o...ooo/x....x./o...x.x/..oo.../o.xooo.","",""]}', 1, 0, NULL, 14, 1798233627.90776, NULL, 1798233612.907762, 1798233612.911644),
	(63, 5, 'verdict', 'solve', 'done', 20, 4, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 16, 1798233628.583813, NULL, 1798233613.583888, 1798233613.601621),
	(64, 5, 'verdict', 'solve', 'done', 20, 4, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 18, 1798233629.332444, NULL, 1798233614.332493, 1798233614.343286),
	(65, 5, 'verdict', 'solve', 'done', 20, 1, '{"fresh":true,"limit":1000000000,"split_above":1,"split_parts_above":3000000000}', NULL, NULL, '', '{"parts":4,"work":144}', 0, 0, NULL, NULL, NULL, NULL, NULL, 1798233614.387873),
	(85, 6, 'verdict', 'solve', 'done', 24, 8, '{"fresh":false,"limit":1000000000,"split_above":3000000000,"split_parts_above":3000000000}', NULL, NULL, '', NULL, 1, 0, NULL, 20, 1798233630.097576, NULL, 1798233615.097645, 1798233615.11654),
	(89, 6, 'grade', 'exec', 'pending', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["8b0b7d340902db3ac121013f29d5b058","70b27c088c1c094d48d26ea2ecb0d91b28e0aa87db99cdcb7f999194f24a74b9","ships",30,2,[]]]', NULL, '', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL),
	(86, 6, 'grade', 'exec', 'done', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["e580ecfca01f3d97293019c606a397ae","8efe63e6b32ac76bf57e938ef85cb0b8d093df3da37da6d4a17a255ae3c164cc","ships",24,2,[]]]', NULL, '', NULL, 1, 0, NULL, 22, 1798233630.327429, NULL, 1798233615.327491, 1798233615.389155),
	(87, 6, 'grade', 'exec', 'done', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["cb068e270f20ef43d3a01bf3b7d1c9f3","99766cfe86f73cda1a54ae8531be90b29b1af524f033346cd9c4e12b2fc45f83","ships",26,2,[]]]', NULL, '', NULL, 1, 0, NULL, 22, 1798233630.394994, NULL, 1798233615.394998, 1798233615.441412),
	(88, 6, 'grade', 'exec', 'running', 0, 1, '{"rules":"{\"ships\":[{\"name\":\"O\",\"shape\":[\"##\",\"##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"S\",\"shape\":[\".##\",\"##.\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"Z\",\"shape\":[\"##.\",\".##\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"J\",\"shape\":[\"#..\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"L\",\"shape\":[\"..#\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"T\",\"shape\":[\".#.\",\"###\"],\"copies\":1,\"turn\":true,\"flip\":false},{\"name\":\"I\",\"shape\":[\"####\"],\"copies\":1,\"turn\":true,\"flip\":false}],\"touch\":\"any\",\"board\":null,\"turn\":false,\"flip\":false}","strict":false,"trial":[[["/data/program/guess.sh"],[["/data/program/guess.sh","95a428598b9ade1717376673eb3804a8023a2c3dec39cc62858fc50bf8306115"]]],[10.0,1073741824,268435456],null]}', '[["62719c56daa54e1afd03322ec88e1f4d","af89bd5924cae52d724bece62cc0886046d0a7e58f81f64fe4929458ddc930db","ships",28,2,[]]]', NULL, '', NULL, 1, 0, NULL, 22, 1798233630.447018, NULL, 1798233615.447022, NULL);
INSERT INTO public.listings VALUES
	(5, 2, '[]', 2),
	(6, 2, '[]', 2),
	(9, 2, '[]', 2),
	(7, 2, '[]', NULL),
	(8, 2, '[]', NULL),
	(10, 0, '[]', NULL),
	(11, 2, '[]', NULL),
	(12, 2, '[]', NULL),
	(13, 1, '[]', 1),
	(14, 2, '[]', 2);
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
	(6, 8, NULL),
	(7, 2, NULL),
	(8, 1, NULL),
	(9, 22, NULL),
	(10, 0, NULL),
	(11, 2, NULL),
	(12, 2, NULL),
	(5, 100, 100),
	(13, 100, 100),
	(14, 100, 100);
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
	(3, 'counting', '{"sources": ["/data/counting"], "out": null, "census": true, "max_work": 1000000000, "split_above": 1, "max_patterns": 100, "keep": 2, "fresh": false, "part_floor": 3000000000}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', true, '9dbe699aeeda930dc0b93e21f2d573a276c2b9ece12829c0adcccc34fc794a1d', 'e6eb3c5d7da9597a7fc733f4fb9d2ef3ee7e47bde89d839f8036c7e747451dcf', NULL, 1798233611.740807, 1798233611.748661, NULL),
	(5, 'fresh', '{"sources": ["/data/fresh"], "out": null, "census": false, "max_work": 1000000000, "split_above": 1, "max_patterns": 100000, "keep": 10, "fresh": false, "part_floor": 3000000000}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', false, '9dd66843b2274a73273b5206a9e320749154f3c3a9874e6b2d31a8dd931d72ef', '1bec9e872e0415f1e65af509bc31037b0707c0a86a73cbdb0206564c0f7387ab', NULL, 1798233613.440541, 1798233614.220381, NULL),
	(1, 'finished', '{"sources": ["/data/finished"], "out": "/data/answers/finished", "census": true, "max_work": 1000000000, "split_above": 3000000000, "max_patterns": 100, "keep": 2, "fresh": false, "part_floor": 3000000000}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', true, '78484916d9adc1e32ef5736d0e3009b76f3b19318faf4daa87cba3abdb6229d6', '841f3a6eeba6bd3aa0c4a103822841cbb54e2437dfb7722e80bd7dfe2561cecf', '{"summary": {"run": "finished", "state": "finished", "files": 4, "puzzles": 12, "verdicts": {"yes": 5, "no": 3, "solved": 2, "unsolvable": 2}, "keys": 2, "refused": ["broken.in:3: unknown character ''?'' in ''.?''; a row holds only x, o and ."], "failed": [], "counted": 12, "estimated": 0, "truncated": 3, "answers": 3, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": []}, "answers": "5705beaf2dbd03bd275e2d648a231efdc414e0bb405d68993f194b31bde7456f"}', 1798233606.89492, 1798233609.394323, 1798233610.3432498),
	(2, 'wide', '{"sources": ["/data/wide"], "out": null, "census": true, "max_work": 1000, "split_above": 3000000000, "max_patterns": 100, "keep": 1, "fresh": false, "part_floor": 3000000000}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', true, '56ca446f5b774448e1d8c46c47c77d13f55af7b0359ada2cd9f3571c4a97c12c', '53c31a29d5f64f7180d2bd943612678d677f74cb3c56053eb1cf86cd15c3cc73', '{"summary": {"run": "wide", "state": "finished", "files": 1, "puzzles": 1, "verdicts": {"no": 1}, "keys": 0, "refused": [], "failed": [], "counted": 0, "estimated": 1, "truncated": 1, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": []}, "answers": null}', 1798233610.600119, 1798233610.610352, 1798233611.153274),
	(4, 'solving', '{"sources": ["/data/solving"], "out": "/data/answers/solving", "census": false, "max_work": 1000000000, "split_above": 1, "max_patterns": 100000, "keep": 10, "fresh": false, "part_floor": 3000000000}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'solving', false, '3ee0dcb7844c2dad10be233e89b1b56b2999ee6c95fcb7e5d1c09c28f2bb8ef1', '44108418ee24a3d85aecaf60be38d4094484ce0cd18a8ff12455edb66335afd4', NULL, 1798233612.696361, 1798233612.703559, NULL),
	(6, 'grading', '{"sources": ["/data/grading"], "out": null, "census": false, "max_work": 1000000000, "split_above": 3000000000, "max_patterns": 100000, "keep": 10, "fresh": false, "part_floor": 3000000000}', '{"ships":[{"name":"O","shape":["##","##"],"copies":1,"turn":true,"flip":false},{"name":"S","shape":[".##","##."],"copies":1,"turn":true,"flip":false},{"name":"Z","shape":["##.",".##"],"copies":1,"turn":true,"flip":false},{"name":"J","shape":["#..","###"],"copies":1,"turn":true,"flip":false},{"name":"L","shape":["..#","###"],"copies":1,"turn":true,"flip":false},{"name":"T","shape":[".#.","###"],"copies":1,"turn":true,"flip":false},{"name":"I","shape":["####"],"copies":1,"turn":true,"flip":false}],"touch":"any","board":null,"turn":false,"flip":false}', 'finished', false, '3dbd2b145cf71bdf20ca6896f6ef5724b5fdb6d3c6a696a39e33f6c8b4804393', '4a28f3d91a6f0396b7290046135755b20c0ca948504679dccecbe8804a256c58', '{"summary": {"run": "grading", "state": "finished", "files": 4, "puzzles": 8, "verdicts": {"yes": 4, "no": 4}, "keys": 0, "refused": [], "failed": [], "counted": 0, "estimated": 0, "truncated": 0, "answers": 0, "conflicts": [], "seconds": 0.0, "grades": {}, "unchecked": []}, "answers": null}', 1798233614.922568, 1798233614.944645, 1798233615.181544);
INSERT INTO public.submissions VALUES
	(1, 1, 'keys', 'keys', 'reported', 2, false, 4, NULL),
	(2, 1, 'outputs', 'outputs', 'reported', 2, false, 7, NULL),
	(3, 1, 'program/guess.sh', 'program', 'reported', 2, false, 7, NULL),
	(4, 6, 'program/guess.sh', 'program', 'entered', 2, false, 21, '[]');
INSERT INTO public.verdicts VALUES
	(1, 5, 4, 4, 0, 0, 3, 2, 29, 0, '1 1110/1111/1111/1110 1', '2221/2222/2222/2223', '', NULL),
	(2, 4, 4, 4, 0, 0, 2, 1, 13, 0, '111/111/100 0001/0001/0111/1111', '1112/1112/1222/2222', '', NULL),
	(3, 8, 4, 4, 0, 0, 3, 0, 0, 0, '11/10 11/10 01/11/11', '', '', NULL),
	(4, 9, 4, 4, 0, 0, 3, 0, 21, 0, '10/10/11 011/111/110 11/10/10/10', '', '', NULL),
	(5, 2, 7, 7, 0, 0, 7, 4, 900, 0, '......./......./......./......./......./......./.......', 'AaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdDfEeEfEgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEeFdFeFfAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdEfFeFfFgAcAdAeAfAaAbBaBbBcBdCbCcBeBfCfCgCaDaDbDcDdEbEcEdFbGaGbGcAcAdAeAf', '', NULL),
	(6, 1, 15, 2, 0, 0, 7, 8, 14230, 0, '.............../...............', 'AhAiBhBiAbAcBaBbAeAfBfBgAjBjBkBlAoBmBnBoAdBcBdBeAkAlAmAnAaAbBaBbAdAeBcBdAgAhBhBiAjBjBkBlAoBmBnBoAfBeBfBgAkAlAmAnAnAoBnBoAhAiBgBhAkAlBlBmAaBaBbBcAfBdBeBfAjBiBjBkAbAcAdAeAaAbBaBbAjAkBiBjAmAnBnBoAcBcBdBeAhBfBgBhAlBkBlBmAdAeAfAgAhAiBhBiAfAgBeBfAaAbBbBcAjBjBkBlAoBmBnBoAcAdAeBdAkAlAmAnAaAbBaBbAhAiBgBhAcAdBdBeAjBjBkBlAoBmBnBoAeAfAgBfAkAlAmAnAnAoBnBoAlAmBkBlAgAhBhBiAaBaBbBcAfBdBeBfAiAjAkBjAbAcAdAeAaAbBaBbAnAoBmBnAiAjBjBkAcBcBdBeAhBfBgBhAkAlAmBlAdAeAfAg', 'AaAcAgAiBaBcBg', NULL),
	(7, 1, 6, 7, 25, 9, 7, 2, 845, 0, 'oxx.xx/..x.xx/x.xoxo/xxxx.o/oxooxx/oxxxx./o.xxxx', 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe', 'Cb', NULL),
	(8, 0, 5, 9, 17, 16, 7, 1, 1866, 0, 'ooooo/x.x.x/xx..x/.o.oo/.xxxo/x.xx./xx.xx/ooxo./oo.oo', 'FaFbGaGbDcEcEdFdBaBbCbCcBcBdBeCeCaDaEaEbFeGdGeHeFcGcHcIc', '', NULL),
	(9, 2, 12, 3, 14, 6, 7, 3, 13645, 0, 'oxx..xxxx.xo/xx..xx.xoo../x.x.....o..o', 'AfAgBfBgBcBdCbCcAbBaBbCaAcAdAeBeAhAiAjBhAkBkBlCkCdCeCfCgBgBhCgChAbAcBaBbAfBeBfCeAdAeBdCdBcCaCbCcAkBkBlCkAgAhAiAjBaBbCaCbBkBlCjCkAbAcBcBdAdAeAfBfBeCcCdCeAgBgBhCgAhAiAjAk', '', NULL),
	(10, 3, 6, 8, 30, 2, 7, 0, 0, 0, '.xx.o./xxx..x/.xx.xx/..x.x./.xx.xx/oxxxxx/.x.xxx/xxxx.x', '', '', NULL),
	(11, 1, 6, 7, 25, 9, 7, 2, 845, 0, 'oxx.xx/..x.xx/x.xoxo/xxxx.o/oxooxx/oxxxx./o.xxxx', 'FbFcGbGcCaDaDbEbAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAeCaCbDaDbEbFbFcGcAfBeBfCeFdGdGeGfBcCcDcDdDeEeEfFeAbAcAdAe', 'Cb', NULL),
	(12, 1, 6, 7, 25, 9, 7, 2, 839, 0, 'xxxx.o/.xxxxo/xxooxo/o.xxxx/oxox.x/xx.x../xx.xxo', 'DeDfEeEfAdBdBeCeEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGeAdAeBdBeCeDeDfEfEbFaFbGaAaAbAcBcDcDdEdFdBbCaCbDbGbGcGdGe', 'Ae', NULL),
	(13, 2, 12, 12, 5, 7, 7, 5, 2093, 0, '.......o..../..x........./....o......./........x.../.o........../..........o./.....x....../.......o..../...o......../.x........../.........x../.....o......', 'AbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAiBhBiBjAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAjBiBjBkAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiAkBjBkBlAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiBgCfCgChAdAeAfAgAbAcBbBcIbIcJaJbJhJiKiKjFdGdGeGfCiDgDhDiBkCjCkClAdAeAfAg', '', NULL),
	(14, 2, 6, 6, 0, 0, 7, 6, 905, 4, '....../....../....../....../....../......', 'AaAbBaBbBcBdCbCcCdCeDeDfCaDaDbDcEcFaFbFcDdEdEeFdAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfCaDaDbDcEcFaFbFcEdEeEfFeAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfDdEdEeEfEcFaFbFcCaDaDbEaAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfDdEdEeEfEcFaFbFcDaDbDcEbAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfEdFdFeFfEcFaFbFcCaDaDbEaAcAdAeAfAaAbBaBbBcBdCbCcCdCeDeDfEdFdFeFfEcFaFbFcDaDbDcEbAcAdAeAf', '', NULL),
	(15, 0, 12, 4, 25, 19, 7, 1, 706, 4, 'oo.xxxxooooo/oxxooxoxxooo/xxxxoxxxxxxx/xoooox.x..xx', 'CkClDkDlBiCiCjDjBbCaCbDaBhChDgDhAcBcCcCdBfCfCgDfAdAeAfAg', '', NULL),
	(21, 0, 10, 4, 16, 12, 7, 1, 329, 0, 'ooxxoxxxo./ox..ooxoox/x....x.xox/.xxx.o.xo.', 'CgChDgDhCeCfDdDeBbCaCbDaBcCcDbDcAcAdBdCdAfAgAhBgAjBjCjDj', '', NULL),
	(22, 2, 10, 4, 19, 9, 7, 3, 1006, 0, 'x..oxx..o./xxxoxx.xx./.xo.xo...x/oooxxxxxxo', 'BaBbCaCbCiCjDhDiBeCdCeDdAaAbAcBcCgDeDfDgAeAfAgBfBgBhBiBjBiBjCiCjBbBcCaCbAhBgBhCgBeCeDdDeAaAbAcBaAeAfAgBfDfDgDhDiAeAfBeBfCiCjDhDiAcBbBcCbAaAbBaCaAjBhBiBjCeDdDeDfAgBgCgDg', '', NULL),
	(23, 1, 6, 7, 10, 12, 7, 2, 1118, 0, 'oo.x.o/.o..../xooxox/...xxo/xo..x./..oox./o..x..', 'AcAdBcBdAeBeBfCfFaFbGbGcCdDdEcEdFfGdGeGfDeEeEfFeBaCaDaEaAcAdBcBdAeBeBfCfFaFbGbGcEcEdEeFeFfGdGeGfCdDcDdDeBaCaDaEa', 'Dc', NULL),
	(20, 1, 6, 8, 8, 19, 7, 2, 4581, 4, 'o.oo../o.ooxx/o.o..x/o.oo../ooxxxo/....../o...xx/oo.o.o', 'AeAfBeBfFbGbGcHcFfGeGfHeCdCeCfDfDeEcEdEeFcFdFeGdAbBbCbDbAeAfBeBfFdFeGcGdFfGeGfHeCdCeCfDfDeEcEdEeFaFbFcGbAbBbCbDb', 'Fa', NULL),
	(24, 0, 6, 6, 11, 8, 7, 1, 1018, 0, 'xoo..x/...x.x/xo.o.o/ox..x./oxx.xx/.....o', 'AeAfBeBfCeDeDfEfAdBcBdCcEcEdEeFeDbDcDdEbAaBaBbCaFaFbFcFd', '', NULL),
	(25, 2, 7, 7, 3, 18, 7, 3, 1428, 0, 'ooo..../oo.oo.o/o..ox../.ox..o./......./.....xo/oooo..o', 'EaEbFaFbBfCfCgDgCeDdDeEdEfEgFfGfEeFcFdFeBcCbCcDcAdAeAfAgEaEbFaFbBfCfCgDgCeDdDeEdEfFfGeGfEeFcFdFeBcCbCcDcAdAeAfAgEaEbFaFbBfCfCgDgCeDdDeEdEcFcFdFeEeEfFfGfBcCbCcDcAdAeAfAg', '', NULL),
	(26, 1, 7, 7, 18, 16, 7, 3, 506, 0, 'o.x.xxx/x..xoxx/o..xoxo/o.xooxx/ox..ox./x...xoo/xo..ooo', 'AfAgBfBgFdFeGcGdEbFaFbGaAdAeBdCdBaBbCbDbCfDfDgEfAcBcCcDcAfAgBfBgFdFeGcGdEbFaFbGaAdAeBdCdAcBaBbBcCfDfDgEfCcDcEcFcAfAgBfBgAbAcBaBbEbFaFbGaAdAeBdCdFcFdFeGcCfDfDgEfBcCcDcEc', 'EcAb', NULL),
	(27, 1, 7, 7, 5, 20, 7, 2, 423, 0, 'ooo..xo/..o...x/o..ooo./....o.o/o..ox../ooxo.oo/oo....x', 'AdAeBdBeAfBfBgCgBaBbCbCcFeGeGfGgEcFcGcGdDfEeEfEgDaDbDcDdAdAeBdBeAfBfBgCgBaBbCbCcFeGeGfGgEbEcFcGcDfEeEfEgDaDbDcDd', 'Eb', NULL),
	(28, 1, 7, 7, 22, 20, 7, 2, 289, 0, 'oxooooo/oxx.x.o/.xoo.xx/xooox.x/.oxxoxx/xxxxxxx/ooooo.x', 'EcEdFcFdCeDeDfEfFeFfGfGgBdBeBfCfDaEaFaFbAbBbBcCbCgDgEgFgEcEdFcFdCfCgDeDfFeFfGfGgAbBbCaCbDaEaFaFbDgEfEgFgBcBdBeBf', 'Ca', NULL),
	(29, 3, 7, 7, 29, 20, 7, 0, 0, 0, 'oxxooxx/oxxxoox/xxxxoox/oxxxoxx/xxoxoxx/ooxxxxx/oooooox', '', '', NULL),
	(30, 2, 7, 7, 21, 7, 7, 3, 10553, 0, '..oxxxx/ox.x.x./.o...xx/..xxo.x/.xoxxxo/x.x.x../o...xx.', 'FeFfGeGfBfCfCgDgAaAbBbBcBdCdDcDdEdEeEfFdEbFaFbFcAdAeAfAgFeFfGeGfDfDgEeEfBeBfCfCgAbBbBcBdDcDdEdFdEbFaFbFcAdAeAfAgFdFeGdGeBfCfCgDgDcDdEdEeAbBbBcBdEfFfGfGgEbFaFbFcAdAeAfAg', '', NULL),
	(31, 3, 7, 7, 26, 4, 7, 0, 4636, 0, 'xx.x.xo/.xx.ox./.o..xx./.xx..xo/.xxxxxx/xxxxx.x/.x....x', '', '', NULL);
INSERT INTO public.workers VALUES
	(1, '1', 'dispatcher', 15251, 1798233606.905401),
	(2, 'host:15255', 'pool', 15255, 1798233607.056345),
	(3, '1', 'dispatcher', 15274, 1798233608.400958),
	(4, '1', 'dispatcher', 15274, 1798233608.487687),
	(5, 'host:15281', 'pool', 15281, 1798233608.584796),
	(6, '1', 'dispatcher', 15287, 1798233609.330642),
	(7, '1', 'dispatcher', 15287, 1798233609.416021),
	(8, 'host:15294', 'pool', 15294, 1798233609.513073),
	(9, '2', 'dispatcher', 15326, 1798233610.614355),
	(10, 'host:15330', 'pool', 15330, 1798233610.756317),
	(11, '3', 'dispatcher', 15340, 1798233611.751293),
	(12, 'host:15344', 'pool', 15344, 1798233611.876807),
	(13, '4', 'dispatcher', 15357, 1798233612.706552),
	(14, 'host:15361', 'pool', 15361, 1798233612.81094),
	(15, '5', 'dispatcher', 15373, 1798233613.451029),
	(16, 'host:15377', 'pool', 15377, 1798233613.551088),
	(17, '5', 'dispatcher', 15383, 1798233614.222977),
	(18, 'host:15387', 'pool', 15387, 1798233614.302395),
	(19, '6', 'dispatcher', 15398, 1798233614.948309),
	(20, 'host:15402', 'pool', 15402, 1798233615.06372),
	(21, '6', 'dispatcher', 15398, 1798233615.193521),
	(22, 'host:15410', 'pool', 15410, 1798233615.291777);
SELECT pg_catalog.setval('public.ledger_id_seq', 89, true);
SELECT pg_catalog.setval('public.rule_sets_id_seq', 2, true);
SELECT pg_catalog.setval('public.runs_id_seq', 6, true);
SELECT pg_catalog.setval('public.submissions_id_seq', 4, true);
SELECT pg_catalog.setval('public.workers_id_seq', 22, true);
ALTER TABLE ONLY public.answer_files
    ADD CONSTRAINT answer_files_pkey PRIMARY KEY (path, digest);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (first_id);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (digest, piece);
ALTER TABLE ONLY public.counts
    ADD CONSTRAINT counts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (submission_id, file);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (run_id, "position");
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (identity, case_no);
ALTER TABLE ONLY public.fleet_chunks
    ADD CONSTRAINT fleet_chunks_pkey PRIMARY KEY (id, first_no);
ALTER TABLE ONLY public.fleetline_version
    ADD CONSTRAINT fleetline_version_pkc PRIMARY KEY (version_num);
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
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.numbers
    ADD CONSTRAINT numbers_pkey PRIMARY KEY (n);
ALTER TABLE ONLY public.pattern_counts
    ADD CONSTRAINT pattern_counts_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_run_id_kind_name_key UNIQUE (run_id, kind, name);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ix_files_input_id ON public.files USING btree (input_id);
CREATE INDEX ix_inputs_first_id ON public.inputs USING btree (first_id);
CREATE INDEX ix_ledger_board_id ON public.ledger USING btree (board_id);
CREATE INDEX ix_ledger_run_state ON public.ledger USING btree (run_id, state, id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_rules_id_fkey FOREIGN KEY (rules_id) REFERENCES public.rule_sets(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_submission_id_fkey FOREIGN KEY (submission_id) REFERENCES public.submissions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_input_id_fkey FOREIGN KEY (input_id) REFERENCES public.inputs(id);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT inputs_rules_id_fkey FOREIGN KEY (rules_id) REFERENCES public.rule_sets(id);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_cells
    ADD CONSTRAINT rule_cells_rules_id_fkey FOREIGN KEY (rules_id) REFERENCES public.rule_sets(id);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
