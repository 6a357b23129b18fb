"""Every command, in a process of its own, on terminals that are narrow, closed, full or in a deleted folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.support.serving import patched

FULL = Path("/dev/full")
ONE_CARD = ["print", "gumball", "--only", "GB1-001"]


@pytest.fixture
def run(tmp_path):
    def run(*arguments, before="", stdout=subprocess.PIPE, **environment):
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **environment}
        command = [*patched(f"import os, sys\n{before}"), *arguments]
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, cwd=tmp_path, env=environment, timeout=60)
        return done.returncode, (done.stdout or b"").decode("cp1252", "replace"), done.stderr.decode("cp1252")

    return run


def test_a_name_that_the_terminal_cannot_show_is_spelt_out(run, tmp_path):
    status, output, _ = run(*ONE_CARD, "--out", "Łódź", PYTHONIOENCODING="cp1252")
    assert (status, output.startswith(r"Wrote \u0141ód\u017a")) == (0, True)
    assert len(list((tmp_path / "Łódź").iterdir())) == 1


@pytest.mark.slow
def test_so_is_the_name_of_a_photo(run, tmp_path):
    Image.new("RGB", (320, 240), "white").save(tmp_path / "Zdjęcie.jpg")
    status, output, _ = run("scan", "Zdjęcie.jpg", PYTHONIOENCODING="cp1252")
    assert (status, output.startswith(r"Zdj\u0119cie.jpg: nothing read")) == (0, True)


def test_a_closed_standard_input_is_empty(run):
    """Python gives None for a stream that was closed when it started."""
    assert run("judge", before="sys.stdin = None") == (0, "", f"Standard input held no words.{os.linesep}")


def test_work_is_done_with_every_stream_closed(run, tmp_path):
    assert run(*ONE_CARD, before="sys.stdin = sys.stdout = sys.stderr = None")[0] == 0
    assert len(list((tmp_path / "output").iterdir())) == 1


if FULL.exists():

    def test_a_full_standard_output_is_named(run):
        with FULL.open("w") as full:
            status, _, errors = run("judge", "cat", stdout=full)
        assert (status != 0, "Traceback" in errors) == (True, False)
        assert errors.startswith("Error: [Errno 28] No space left on device\n")


if sys.platform != "win32":  # which never deletes a folder that is in use
    DELETE = "os.mkdir('gone'); os.chdir('gone'); os.rmdir('../gone')"

    @pytest.mark.slow
    @pytest.mark.parametrize(
        "line",
        [
            " ".join(ONE_CARD),
            "serve --host 127.0.0.1 --port 0 --https-port 0 --data games",
        ],
    )
    def test_a_deleted_current_folder_gets_one_line_and_no_traceback(run, line):
        status, _, errors = run(*line.split(), before=DELETE)
        assert (status, "Traceback" in errors) == (1, False)
        assert "No such file or directory" in errors

    def test_the_judge_needs_no_current_folder(run):
        status, output, errors = run("judge", "cat", before=DELETE)
        assert (status, output.startswith("CAT: valid"), errors) == (0, True, "")
