"""Every sentence that names a round, once for games that say "round" and once for those that say "deal".

Other languages bend a sentence around that word, so it cannot be a parameter.
"""

from collections.abc import Mapping
from typing import Literal, Protocol

from cantina_engine.core.text import Text, t, who
from cantina_engine.core.values import Seat

Unit = Literal["round", "deal"]


class Wording(Protocol):
    def label(self, no: int) -> Text: ...
    def entered(self, no: int, by: Seat, player: Seat, score: object) -> Text: ...
    def corrected(self, no: int, by: Seat, player: Seat, was: object, score: object) -> Text: ...
    def entered_already(self, no: int, by: Seat, player: Seat, score: object) -> Text: ...
    def closed(self, no: int) -> Text: ...
    def dropped(self, no: int) -> Text: ...
    def is_last(self, no: int) -> Text: ...
    def last_already(self) -> Text: ...
    def no_such(self, no: int, last: int) -> Text: ...
    def ended_without(self, no: int) -> Text: ...
    def enter_first(self, no: int, player: Seat) -> Text: ...


def _own(by: Seat, player: Seat) -> Seat | None:
    return by if by == player else None


class _Rounds:
    def label(self, no: int) -> Text:
        return t("Round {round}", round=no)

    def entered(self, no: int, by: Seat, player: Seat, score: object) -> Text:
        return (
            t(
                "{by} entered {score} for {player} in round {round}.",
                by=who(by),
                score=score,
                player=who(player),
                round=no,
            )
            .you(_own(by, player), "You entered {score} for yourself in round {round}.")
            .you(by, "You entered {score} for {player} in round {round}.")
            .you(player, "{by} entered {score} for you in round {round}.")
        )

    def corrected(self, no: int, by: Seat, player: Seat, was: object, score: object) -> Text:
        return (
            t(
                "{by} corrected {player}’s round {round} from {was} to {score}.",
                by=who(by),
                player=who(player),
                round=no,
                was=was,
                score=score,
            )
            .you(_own(by, player), "You corrected your round {round} from {was} to {score}.")
            .you(by, "You corrected {player}’s round {round} from {was} to {score}.")
            .you(player, "{by} corrected your round {round} from {was} to {score}.")
        )

    def entered_already(self, no: int, by: Seat, player: Seat, score: object) -> Text:
        return (
            t(
                "{by} had already entered {score} for {player} in round {round}.",
                by=who(by),
                score=score,
                player=who(player),
                round=no,
            )
            .you(_own(by, player), "You had already entered {score} for yourself in round {round}.")
            .you(by, "You had already entered {score} for {player} in round {round}.")
            .you(player, "{by} had already entered {score} for you in round {round}.")
        )

    def closed(self, no: int) -> Text:
        return t("Every score is in for round {round}.", round=no)

    def dropped(self, no: int) -> Text:
        return t("The game ended before round {round}, so it no longer counts.", round=no)

    def is_last(self, no: int) -> Text:
        return t("Round {round} is the last.", round=no)

    def last_already(self) -> Text:
        return t("This is already the last round.")

    def no_such(self, no: int, last: int) -> Text:
        return t("There is no round {round}: the game ends by round {last}.", round=no, last=last)

    def ended_without(self, no: int) -> Text:
        return t("The game ended without round {round}.", round=no)

    def enter_first(self, no: int, player: Seat) -> Text:
        says = t("Enter {player}’s score for round {round} first.", player=who(player), round=no)
        return says.you(player, "Enter your score for round {round} first.")


class _Deals:
    def label(self, no: int) -> Text:
        return t("Deal {deal}", deal=no)

    def entered(self, no: int, by: Seat, player: Seat, score: object) -> Text:
        return (
            t("{by} entered {score} for {player} in deal {deal}.", by=who(by), score=score, player=who(player), deal=no)
            .you(_own(by, player), "You entered {score} for yourself in deal {deal}.")
            .you(by, "You entered {score} for {player} in deal {deal}.")
            .you(player, "{by} entered {score} for you in deal {deal}.")
        )

    def corrected(self, no: int, by: Seat, player: Seat, was: object, score: object) -> Text:
        return (
            t(
                "{by} corrected {player}’s deal {deal} from {was} to {score}.",
                by=who(by),
                player=who(player),
                deal=no,
                was=was,
                score=score,
            )
            .you(_own(by, player), "You corrected your deal {deal} from {was} to {score}.")
            .you(by, "You corrected {player}’s deal {deal} from {was} to {score}.")
            .you(player, "{by} corrected your deal {deal} from {was} to {score}.")
        )

    def entered_already(self, no: int, by: Seat, player: Seat, score: object) -> Text:
        return (
            t(
                "{by} had already entered {score} for {player} in deal {deal}.",
                by=who(by),
                score=score,
                player=who(player),
                deal=no,
            )
            .you(_own(by, player), "You had already entered {score} for yourself in deal {deal}.")
            .you(by, "You had already entered {score} for {player} in deal {deal}.")
            .you(player, "{by} had already entered {score} for you in deal {deal}.")
        )

    def closed(self, no: int) -> Text:
        return t("Every score is in for deal {deal}.", deal=no)

    def dropped(self, no: int) -> Text:
        return t("The game ended before deal {deal}, so it no longer counts.", deal=no)

    def is_last(self, no: int) -> Text:
        return t("Deal {deal} is the last.", deal=no)

    def last_already(self) -> Text:
        return t("This is already the last deal.")

    def no_such(self, no: int, last: int) -> Text:
        return t("There is no deal {deal}: the game ends by deal {last}.", deal=no, last=last)

    def ended_without(self, no: int) -> Text:
        return t("The game ended without deal {deal}.", deal=no)

    def enter_first(self, no: int, player: Seat) -> Text:
        says = t("Enter {player}’s score for deal {deal} first.", player=who(player), deal=no)
        return says.you(player, "Enter your score for deal {deal} first.")


WORDINGS: Mapping[Unit, Wording] = {"round": _Rounds(), "deal": _Deals()}
