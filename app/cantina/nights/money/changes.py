"""Money may change hands once the podium is up, so a night remembers what it had listed when its result changes."""

from collections.abc import Mapping

from cantina.core.clock import MINUTE
from cantina.core.settling import Debt
from cantina.nights.events import MoneyChanged
from cantina.nights.model import Night
from cantina.nights.money.payments import settlement
from cantina.nights.money.prizes import pool
from cantina.nights.standings import standings

# A correction can take several entries, and what is listed between two of them is not acted on.
_TO_PAY = MINUTE
_TO_SWAP_ENVELOPES = 10 * MINUTE


def money_changed(before: Night, after: Night, now: int) -> MoneyChanged | None:
    if after is before:
        return None
    if after.earlier_payments != before.earlier_payments:
        # A host's tick gives a new list, and says that the one it replaces was wrong.
        return MoneyChanged(now, (), {})
    cash, envelopes = listed = _listed(before)
    if listed == _listed(after):
        return None
    stood = now - before.money_changed_at
    if not after.ended and stood < _TO_PAY:
        # The podium was shown by mistake.
        return MoneyChanged(now, (), {})
    return MoneyChanged(
        now,
        cash if stood >= _TO_PAY or not before.earlier_payments else (),
        envelopes if stood >= _TO_SWAP_ENVELOPES or not before.earlier_envelopes else {},
    )


def _listed(night: Night) -> tuple[tuple[Debt, ...], Mapping[str, int]]:
    """The cash to pay, and the envelopes once no scores are awaited."""
    if not night.ended or night.tables_in_play() or not (night.plan.fee or night.plan.definition.for_money):
        return (), {}
    ranks = standings(night, {})
    final = night.plan.fee and not any(sitting.lacks_scores for sitting in night.sittings)
    return settlement(night, ranks).cash, pool(night, ranks).envelopes if final else {}
