"""What programs pass to `Match.order` and `Game.obey`, at the address where they import it."""

from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Pardon, Penalise
from cantina_engine.core.table_commands import TableCommand as Order

__all__ = ["EndEarly", "FinishTurn", "Join", "LastRound", "Leave", "Order", "Pardon", "Penalise"]
