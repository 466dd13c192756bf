# Sourced from the checkout's root, with $python set. Builds a kernel with the sanitizers $2 in the folder $1,
# and sets PYTHONPATH so that `$python -S -P` imports it. (-S keeps an editable install's kernel out of the way.)
build_sanitized() {
    mkdir -p "$1"
    tree=$(cd "$1" && pwd)
    site=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    rm -rf "$tree/site"
    "$python" -m pip install --quiet --no-deps --target "$tree/site" . \
        --config-settings "cmake.define.FLEETLINE_SANITIZE=$2" --config-settings install.strip=false
    export PYTHONPATH="$tree/site:$PWD:$site"
    # Python frees little at exit, and its own allocator would hide overruns of small objects.
    export ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1 PYTHONMALLOC=malloc
}
