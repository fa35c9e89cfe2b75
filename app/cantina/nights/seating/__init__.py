"""Dividing a night's guests among tables. It is pure, and knows guests only by their ids."""

from cantina.nights.seating.planner import Plan, plan
from cantina.nights.seating.sizes import in_order, table_sizes
from cantina.nights.seating.wishes import Unmet, Wishes

__all__ = ["Plan", "Unmet", "Wishes", "in_order", "plan", "table_sizes"]
