"""One choice weighed against another, in a whole sentence for each pair of moves."""

from cantina_engine.core.text import Text, t, who
from cantina_engine.core.values import Seat
from cantina_engine.mexico.bots.coach import Choice, percents
from cantina_engine.mexico.view import MexicoView


def advised(chosen: Choice, other: Choice, face: int | None) -> Text:
    """`face` is that of the die which may be kept."""
    low, high = percents(chosen.risk, other.risk)
    match chosen.move, other.move:
        case "stand", "roll":
            return t("Stand: your chance of paying is {low}, against {high} if you roll again.", low=low, high=high)
        case "stand", "keep":
            return t(
                "Stand: your chance of paying is {low}, against {high} if you keep the {face}.",
                low=low,
                high=high,
                face=face,
            )
        case "roll", "stand":
            return t("Roll again: your chance of paying is {low}, against {high} if you stand.", low=low, high=high)
        case "roll", "keep":
            return t(
                "Roll both dice: your chance of paying is {low}, against {high} if you keep the {face}.",
                low=low,
                high=high,
                face=face,
            )
        case "keep", "stand":
            return t(
                "Keep the {face}: your chance of paying is {low}, against {high} if you stand.",
                low=low,
                high=high,
                face=face,
            )
        case _:
            return t(
                "Keep the {face}: your chance of paying is {low}, against {high} if you roll both dice.",
                low=low,
                high=high,
                face=face,
            )


def regretted(view: MexicoView, seat: Seat, made: Choice, right: Choice) -> Text:
    high, low = percents(made.risk, right.risk)
    player, face = who(seat), view.keepable
    match made.move, right.move:
        case "stand", "roll":
            return t(
                "In round {round}, on {roll}, {player} chose to stand: "
                "a chance of paying of {high}, against {low} by choosing to roll again.",
                round=view.round,
                roll=view.called(view.roll),
                player=player,
                high=high,
                low=low,
            )
        case "stand", "keep":
            return t(
                "In round {round}, on {roll}, {player} chose to stand: "
                "a chance of paying of {high}, against {low} by choosing to keep the {face}.",
                round=view.round,
                roll=view.called(view.roll),
                player=player,
                high=high,
                low=low,
                face=face,
            )
        case "roll", "stand":
            return t(
                "In round {round}, on {roll}, {player} chose to roll again: "
                "a chance of paying of {high}, against {low} by choosing to stand.",
                round=view.round,
                roll=view.called(view.roll),
                player=player,
                high=high,
                low=low,
            )
        case "roll", "keep":
            return t(
                "In round {round}, on {roll}, {player} chose to roll both dice: "
                "a chance of paying of {high}, against {low} by choosing to keep the {face}.",
                round=view.round,
                roll=view.called(view.roll),
                player=player,
                high=high,
                low=low,
                face=face,
            )
        case "keep", "stand":
            return t(
                "In round {round}, on {roll}, {player} chose to keep the {face}: "
                "a chance of paying of {high}, against {low} by choosing to stand.",
                round=view.round,
                roll=view.called(view.roll),
                player=player,
                high=high,
                low=low,
                face=face,
            )
        case _:
            return t(
                "In round {round}, on {roll}, {player} chose to keep the {face}: "
                "a chance of paying of {high}, against {low} by choosing to roll both dice.",
                round=view.round,
                roll=view.called(view.roll),
                player=player,
                high=high,
                low=low,
                face=face,
            )
