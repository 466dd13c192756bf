"""Users' text in a CSV file, where a spreadsheet would otherwise run it as a formula."""


def as_text(cell: str) -> str:
    risky = cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) or cell.startswith(
        ("\t", "\r", "\n")
    )
    return f"'{cell}" if risky else cell
