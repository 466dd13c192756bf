"""Rules in words, for people who have only the results."""

from fleetline.model.rules import FLEETS, Rules, is_standard

_TOUCH = {"any": "", "corners": "; they touch only at corners", "none": "; they never touch"}


def in_words(rules: Rules) -> list[str]:
    """A line for each puzzle whose rules are not the judges'."""
    lines = []
    if not is_standard(rules, "ships"):
        listed = ", ".join(f"{ship.copies} x " * (ship.copies > 1) + ship.name for ship in rules.ships)
        name = next((name for name, ships in FLEETS.items() if ships == rules.ships), listed)
        lines.append(f"Fleet: {name}{_TOUCH[rules.touch]}")
    if not is_standard(rules, "jigsaw"):
        rows = rules.board
        board = f"{len(rows[0])}x{len(rows)}" if rows else "4x4" if rows is None else "auto"
        holes = " with holes" * ("." in "".join(rows or ()))
        lines.append(f"Jigsaw board: {board}{holes}{', turning' * rules.turn}{', mirroring' * rules.flip}")
    return lines
