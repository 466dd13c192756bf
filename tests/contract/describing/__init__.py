"""Describes the installed Fleetline's public surface as JSON values, one for each subject.

Each function takes a folder that holds a copy of `data/`. The views are described apart, since they need a
database of each kind. A scenario's name is its key in every recording, so add scenarios but never edit one.
"""

from tests.contract.describing import commands, corpora, fields, outcomes, python, statuses

SUBJECTS = {
    "commands": commands.describe,
    "statuses": statuses.describe,
    "fields": fields.describe,
    "python": python.describe,
    "corpora": corpora.describe,
    "outcomes": outcomes.describe,
}
# The first release that records a subject, if that is not 1.0.0.
FIRST_RECORDED = {"outcomes": "1.1.0"}
