#!/usr/bin/env bash
# Usage: tests/real_ollama.sh MAKE_GGUF.py
# Starts an Ollama of its own on a loopback port, gives it three random-weight models, and times them through the
# window. Needs `ollama` and a `python` with the gguf package on PATH. Install conda-forge's Ollama apart from its
# llama.cpp: in one environment with it, Ollama's runner crashes on loading a model.
set -euo pipefail
make_gguf=$(realpath "$1")
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
port=$(python -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
export HOME=$scratch OLLAMA_HOST=127.0.0.1:$port OLLAMA_MODELS=$scratch/models OLLAMA_NO_CLOUD=1
ollama serve >"$scratch/log" 2>&1 &
server=$!
trap 'kill $server; wait; rm -rf "$scratch"' EXIT
for _ in {1..60}; do ollama list >/dev/null 2>&1 && break || sleep 1; done

for layers in 2 6 12; do
    python "$make_gguf" "$scratch/model.gguf" --layers $layers --dim 1024 --ffn 4096 --heads 16 --kv-heads 4 --type Q8_0 >/dev/null
    echo "FROM $scratch/model.gguf" >"$scratch/Modelfile"
    ollama create "random:$layers" -f "$scratch/Modelfile" >/dev/null 2>&1
done
TOKENLINE_REAL_OLLAMA=1 build/release/bin/app_tests --gtest_filter='*RealOllama*'
