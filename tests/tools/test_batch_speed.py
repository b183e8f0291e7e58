import subprocess
import sys
from pathlib import Path


def test_the_benchmark_times_a_rival_on_the_same_strokes(tmp_path):
    rival = tmp_path / "rival.py"
    rival.write_text(
        "def simulate_batch(start, launch):\n"
        "    assert start.shape == (4,) and launch.shape == (20, 4) and launch[:, 0].all()\n"
    )
    command = ["-m", "tools.batch_speed", "--sizes", "20", "--kinds", "hoop", "--rival", rival]
    done = subprocess.run(
        [sys.executable, "-X", "utf8", *command], cwd=Path(__file__).parents[2], capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert "× rival" in done.stdout.decode() and "longest slice" in done.stdout.decode()
