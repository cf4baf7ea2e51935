"""Proves mock_hub.py against the real client. Run it with a Python that has huggingface_hub; it uses loopback only."""

import json
import os
import shutil
import tempfile
import unittest
from pathlib import Path

from mock_hub import COMMIT, PAGE_LENGTH, TOKEN, TOKEN_WITHOUT_ACCESS, MockHub

SAMPLES = Path(__file__).resolve().parent.parent / "fixtures" / "samples"
GGUF = "Q8_0/tiny model+1.gguf"

scratch = tempfile.TemporaryDirectory()
root = Path(scratch.name).resolve()
mock = MockHub(root / "hub", root / "requests.log")

# The client reads its settings as it is imported. None of the user's may apply, least of all a token.
for variable in [name for name in os.environ if name.startswith(("HF_", "HUGGING"))]:
    del os.environ[variable]
os.environ.update(
    HF_ENDPOINT=mock.endpoint,
    HF_HOME=str(root / "home"),
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_XET="1",
    HF_HUB_DISABLE_PROGRESS_BARS="1",
    no_proxy="127.0.0.1,localhost",
)

import huggingface_hub as hub  # noqa: E402
from huggingface_hub import errors  # noqa: E402


def listing(repository: str, revision: str = "main", token: str | bool = False) -> dict[str, int]:
    entries = hub.list_repo_tree(repository, recursive=True, revision=revision, token=token)
    return {entry.path: entry.size for entry in entries if isinstance(entry, hub.hf_api.RepoFile)}


def download(repository: str, path: str, token: str | bool = False) -> bytes:
    with tempfile.TemporaryDirectory() as cache:
        return Path(hub.hf_hub_download(repository, path, token=token, cache_dir=cache)).read_bytes()


class TheRealClient(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        for owner in ("acme", "gated", "private", "mirrored"):
            folder = shutil.copytree(SAMPLES / "made-safetensors-mlx", mock.folder / owner / "tiny")
            (folder / GGUF).parent.mkdir()
            shutil.copy(SAMPLES / "tiny.gguf", folder / GGUF)

    def test_lists_every_page(self) -> None:
        folder = mock.folder / "acme" / "tiny"
        self.assertGreater(len(list(folder.rglob("*"))), PAGE_LENGTH)
        sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in folder.rglob("*.*")}
        for repository in ("acme/tiny", "renamed/tiny", "mirrored/tiny", "gated/tiny"):
            self.assertEqual(listing(repository), sizes, repository)
        self.assertEqual(listing("acme/tiny", "refs/pr/1"), sizes)
        self.assertEqual(listing("private/tiny", token=TOKEN), sizes)

    def test_downloads_small_and_large_files(self) -> None:
        for path in ("config.json", GGUF):
            self.assertEqual(download("acme/tiny", path), (mock.folder / "acme/tiny" / path).read_bytes())
        metadata = hub.get_hf_file_metadata(hub.hf_hub_url("acme/tiny", GGUF))
        self.assertEqual((metadata.commit_hash, metadata.size), (COMMIT, (SAMPLES / "tiny.gguf").stat().st_size))

    def test_reads_safetensors_headers_by_range(self) -> None:
        index = json.loads((SAMPLES / "made-safetensors-mlx" / "model.safetensors.index.json").read_text())
        shards = hub.get_safetensors_metadata("acme/tiny").files_metadata.values()
        offsets = [tensor.data_offsets for shard in shards for tensor in shard.tensors.values()]
        self.assertEqual(sum(end - begin for begin, end in offsets), index["metadata"]["total_size"])

    def test_sees_the_storage_as_another_host(self) -> None:
        mock.log.write_text("")
        self.assertEqual(download("gated/tiny", GGUF, TOKEN), (SAMPLES / "tiny.gguf").read_bytes())
        records = map(json.loads, mock.log.read_text().splitlines())
        seen = {(record["server"], TOKEN in record["request"]) for record in records if "tiny" in record["request"]}
        self.assertEqual(seen, {("hub", True), ("storage", False)})

    def test_recognises_each_refusal(self) -> None:
        for token in (False, TOKEN_WITHOUT_ACCESS):
            self.assertRaises(errors.GatedRepoError, download, "gated/tiny", GGUF, token)
            self.assertRaises(errors.RepositoryNotFoundError, listing, "acme/absent", token=token)
            self.assertRaises(errors.RepositoryNotFoundError, listing, "private/tiny", token=token)
        self.assertRaises(errors.RevisionNotFoundError, listing, "acme/tiny", "absent")
        self.assertRaises(errors.EntryNotFoundError, download, "acme/tiny", "absent.json")
        self.assertRaisesRegex(errors.HfHubHTTPError, "Retry after 55 seconds", listing, "limited/tiny")
        with self.assertRaises(errors.HfHubHTTPError) as refused:
            listing("acme/tiny", token="hf_unknown")
        self.assertNotIsInstance(refused.exception, errors.RepositoryNotFoundError)


if __name__ == "__main__":
    unittest.main()
