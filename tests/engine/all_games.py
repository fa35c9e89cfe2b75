"""The suite that every game passes under every option. A game's tests subclass `AllGames` and fill in its hooks."""

import os
import pickle
import random
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

import orjson
import pytest

from cantina_engine import IllegalMove, Match, SeededChance
from cantina_engine.core.table_commands import EndEarly, FinishTurn, Join, LastRound, Leave, Pardon, Penalise
from cantina_engine.core.text import fill
from tests.engine.invariants import assert_events_fold_to, assert_survives_a_snapshot, checked_step, evolving


class AllGames:
    box = None
    seeds = range(40)
    most_moves = 20_000
    probe_share = 0.05
    """The share of positions at which the costly checks run."""
    must_reach = frozenset()
    """Situations that `reached` must report in some game, to show that the seeds cover them."""

    def random_table(self, rng):
        """(rules, seats) that can start, over every option and head count."""
        raise NotImplementedError

    def candidates(self, state, seat, rng):
        """Well-formed actions to try, good and bad, of the kinds that `legal` lists in full."""
        raise NotImplementedError

    def assert_conserved(self, state):
        """Every piece, or all the money, is somewhere exactly once."""
        raise NotImplementedError

    def swap_hidden(self, state, viewer, rng):
        """The same state with the pieces that `viewer` cannot see dealt differently. For hidden hands only."""
        raise NotImplementedError

    def swap_hidden_in_event(self, event, viewer, rng):
        """The same event with other pieces in place of those that `viewer` may not see. For hidden hands only."""
        raise NotImplementedError

    def ready(self, action, rng):
        """Completes an offered action that needs something typed in."""
        return action

    def reached(self, before, events, after):
        """Names for the notable things that this step shows."""
        return ()

    def choose(self, match, rng):
        if rng.random() < 0.2:
            return self.ready(rng.choice(match.legal(match.state.to_move)), rng)
        return match.advice("casual").action

    def answer_offer(self, match, seat, rng):
        """What a seat that may act out of turn does, if anything."""
        return rng.choice(match.legal(seat)) if rng.random() < 0.1 else None

    def next_move(self, match, rng):
        for seat in self.game.waiting(match.state).out_of_turn:
            if action := self.answer_offer(match, seat, rng):
                return partial(match.act, seat, action)
        return partial(match.act, match.state.to_move, self.choose(match, rng))

    @property
    def game(self):
        return self.box.modes["play"]

    def seats(self, state):
        return range(len(self.game.standing(state).totals))

    def play(self, seed, interrupt=None):
        rng = random.Random(seed)
        rules, seats = self.random_table(rng)
        match = Match(self.game, rules, seats, SeededChance(seed))
        reached = set()
        for _ in range(self.most_moves):
            before = match.state
            if before.result:
                break
            if probing := rng.random() < self.probe_share:
                reached.update(self.probe(match, rng))
            events = interrupt and interrupt(match, rng)
            if not events:
                move = self.next_move(match, rng)
                events = checked_step(match, move) if probing else move()
            self.assert_progress(before, events, match.state)
            self.assert_conserved(match.state)
            reached.update(self.reached(before, events, match.state))
        assert match.state.result, f"seed {seed} did not end"
        assert match.state.to_move is None
        self.probe(match, rng)
        assert_events_fold_to(match.state, self.game, self.game.set_up(rules, seats), match.events)
        reached.update(self.assert_events_keep_secrets(match, rng))
        self.assert_totals_agree(match)
        return reached

    def probe(self, match, rng):
        """The costly checks. Gives what they showed, as `reached` does."""
        game, state = self.game, match.state
        waiting = game.waiting(state)
        assert waiting.on_turn == (() if state.result else (state.to_move,))
        for seat in self.seats(state):
            offered = [self.ready(action, rng) for action in game.legal(state, seat)]
            assert bool(offered) == (seat in waiting.on_turn + waiting.out_of_turn)
            for action in offered:
                assert game.decide(state, seat, game.read_action(action.to_json()), SeededChance(0))
            for action in self.candidates(state, seat, rng):
                if action not in offered:
                    self.assert_refused(state, seat, action)
        assert_survives_a_snapshot(game, state)
        view = match.view(state.to_move)
        assert pickle.loads(pickle.dumps(view)) == view, "bots are sent their view in another process"
        return list(self.assert_views_keep_secrets(state, rng))

    def assert_views_keep_secrets(self, state, rng):
        for viewer in [None, *self.seats(state)]:
            if not self.box.hidden_hands:
                assert self.game.view(state, viewer) == self.game.view(state, None)
                continue
            other = self.swap_hidden(state, viewer, rng)
            if other != state:
                yield "secrets swapped"
            lines = (
                replace(line, event=self.swap_hidden_in_event(line.event, viewer, rng)) for line in state.log.lines
            )
            other = replace(other, log=replace(state.log, lines=tuple(lines)))
            assert self.frame(other, viewer) == self.frame(state, viewer)

    def assert_progress(self, before, events, after):
        progress = self.game.progress(before, events, after)
        if not progress.moved:
            assert (after.to_move, progress.turn_began) == (before.to_move, False)
        elif after.to_move is not None and (after.to_move, after.round) != (before.to_move, before.round):
            assert progress.turn_began

    def assert_refused(self, state, seat, action):
        try:
            events = self.game.decide(state, seat, action, SeededChance(0))
        except IllegalMove:
            return
        assert not action.answers_offer, f"{action!r} was not offered, yet was accepted"
        assert events, f"{action!r} was neither refused nor penalised"
        assert not any(event.is_move for event in events), f"{action!r} was not offered, yet was played"

    def frame(self, state, viewer):
        legal = [] if viewer is None else [action.to_json() for action in self.game.legal(state, viewer)]
        view = self.game.view(state, viewer)
        return orjson.dumps([view, legal, self.game.standing(state), list(self.game.sheet(state))])

    def assert_events_keep_secrets(self, match, rng):
        witness, seats = self.game.witness, self.seats(match.state)
        for event in match.events:
            viewer = rng.choice([None, *seats])
            seen = witness(event, viewer)
            assert (seen is not None) == event.is_logged
            assert viewer == event.confidant or seen == witness(event, None)
            if self.box.hidden_hands and (other := self.swap_hidden_in_event(event, viewer, rng)) != event:
                assert witness(other, viewer) == seen
                yield "an event's secret swapped"

    def assert_totals_agree(self, match):
        totals = Counter()
        for event in match.events:
            for transfer in self.game.transfers(event):
                assert transfer.amount > 0
                totals[transfer.payer] -= transfer.amount
                totals[transfer.payee] += transfer.amount
            for score in self.game.scores(event):
                totals[score.seat] += score.points
        seats, result = self.seats(match.state), match.state.result
        assert totals[None] == 0, "the pot ends empty"
        assert tuple(totals[seat] for seat in seats) == result.totals == self.game.standing(match.state).totals
        sheet = self.game.sheet(match.state)
        assert tuple(sum(line.cells[seat].value or 0 for line in sheet) for seat in seats) == result.totals
        assert all(result.places[winner] == 1 for winner in result.winners)

    def test_play_ends_and_keeps_every_promise(self):
        reached = set().union(*(self.play(seed) for seed in self.seeds))
        assert not (missed := self.must_reach - reached), f"no seed reached {sorted(missed)}"
        assert not self.box.hidden_hands or reached >= {"secrets swapped", "an event's secret swapped"}

    def test_the_tables_own_actions_keep_every_promise(self):
        obeyed = set()

        def interrupt(match, rng):
            if rng.random() > 0.04:
                return None
            seats = self.seats(match.state)
            seat = rng.choice(seats)
            common = [FinishTurn(True), FinishTurn(False), Penalise(seat, "Talking"), Pardon(rng.randrange(3))]
            rare = [LastRound(), EndEarly("refund"), EndEarly("share")]
            order = rng.choice([*common * 2, Leave(seat), Leave(seat), Join(seat), Join(len(seats)), rng.choice(rare)])
            try:
                events = checked_step(match, partial(match.order, order))
            except IllegalMove:
                return None
            obeyed.add(type(order))
            return events

        for seed in self.seeds:
            self.play(f"orders {seed}", interrupt)
        assert obeyed >= {FinishTurn, Leave, LastRound, EndEarly}

    def test_every_option_is_described_and_every_preset_starts(self):
        assert {option.name for option in self.box.options} == set(self.box.rules_type.model_fields)
        for preset in self.box.presets:
            rules = self.box.rules(preset.name)
            assert self.box.summary(rules, self.box.best_with, "play")
            assert Match(self.game, rules, self.box.best_with, SeededChance(0)).state.to_move is not None

    def test_starting_evolves_each_event_once(self):
        with evolving() as evolved:
            match = Match(self.game, self.box.rules(), self.box.best_with, SeededChance(0))
        assert evolved == match.events

    def test_a_table_too_small_or_too_big_does_not_start(self):
        rules = self.box.rules()
        fits = self.game.seat_range(rules)
        for seats in (fits.start - 1, fits.stop):
            with pytest.raises(IllegalMove):
                Match(self.game, rules, seats, SeededChance(0))

    def test_a_seeded_game_reads_as_its_transcript(self):
        """A change of rule shows as a diff here. REWRITE_TRANSCRIPTS=1 accepts it."""
        match = Match(self.game, self.box.sitting_rules(self.box.rules(), 2, 0), 4, SeededChance("transcript"))
        match.play_out(["casual"] * 4)
        seen = filter(None, (self.game.witness(event, 0) for event in match.events))
        text = "".join(fill(each.says, ["North", "East", "South", "West"]) + "\n" for each in seen)
        path = Path(__file__).parent / self.box.name / "transcript.txt"
        if os.environ.get("REWRITE_TRANSCRIPTS"):
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")
