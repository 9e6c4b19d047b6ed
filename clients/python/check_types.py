"""Mistakes that a type checker must catch. Strict mypy fails on an `ignore` that is not needed."""

from baghbakri_client import Client, problems


def mistakes(client: Client) -> object:
    client.create_game(opponent="robot")  # type: ignore[arg-type]
    client.play_move("id", revision=1)  # type: ignore[call-arg]
    client.get_game("id")["legal_move"]  # type: ignore[typeddict-item]
    for event in client.follow_game("id"):
        event["killed"]  # type: ignore[typeddict-item]
        if event["type"] == "move":
            event["killed"]
    return problems.StaleRevison  # type: ignore[attr-defined]
