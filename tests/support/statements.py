"""Lets all the engines of a process share their compiled SQL, so that not every command compiles it anew."""

from sqlalchemy import Engine, event


class _Cache(dict):
    """A cache of compiled statements whose keys hold the name of the dialect, in place of an engine's own."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def share_compiled_statements():
    cache = _Cache()
    event.listen(
        Engine, "engine_connect", lambda connection: connection.execution_options(compiled_cache=cache)
    )
