problem_format_version: 2025-09
type: pass-fail
name: Jigsaw
uuid: 6f1c7d0e-52b4-4c0a-9d57-3be0a8f4c921
limits:
  time_limit: 1.0
