"""Tells a heading above a key's answers from a stray line, which makes an output wrong."""

import re

_WORDS = (
    r"\b(?:sample|example|output|answer|result|key|solution|expected"
    r"|résultat|réponse|exemple|sortie|lösung(?:en)?|ausgabe|beispiel|salida|ejemplo|saída|exemplo|wyjście"
    r"|antwort(?:en)?|ergebnis(?:se)?|solución|solução|soluzione|respuesta|resposta|resultado|odpowied[zź]i?"
    r"|решени[ея]|пример|вывод|выходные|ответы?|результаты?)s?\b"
    r"|解答|정답|样例|樣例|範例|示例|输出|輸出|答案|结果|結果|出力|예제|출력"
)
_HEADING = re.compile(_WORDS, re.IGNORECASE)
# A part of an answer, a program's complaint, or a value such as `result = 5`.
_STRAY = re.compile(
    rf"game\s*#|\b(?:yes|no|debug|error|warning)\b|^\s*[0-9]{{2}}|(?:{_WORDS})\s*[:=]\s*[-\w(\[]",
    re.IGNORECASE,
)


def is_title(line: str) -> bool:
    """Return whether a line is a heading such as "Sample Output", in one of the languages of contests."""
    return bool(_HEADING.search(line)) and not _STRAY.search(line)
