#!/bin/sh
# Answers yes and then no, whatever it is asked, and logs the hash of each input in ../calls.
# From its third call on, it waits for as long as ../hold exists.
data=$(dirname "$0")/..
sha256sum | cut -c 1-64 >> "$data/calls"
while [ -e "$data/hold" ] && [ "$(wc -l < "$data/calls")" -gt 2 ]; do sleep 0.05; done
printf 'Game #1\nyes.\n\nGame #2\nno.\n\n'
