"""Small games set up by hand. Tiles are written as in "12-5 5-5"."""

from dataclasses import replace

import pytest

from cantina_engine import IllegalMove, Match, ScriptedChance, SeededChance
from cantina_engine.core.text import fill
from cantina_engine.train import BOX
from cantina_engine.train import events as ev
from cantina_engine.train.actions import Play
from cantina_engine.train.state import Train
from cantina_engine.train.tiles import upright

GAME = BOX.modes["play"]
NAMES = ["Ana", "Luis", "Sam", "Inés"]
ANA, LUIS, SAM = range(3)
MEXICAN = "mexican"


def tiles(text):
    return tuple(tuple(map(int, tile.split("-"))) for tile in text.split())


def held(text):
    return tuple(map(upright, tiles(text)))


def spoken(sentence):
    return fill(sentence, NAMES)


class Table(Match):
    """Round 1 with these hands, and Ana to move. The boneyard holds only `yard`, and is drawn in that order."""

    def __init__(self, *hands, yard="", trains=None, markers=(), **options):
        super().__init__(GAME, BOX.rules(changes=options), len(hands), SeededChance(0))
        engine = self.state.engine
        dealt = ev.Dealt(round=1, engine=engine, starter=ANA, hands=tuple(map(held, hands)))
        began = ev.TurnBegan(seat=ANA, chain=options.get("first_turn") == "chain")
        laid = {owner: tiles((trains or {}).get(owner, "")) for owner in [*range(len(hands)), MEXICAN]}
        self.state = replace(
            GAME.fold(self.state, [dealt, began]),
            boneyard=held(yard),
            trains=tuple(Train(run[-1][1] if run else engine, run, owner in markers) for owner, run in laid.items()),
        )

    def play(self, text, train=None):
        """The player to move lays these tiles, on their own train unless another is named."""
        seat = self.state.to_move
        index = {None: seat, MEXICAN: self.state.seats}.get(train, train)
        return [event for tile in tiles(text) for event in self.act(seat, Play(tile=tile, train=index))]

    def draw(self):
        chance = self.chance
        self.chance = _FirstThen(self.state.boneyard[0], chance)
        try:
            return self.act(self.state.to_move, {"type": "draw"})
        finally:
            self.chance = chance

    def done(self):
        return self.act(self.state.to_move, {"type": "done"})

    def offered(self):
        """Each play as (tile, train), and any other action by its type."""
        actions = self.legal(self.state.to_move)
        return {("{}-{}".format(*a.tile), self._owner(a.train)) if a.type == "play" else a.type for a in actions}

    def refusal(self, move, *arguments):
        with pytest.raises(IllegalMove) as refused:
            move(*arguments)
        return spoken(str(refused.value))

    @property
    def markers(self):
        return {seat for seat, train in enumerate(self.view().trains) if train.marker}

    def _owner(self, index):
        return MEXICAN if index == self.state.seats else index


class _FirstThen(ScriptedChance):
    def __init__(self, first, then):
        super().__init__(first)
        self.then = then

    def pick(self, among):
        return super().pick(among) if self.outcomes else self.then.pick(among)
