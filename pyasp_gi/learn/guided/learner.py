"""The loop of the guided learner.

An accepted sentence that the hypothesis lacks is shrunk, and its new part joins K. A rejected one
that the hypothesis has is traced down its derivation to one context, which joins F.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress, groupby, islice
from operator import not_
from random import Random

from pyasp_gi.engine import pool
from pyasp_gi.grammar.base import Tokens
from pyasp_gi.learn.contract import Hypothesis, Teacher
from pyasp_gi.learn.guided import edits
from pyasp_gi.learn.guided.guess import Guess, Step
from pyasp_gi.learn.guided.novelty import Novelty
from pyasp_gi.learn.guided.probes import Probes
from pyasp_gi.learn.guided.regular import as_automaton
from pyasp_gi.learn.guided.symbols import Alphabet, String, turning_point
from pyasp_gi.learn.guided.table import SENTENCE, Hole, Table
from pyasp_gi.limits import Limits

_MUTANTS = 100  # asked at the end
_ATTEMPTS = 8  # places tried for the new part of a sentence
_NESTINGS = 12  # sentences that a new part must pass to count as clean
_WITNESSES = 30  # sentences kept from each failed attempt at pruning
_RECHECKED = 300  # accepted sentences after each change; the others wait for the end
_SHORT = 16  # tokens
_CURIOSITY = 25  # accepted sentences beyond the samples
_FEW_LETTERS, _MANY_NARROWINGS = 6, 5  # the signs of a language that an automaton suits better


def learn(samples: Sequence[Tokens], teacher: Teacher, seed: int) -> Iterator[Hypothesis]:
    for hypothesis in _Learner(samples, teacher, seed).run():
        named = pool.call("pyasp_gi.engine.cbfg:with_contexts", hypothesis.grammar, limits=Limits())
        yield hypothesis._replace(grammar=named)


class _Learner:
    def __init__(self, samples: Sequence[Tokens], teacher: Teacher, seed: int) -> None:
        self._teacher, self._random, self._samples = teacher, Random(seed), samples
        self._alphabet = Alphabet(teacher, samples)
        self._probes = Probes(teacher, samples, self._random)
        self._table, self._habits = Table(self._alphabet), edits.Habits(samples)
        self._noted, self._curiosity = 0, _CURIOSITY
        self._readmitted: set[tuple[Hole, String]] = set()
        self._found: list[Tokens] = []  # accepted sentences that some hypothesis lacked
        self._guess = Guess(self._table, self._alphabet, teacher.tokens)

    @property
    def _curious(self) -> bool:
        """A real program accepts ever more oddities, so only some are followed up."""
        return self._curiosity > 0 or self._teacher.target is not None

    def _rebuild(self) -> None:
        before, self._guess = self._guess, Guess(self._table, self._alphabet, self._teacher.tokens)
        self._guess.inherit(before)

    def run(self) -> Iterator[Hypothesis]:
        self._teacher.ask(self._samples)
        may_be_regular = len(self._probes.letters) <= _FEW_LETTERS
        for _ in self._improvements():
            yield self._guess.hypothesis
            if may_be_regular and sum(map(len, self._table.narrowings.values())) > _MANY_NARROWINGS:
                may_be_regular = False
                if found := as_automaton(
                    self._teacher, self._probes.letters, self._probes.counterexample
                ):
                    yield found
                    return
        self._prune()
        yield self._guess.hypothesis

    def _improvements(self) -> Iterator[None]:
        """Cover the accepted sentences, shortest first, until no probe finds a fault."""
        missed = self._accepted()
        while True:
            while (first := next(self._wrong(missed, True), None)) is not None:
                missed = missed[missed.index(first) :]
                if not self._curious and first not in self._samples:
                    break
                if first not in self._samples:
                    self._curiosity -= 1
                self._cover(first)
                self._passes(next(self._batches()))
                yield
            missed = list(self._wrong(self._accepted(), True))
            if not missed and all(map(self._passes, chain(self._batches(), self._explorations()))):
                return
            yield

    def _accepted(self) -> list[Tokens]:
        """What the hypothesis must cover. Long sentences that it made itself teach nothing new."""
        if not self._curious:
            return sorted(self._samples, key=len)
        short = (s for s in self._evidence()[:_RECHECKED] if len(s) <= _SHORT)
        return sorted(dict.fromkeys([*self._samples, *self._found, *short]), key=len)

    def _evidence(self) -> list[Tokens]:
        """An accepted sentence of each shape, but no long random one: those are slow to parse."""
        known, drawn = self._probes.known(True), self._probes.drawn.difference(self._samples)
        shapes: dict[String, Tokens] = {}
        for tokens in known:
            if len(tokens) <= _SHORT or tokens not in drawn:
                shapes.setdefault(self._alphabet.plain(self._alphabet.cut(tokens)), tokens)
        return sorted(dict.fromkeys([*shapes.values(), *self._samples]), key=len)

    def _wrong(self, sentences: Iterable[Tokens], answer: bool) -> Iterator[Tokens]:
        return self._guess.judge.wrong(sentences, answer)

    def _batches(self) -> Iterator[list[Tokens]]:
        longest = max((len(self._alphabet.spell(s)) for s in self._guess.kernel), default=0)
        return self._probes(self._guess.judge, longest)

    def _explorations(self) -> Iterator[list[Tokens]]:
        """Strings that the hypothesis rejects, and the oracle might not."""
        if not self._curious:
            return
        alphabet, random = self._alphabet, self._random
        homes = {string: self._table.homes[string] for string in self._guess.kernel}
        known = [left + string + right for string, (left, right) in homes.items()]
        known += [alphabet.plain(alphabet.cut(tokens)) for tokens in self._samples]
        mutants = (edits.mutant(random.choice(known), known, random) for _ in range(20 * _MUTANTS))
        likely = (m for m in mutants if m and self._habits.allow((), 0, 0, m, 2))
        yield list(self._wrong(self._evidence(), True))
        guess = self._guess
        swaps = chain(edits.swaps(homes, guess.symbols), edits.regroupings(homes, guess.units))
        for strings, most in (swaps, None), (likely, _MUTANTS):
            yield list(islice(self._wrong(dict.fromkeys(map(alphabet.spell, strings)), True), most))

    def _passes(self, sentences: Sequence[Tokens]) -> bool:
        """Whether the hypothesis is right on these. Where it accepts too much, it is mended."""
        answers = self._teacher.ask(sentences)
        rejected = sorted(compress(sentences, map(not_, answers)), key=len)
        fresh = (s for s in compress(sentences, answers) if s not in self._probes.generated)
        self._found += (missed := list(self._wrong(fresh, True)))
        right = not (missed and self._curious)
        while rejected := list(self._wrong(rejected, False)):
            self._narrow(rejected[0])
            right = False
        return right

    def _cover(self, tokens: Tokens) -> None:
        string = self._alphabet.read(tokens)
        self._rebuild()
        if self._guess.covers([string])[0]:
            if any(self._wrong([tokens], True)):  # it spells a keyword by chance
                self._add(self._alphabet.cut(tokens), 0, len(string), [SENTENCE])
            return
        for asked, accepted in islice(self._teacher.answers.items(), self._noted, None):
            self._noted += 1
            if accepted:
                self._habits.note(self._alphabet.plain(self._alphabet.cut(asked)))
        self._habits.note(string)
        string = Novelty(self._guess, self._alphabet, self._habits).isolated(string)
        if self._readmit(string):
            return
        novelty = Novelty(self._guess, self._alphabet, self._habits)
        string = novelty.respelled(string)
        places = list(islice(novelty.locate(string), _ATTEMPTS))
        whole = 0, len(string), [SENTENCE]
        infix = novelty.infix(string, *(places[0] if places else whole)[:2])
        if infix and self._add(string, *infix, cleanly=True):
            return
        # Best is a part that goes wherever its relatives go, with no context to hold it back.
        # Nothing tells equally short ones apart yet, so all join, and pruning will choose.
        for _, alike in groupby(places, lambda place: place[1] - place[0]):
            if sum(self._add(string, *place, cleanly=True) for place in alike):
                return
        any(self._add(string, *place) for place in [*places, whole])

    def _add(
        self, string: String, start: int, end: int, olds: list[String], cleanly: bool = False
    ) -> bool:
        """Let a span join K beside the strings that it replaces, if that covers the whole."""
        table = self._table
        before = table.homes.copy(), table.links.copy(), self._guess
        table.homes.setdefault(string[start:end], (string[:start], string[end:]))
        table.links += [(old, string[start:end]) for old in olds]
        self._rebuild()
        good = self._guess.covers([string])[0]
        if good and cleanly:
            nested = islice(self._guess.nestings(string[start:end], self._random), _NESTINGS)
            good = all(map(self._alphabet.accepts, nested))
        if not good:
            table.homes, table.links, self._guess = before
        return good

    def _narrow(self, tokens: Tokens) -> None:
        """Find the step of a rejected sentence's derivation that leaves the language."""
        steps, actual = self._guess.derivation(tokens)
        forms = [left + filler + right for _, (left, right), filler, _ in steps]
        if self._alphabet.accepts(forms[-1]):
            self._alphabet.tell_apart(forms[-1], actual)
        else:
            good = turning_point(len(forms) - 1, lambda n: self._alphabet.accepts(forms[n]))
            step = steps[good + 1]
            if not self._evict(step.outer):
                self._table.narrowings.setdefault(step.hole, []).append(step.frame)
        self._rebuild()

    def _evict(self, step: Step | None) -> bool:
        """Take a filler out of a hole that can do without it, from this step outwards.

        In `-00` the string `-0` passes for a digit. Narrowing its hole for that would lose `-a`.
        """
        while step and step.outer:
            hole, _, filler, step = step
            if filler != hole.text and (hole, filler) not in self._readmitted:
                before, (left, right) = self._guess, self._table.homes[hole.owner]
                self._table.evicted.append((hole, filler))
                self._rebuild()
                if self._guess.covers([left + hole.filled(filler) + right])[0]:
                    return True
                self._table.evicted.remove((hole, filler))
                self._guess = before
        return False

    def _readmit(self, string: String) -> bool:
        """Undo for good the evictions that keep the string from being covered."""
        table, before, evicted = self._table, self._guess, self._table.evicted

        def lacking(undone: int) -> bool:
            table.evicted = evicted[undone:]
            self._rebuild()
            return not self._guess.covers([string])[0]

        while evicted and not lacking(len(evicted)):
            self._readmitted.add(evicted.pop(turning_point(len(evicted), lacking)))
            if not lacking(0):
                return True
            before = self._guess
        table.evicted, self._guess = evicted, before
        return False

    def _prune(self) -> None:
        """Drop each kernel string that the known sentences can do without.

        They are many, so they judge only the outcome. Those that it fails judge each step of a
        new attempt.
        """
        full = self._guess
        known = {True: self._evidence(), False: self._probes.known(False)}
        witnesses: dict[bool, list[Tokens]] = {True: [], False: []}
        while True:
            self._ban_spare_strings(witnesses)
            if self._guess is full:
                return
            for answer, sentences in known.items():
                failed = self._wrong(sentences, answer)
                lost = full.judge.wrong(failed, not answer)
                if faults := list(islice(lost, _WITNESSES)):
                    witnesses[answer] += faults
                    break
            else:
                return
            self._table.banned.clear()
            self._guess = full

    def _ban_spare_strings(self, witnesses: Mapping[bool, list[Tokens]]) -> None:
        for string in sorted(self._guess.kernel, key=len, reverse=True):
            before, (left, right) = self._guess, self._table.homes[string]
            self._table.banned.add(string)
            self._rebuild()
            checks = (True, [self._alphabet.spell(left + string + right)]), *witnesses.items()
            if any(any(self._wrong(sentences, answer)) for answer, sentences in checks):
                self._table.banned.remove(string)
                self._guess = before
