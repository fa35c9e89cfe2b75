"""The end of a game for points, in words."""

from cantina_engine.core.text import Text, joined, named_seats, plural, t, who
from cantina_engine.core.values import Result


def game_ended(result: Result) -> Text:
    if not result.winners:
        return t("The game ended with no winner.")
    first, *others = result.winners
    points = result.totals[first]
    if others:
        won = plural(
            "{players} shared the win with {count} point.",
            "{players} shared the win with {count} points.",
            points,
            players=named_seats(result.winners),
        )
        for seat in result.winners:
            won = won.you_plural(
                seat,
                "You shared the win with {others}, on {count} point.",
                "You shared the win with {others}, on {count} points.",
                others=named_seats(result.winners, but=seat),
            )
    else:
        won = plural("{player} won with {count} point.", "{player} won with {count} points.", points, player=who(first))
        won = won.you_plural(first, "You won with {count} point.", "You won with {count} points.")
    return joined([t("The game ended early."), won]) if result.early else won
