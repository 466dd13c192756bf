"""Lets one command happen in the middle of another."""


def interpose(monkeypatch, module, name, other):
    """Has `other` happen just before the first call of a step."""
    step = getattr(module, name)

    def delayed(*arguments, **options):
        monkeypatch.setattr(module, name, step)
        other()
        return step(*arguments, **options)

    monkeypatch.setattr(module, name, delayed)
