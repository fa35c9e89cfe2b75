"""Scripted games of Mexico. Rolls are written as they are read: 43 is a four and a three."""

from cantina_engine import Match, ScriptedChance
from cantina_engine.mexico import BOX, Roll, Stand

GAME = BOX.modes["play"]


def opening(seats=3, **rules):
    return Match(GAME, BOX.rules(changes=rules), seats, ScriptedChance())


def table(seats=3, leader=0, **rules):
    """A game at the start of round 1."""
    match = opening(seats, **rules)
    roll(match, *(6 if seat == leader else 1 for seat in range(seats)))
    return match


def roll(match, *rolls, keep=None):
    """Whoever is to move rolls each of these."""
    for digits in rolls:
        faces = [int(digit) for digit in str(digits)]
        if match.state.rules.real_dice:
            match.act(match.state.to_move, Roll(dice=faces, keep=keep))
        else:
            match.chance.outcomes.extend(faces)
            match.act(match.state.to_move, Roll(keep=keep))
    return match.view()


def stand(match):
    match.act(match.state.to_move, Stand())
    return match.view()


def one_roll_each(match, first, *rest):
    """The leader stands on one roll, which leaves the others one each."""
    roll(match, first)
    if first != 21:
        stand(match)
    return roll(match, *rest)


def lose(match, loser):
    """Play a round that `loser` alone loses."""
    return one_roll_each(match, *(32 if seat == loser else 66 for seat in match.view().order))
