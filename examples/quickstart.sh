#!/bin/sh
# Plays a whole game against the AI with curl and jq: sh quickstart.sh [http://127.0.0.1:8000]
set -eu
api="${1:-http://127.0.0.1:8000}/api/v1"

# A guest needs no name or password.
session=$(curl -fsS -X POST "$api/guests")
token=$(printf %s "$session" | jq -r .token)

call() { curl -fsS -H "Authorization: Bearer $token" -H "Content-Type: application/json" "$@"; }
field() { printf %s "$game" | jq -r "$1"; }

game=$(call "$api/games" -d '{"opponent": "ai", "ai_level": 3, "side": "goat"}')
url="$api/games/$(field .id)"
echo "Playing $url"

while [ "$(field .status)" = active ]; do
    if [ "$(field .turn)" = goat ]; then
        # The game lists its legal moves, so a client needs no rules.
        move=$(field '.legal_moves[0]')
        game=$(call "$url/moves" -d "{\"move\": \"$move\"}")
        echo "Goats: $move"
    else
        # This answers as soon as something happens.
        events=$(call "$url/events?after=$(field .last_event_id)&wait_seconds=30")
        printf %s "$events" | jq -r '.results[] | select(.type == "move") | "Tigers: \(.move)"'
        game=$(call "$url")
    fi
done

field '"Winner: \(.result.winner // "nobody") (\(.result.reason))"'
