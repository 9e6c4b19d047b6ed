"""What it costs to refuse 4 MiB of junk, beside reading the largest good import."""

import multiprocessing
import random
import resource
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from time import process_time

from engine import Game
from engine.records import InvalidRecord, Record, read_records, write_record

SIZE = 4 << 20
JUNK = {
    "random bytes": lambda: random.Random(0).randbytes(SIZE),
    "one line of words": lambda: filled("a "),
    "a word a line": lambda: filled("a\n"),
    "prose in Nepali": lambda: filled("बाघचाल खेल हो\n"),
    "prose in Windows-1252": lambda: b"caf\xe9 au lait\r\n" * (SIZE // 14),
    "commas": lambda: filled(","),
    "move numbers": lambda: filled("2. "),
    "illegal moves": lambda: filled("a1 "),
    "empty comments": lambda: filled("{}"),
    "one comment, then an illegal move": lambda: b"{" + filled("ab ") + b"} a1-a1",
    "escapes in a comment": lambda: b"{" + filled("\\[") + b"} a1-a1",
    "a position without end": lambda: b"T3T/5/5 " + filled("ab "),
    "an email's quotation marks": lambda: filled(">\n"),
    "carriage returns": lambda: filled("\r"),
}


def filled(unit: str) -> bytes:
    return unit.encode() * (SIZE // len(unit.encode()))


def good_games() -> bytes:
    """Games with a clock on each move, within the server's 1,000 games and 150,000 plies."""
    texts = []
    for seed in range(20):
        game, chance = Game.start(), random.Random(seed)
        while game.result is None and len(game.moves) < 150:
            moves = game.legal_moves()
            game = game.play(chance.choice([move for move in moves if not move.killed] or moves))
        record = Record.from_game(game)
        plies = tuple(
            replace(ply, clock_ms=61_500, comment="A quiet move.") for ply in record.plies
        )
        texts.append(write_record(replace(record, plies=plies)))
    text = "\n".join(texts).encode()
    return text * min(50, SIZE // len(text))


def cost(name: str) -> tuple[int, int, float, float]:
    """The text's size, the games in it, the seconds, and the process's peak MB (on Linux)."""
    data = JUNK.get(name, good_games)()
    started = process_time()
    try:
        games = len(list(read_records(data)))
    except InvalidRecord:
        games = 0
    seconds = process_time() - started
    return len(data), games, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        size, games, good_seconds, good_mb = pool.submit(cost, "good").result()
        print(f"{games} games in {size / 2**20:.1f} MiB: {good_seconds:.2f} s, {good_mb:.0f} MB")
        for name, (_, games, seconds, mb) in zip(JUNK, pool.map(cost, JUNK), strict=True):
            assert not games
            print(
                f"{name}: {seconds:.2f} s, {mb:.0f} MB; {seconds / good_seconds:.2f} of the time "
                f"and {mb / good_mb:.2f} of the memory (targets: below 1)"
            )


if __name__ == "__main__":
    main()
