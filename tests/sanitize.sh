#!/bin/sh
# Runs the kernel's tests under ASan and UBSan, leaving the normal install alone. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/.."
python=${PYTHON:-.venv/bin/python}
. tests/support/sanitized.sh

export CXX=g++
build_sanitized "${BUILD:-build}/sanitize" address,undefined
LD_PRELOAD=$(for library in asan ubsan stdc++; do printf "%s " "$(g++ -print-file-name="lib$library.so")"; done)
export LD_PRELOAD
"$python" -S -P -c 'import sys; from fleetline.kernel import native; assert native.__file__.startswith(sys.argv[1])' "$tree"
# These take minutes under the sanitizers, and run the same code as tests that stay.
slow='wide_corpus or census_split_by or parts_of_the_formula or less_than_half or (many_placements and not any)'
exec "$python" -S -P -m pytest -q --capture=sys --noconftest -o pythonpath= -p no:cacheprovider tests/fleetline/test_kernel.py tests/fleetline/search \
    tests/fleetline/formats/test_rules_files.py -k "not ($slow)" "$@"
