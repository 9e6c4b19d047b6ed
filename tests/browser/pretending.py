"""Games in states that take a minute or an outage to reach, and a line that holds frames back."""

from datetime import UTC, datetime, timedelta

HOLD_FRAMES = """() => {
    const [send, request, held] = [WebSocket.prototype.send, fetch, []];
    WebSocket.prototype.send = function (frame) {
        if (JSON.parse(frame).type === "auth") send.call(this, frame);
        else held.push(() => send.call(this, frame));
    };
    window.fetch = async (url, options) => {
        if (options?.method === "POST") await new Promise((go) => held.push(go));
        return request(url, options);
    };
    window.releaseFrames = () => {
        WebSocket.prototype.send = send;
        window.fetch = request;
        for (const go of held) go();
    };
}"""


def hold_frames(visitor):
    """Keeps the page's commands on their way until the returned function is called."""
    visitor.page.evaluate(HOLD_FRAMES)
    return lambda: visitor.page.evaluate("releaseFrames()")


def from_now(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


def pretend(visitor, game, **fields):
    """From the next page load, the game has these fields, or their results, and no events."""

    def answer(route):
        changes = {name: value() if callable(value) else value for name, value in fields.items()}
        route.fulfill(json=game | changes)

    visitor.page.route(f"**/api/v1/games/{game['id']}", answer)
    visitor.page.route_web_socket(f"**/ws/v1/games/{game['id']}*", lambda socket: None)
    return f"/games/{game['id']}"
