#!/bin/sh
# Fuzzes under ASan and UBSan, guided by the coverage of both Python and C++. Needs clang, and atheris from PyPI.
#   tests/fuzz/run.sh [SECONDS] [readers] [kernel] [archives] [outputs]
# The harnesses run side by side. Logs, corpora and failing inputs go to build/fuzz/.
set -eu
cd "$(dirname "$0")/../.."
python=${PYTHON:-.venv/bin/python}
seconds=${1:-600}
[ $# -gt 1 ] && shift || set -- readers kernel archives outputs
. tests/support/sanitized.sh

runtime=$("$python" -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so
export CXX=clang++
build_sanitized "${BUILD:-build}/fuzz" address,undefined,fuzzer-no-link
jobs=
for harness; do
    mkdir -p "$tree/$harness"
    LD_PRELOAD="$runtime $(clang++ -print-file-name=libstdc++.so)" "$python" -S -P "tests/fuzz/$harness.py" \
        "$tree/$harness" examples/rules examples/counts -dict=tests/fuzz/words.dict -max_len=1024 -timeout=60 \
        -max_total_time="$seconds" -artifact_prefix="$tree/$harness-" >"$tree/$harness.log" 2>&1 &
    jobs="$jobs $!"
done
status=0
for job in $jobs; do wait "$job" || status=1; done
for harness; do tail -n 2 "$tree/$harness.log"; done
exit $status
