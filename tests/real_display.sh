#!/usr/bin/env bash
# Uses the real program on a real X server: picks a card with the mouse and keys, saves, and checks the file.
set -euo pipefail
scratch=$(mktemp -d)
export TOKENLINE_DATA=$scratch XDG_RUNTIME_DIR=$scratch LC_ALL=C.UTF-8 QT_QPA_PLATFORM=xcb
echo '{"format": "tokenline", "version": 1, "inputs": {"device": "rtx-3060-12gb", "model": "qwen3-8b"}, "carried": {}}' >"$scratch/try.tokenline"
"$1" "$scratch/try.tokenline" &
program=$!
trap 'kill $program; rm -rf "$scratch"' EXIT

window=$(timeout 30 xdotool search --sync --onlyvisible --name '^try')
for _ in 1 2 3 4 5; do
    xdotool windowfocus --sync "$window" sleep 0.5 mousemove --window "$window" 150 116 click 1 sleep 0.5 type 4090
    xdotool key Return sleep 0.5 key ctrl+s sleep 0.5
    grep -q '"device": "rtx-4090"' "$scratch/try.tokenline" && exit 0
    xdotool key Escape
done
echo "The chosen card was not saved." >&2
exit 1
