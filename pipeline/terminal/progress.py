"""Shows a run's progress: not at all, as occasional lines, or as a progress bar."""

import sys
import time

from pipeline.terminal.text import plain, say, time_to_go


class Display:
    """The base class of progress displays, which itself shows nothing."""

    run = ""  # the run's name, once it is known

    def note(self, text: str) -> None:
        """Show a message that stays on the screen, unlike the progress bar."""

    def progress(self, phase: str, done: int, total: int, unit: str, detail: str = "") -> None:
        """Report how far a phase has come.

        It is called very often, so a subclass must limit how often it prints. A bar shows the time left
        only without a `detail`, so a phase that gives one puts its own estimate there.
        """

    def close(self) -> None:
        pass


class Lines(Display):
    """Prints a line of progress every ten seconds, for a pipe or a log."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 10

    def note(self, text: str) -> None:
        say(text)

    def progress(self, phase: str, done: int, total: int, unit: str, detail: str = "") -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 10
            say(f"{phase}: {done:,} of {total:,} {unit}" + (f"; {detail}" if detail else ""))


class Bar(Display):
    """A progress bar for a terminal. It is redrawn by `progress`, not by a thread, because the pool forks."""

    def __init__(self) -> None:
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False, style="bold"),
            progress.BarColumn(bar_width=24),
            progress.TextColumn("{task.fields[figures]}", markup=False),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._bar.add_task("", figures="")
        self._phase, self._due = "", 0.0

    def note(self, text: str) -> None:
        self._bar.console.print(plain(text), markup=False, highlight=False, emoji=False, soft_wrap=True)

    def progress(self, phase: str, done: int, total: int, unit: str, detail: str = "") -> None:
        if phase != self._phase:
            self._phase = phase
            self._bar.reset(self._task, description=phase, completed=done, total=total, figures="")
        elif time.monotonic() < self._due:
            return
        self._due = time.monotonic() + 0.1
        speed, left = self._bar.tasks[0].speed, self._bar.tasks[0].time_remaining
        detail = detail or (time_to_go(left) if left else "")
        figures = [f"{done:,}/{total:,} {unit}", f"{speed:,.0f}/s" if speed and speed >= 1 else "", detail]
        self._bar.update(self._task, completed=done, total=total, figures=" · ".join(filter(None, figures)))
        self._bar.start()
        self._bar.refresh()

    def close(self) -> None:
        if self._phase:
            self._bar.stop()


def for_stderr() -> Display:
    """Return a progress bar if standard error is a terminal, or else a display that prints lines."""
    return Bar() if sys.stderr.isatty() else Lines()
