"""Describes the installed Fleetline's public surface as JSON values, one for each subject.

Each function takes a folder that holds a copy of `data/`. The views are described apart, since they need a
database of each kind. A scenario's name is its key in every recording, so add scenarios but never edit one.
"""

from tests.contract.describing import commands, corpora, fields, python, statuses

SUBJECTS = {
    "commands": commands.describe,
    "statuses": statuses.describe,
    "fields": fields.describe,
    "python": python.describe,
    "corpora": corpora.describe,
}
