"""Usage: real_launch.py TOKENLINE_CLI MAKE_GGUF.py

Runs Tokenline's launch commands as a user would paste them, and checks what the runtime then loads against the
placement that Tokenline gave. Needs llama-server, ollama and the gguf package. llama-server needs a Vulkan device,
for which Mesa's software driver will do. Servers listen on a free loopback port.
"""

import contextlib
import json
import math
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CLI, MAKE_GGUF = (str(Path(argument).resolve()) for argument in sys.argv[1:])
MIB = 2**20
PATIENCE_S = 180
# The names are there to break a command that is badly quoted.
DENSE, EXPERTS = "it's $(dense).gguf", "mixture; of experts.gguf"

LLAMA_CASES = [
    (DENSE, "--context 4096"),
    (DENSE, "--context 4096 --usable-gib 0.22"),
    (DENSE, "--context 2048 --gpu-layers 3 --sequences 3"),
    (DENSE, "--context 8192 --kv-type q8_0"),
    (EXPERTS, "--context 2048 --usable-gib 0.25"),
    (EXPERTS, "--context 2048 --cpu-moe-layers 7 --flash-attention off"),
]
OLLAMA_CASES = [
    (DENSE, "--context 3072"),
    (DENSE, "--context 2048 --sequences 2 --kv-type q8_0"),
]


def make_model(name: str, *more: str) -> None:
    shape = "--layers 8 --dim 512 --heads 8 --kv-heads 2 --type Q8_0".split()
    subprocess.run([sys.executable, MAKE_GGUF, name, *shape, *more], check=True, capture_output=True)


def estimate(model: str, flags: str) -> dict[str, Any]:
    return json.loads(subprocess.check_output([CLI, "estimate", "--json", "--model", model, *flags.split()]))


def free_port() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return str(probe.getsockname()[1])


def log_once_it_says(log: Path, pattern: str) -> str:
    deadline = time.monotonic() + PATIENCE_S
    while not re.search(pattern, text := log.read_text(errors="replace")):
        assert time.monotonic() < deadline, f"No '{pattern}' in:\n{text[-3000:]}"
        time.sleep(0.2)
    return text


@contextlib.contextmanager
def running(command: str, log: Path) -> Iterator[None]:
    """Runs a shell command in a process group of its own, and ends that group afterwards."""
    with log.open("a") as output:
        shell = subprocess.Popen(
            ["bash", "-c", command], stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
        )
    try:
        yield
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGTERM)
        shell.wait()


def check(what: str, log: str, pattern: str, shown_bytes: float) -> None:
    found = re.findall(pattern + r" buffer size = +([\d.]+) MiB", log)
    loaded, shown = float(found[-1]) if found else 0, shown_bytes / MIB
    print(f"    {what}: shown {shown:.1f} MiB, loaded {loaded:.1f} MiB")
    assert math.isclose(loaded, shown, rel_tol=0.01, abs_tol=0.1), log[-3000:]


def prove_llama_server(model: str, flags: str, log: Path) -> None:
    shown = estimate(model, f"--device rtx-3060-12gb {flags}")
    print(shown["command"])
    os.environ["LLAMA_ARG_PORT"] = free_port()
    with running(shown["command"], log):
        text = log_once_it_says(log, "warming up|model loaded")
    check("weights on the GPU", text, "Vulkan0 model", shown["on_device"]["weights_bytes"])
    check("cache on the GPU", text, "Vulkan0 KV", shown["on_device"]["cache_bytes"])
    check("cache in RAM", text, "CPU KV", shown["on_host"]["cache_bytes"])


def prove_ollama(model: str, flags: str, log: Path) -> None:
    shown = estimate(model, f"--device ddr4-3200-x2 --memory-gib 32 --runtime ollama {flags}")
    print(shown["command"])
    os.environ["OLLAMA_HOST"] = f"127.0.0.1:{free_port()}"
    with contextlib.ExitStack() as processes:
        if "quit-ollama" not in shown["command_hints"]:
            processes.enter_context(running("ollama serve", log))
            log_once_it_says(log, "Listening on")
        processes.enter_context(running(shown["command"], log))
        text = log_once_it_says(log, "runner started")
    check("cache", text, "CPU KV", shown["cache_bytes"])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ.update(HOME=scratch, TOKENLINE_DATA=scratch, OLLAMA_MODELS=f"{scratch}/models", OLLAMA_NO_CLOUD="1")
        os.environ.update(LLAMA_ARG_HOST="127.0.0.1", LLAMA_LOG_VERBOSITY="4", GGML_VK_VISIBLE_DEVICES="0")
        make_model(DENSE, "--ffn", "4096")
        make_model(EXPERTS, "--ffn", "512", "--experts", "16")
        for prove, cases in ((prove_llama_server, LLAMA_CASES), (prove_ollama, OLLAMA_CASES)):
            for number, (model, flags) in enumerate(cases):
                prove(model, flags, Path(f"{prove.__name__}-{number}.log"))


if __name__ == "__main__":
    main()
