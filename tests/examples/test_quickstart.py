import shutil
import subprocess

from tests.examples.programs import EXAMPLES, environment
from tests.support.processes import Missing


def test_the_quickstart_plays_a_game_to_its_end(site):
    if not (shutil.which("curl") and shutil.which("jq")):
        raise Missing("curl or jq is missing: `apt install curl jq` or `brew install jq`.")

    output = subprocess.check_output(
        ["sh", EXAMPLES / "quickstart.sh", site.url], env=environment(), text=True, timeout=300
    )

    first, *moves, last = output.splitlines()
    game = site.get(first.removeprefix("Playing "))
    assert [line.split()[1] for line in moves] == game["moves"]
    assert last == f"Winner: {game['result']['winner'] or 'nobody'} ({game['result']['reason']})"
