"""One run of a CBFG learner: from samples and an oracle to a grammar."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Literal, NamedTuple, get_args

from pyasp_gi import storage, verify
from pyasp_gi.analysis.finding import Finding
from pyasp_gi.errors import Notice, UsageError
from pyasp_gi.files import StrPath
from pyasp_gi.grammar.base import UNFINISHED, Grammar, Tokens
from pyasp_gi.grammar.cbfg import CBFG
from pyasp_gi.grammar.words import double_quote
from pyasp_gi.learn import unfinished
from pyasp_gi.learn.answers import AnswerFile, path_beside
from pyasp_gi.learn.contract import Hypothesis, Method, OutOfBudget
from pyasp_gi.learn.oracles.base import Oracle, OracleError
from pyasp_gi.learn.oracles.function import FunctionOracle
from pyasp_gi.learn.oracles.grammar import GrammarOracle
from pyasp_gi.learn.oracles.text import TextOracle
from pyasp_gi.learn.samples import Samples, read_samples, tokenizer, usable_samples
from pyasp_gi.learn.teacher import OracleTeacher
from pyasp_gi.limits import MAX_LENGTH, Limits, lengths

METHODS = {
    "guided": "pyasp_gi.learn.guided.learner:learn",
    "iil": "pyasp_gi.learn.published:iil",
    "one-shot": "pyasp_gi.learn.published:one_shot",
    "congruence": "pyasp_gi.learn.congruence:congruence",
}
OnFailure = Literal["stop", "reject"]

_COMPARING_SECONDS = 10.0
_SUSPICIOUS_QUERIES = 1000  # with no rejection by then, the warning does not wait for the end


class Progress(NamedTuple):
    """The queries so far, and |K| and |F| of the last hypothesis."""

    queries: int
    kernel: int
    contexts: int


@dataclass(frozen=True)
class Learned:
    grammar: CBFG
    hypothesis: Hypothesis | None  # None if the budget ran out before the first
    answers: Mapping[Tokens, bool]
    stopped: str | None  # the limit that ended the run early
    difference: Finding | None  # from an oracle that is a grammar; the learned one is the first
    warnings: tuple[Notice, ...]
    output: StrPath | None = None  # where the grammar was saved

    @property
    def queries(self) -> int:
        return len(self.answers)

    @property
    def finished(self) -> bool:
        return self.stopped is None


def cbfg(
    samples: Samples,
    oracle: Oracle | Grammar | Callable[[str], object],
    *,
    method: str | Method = "guided",
    chars: bool = False,
    seed: int = 0,
    max_queries: int | None = None,
    timeout: float | None = None,
    on_failure: OnFailure = "stop",
    max_length: int = MAX_LENGTH,
    output: StrPath | None = None,
    resume: bool = False,
    answers: StrPath | None = None,
    on_hypothesis: Callable[[Hypothesis, Mapping[Tokens, bool]], None] | None = None,
    progress: Callable[[Progress], None] | None = None,
    notify: Callable[[str], None] | None = None,
) -> Learned:
    """Learn a CBFG from sentences, or a file or folder of them, by asking an oracle about others.

    With `output`, the grammar is saved there and the answers beside it, for `resume`. `answers`
    names a file to read and add to instead, whichever oracle it is from. `notify` gets warnings
    and estimates as they arise. `max_length=0` skips the comparison with a grammar as the oracle.
    """
    _check_settings(max_queries, timeout, on_failure, max_length)
    if output is not None:
        storage.check_target(output, "cbfg")
    elif resume and answers is None:
        raise UsageError("to resume, give the output or the file of answers")
    learn, oracle = _as_method(method), _as_oracle(oracle)
    oracle = _of_characters(oracle) if chars else oracle
    report = _Reporter(notify, progress)
    cutter = _cutter(oracle, chars, report.warn)
    sentences = usable_samples(read_samples(samples, cutter), report.warn)
    report.samples = len(sentences)

    file, saved = None, {}
    if (place := answers or output) is not None:
        identity = oracle.identity() | {"chars": cutter.tokens == "chars"}
        path = answers or path_beside(place, identity, resume)
        terms = {"timeout": oracle.timeout} if on_failure == "reject" else None
        file = AnswerFile(path, identity, terms)
        if resume or answers:
            saved = file.read(any_oracle=bool(answers), warn=report.warn)
    teacher = report.teacher = OracleTeacher(
        oracle,
        cutter.tokens,
        max_queries=max_queries,
        timeout=timeout,
        reject_failures=on_failure == "reject",
        saved=saved,
        file=file,
        notify=report.notify,
        progress=report.count,
    )
    with ExitStack() as cleanup, suppress(OutOfBudget):
        cleanup.callback(oracle.close)
        if file:
            cleanup.callback(file.close)
        sentences = _confirmed(sentences, teacher)
        for hypothesis in () if teacher.stopped else learn(sentences, teacher, seed):
            report.hypothesis = hypothesis
            report.count(len(teacher.answers))
            if on_hypothesis:
                on_hypothesis(hypothesis, teacher.answers)
    report.conclude()

    last = report.hypothesis
    grammar = last.grammar if last else unfinished.just(sentences, cutter.tokens)
    if last and teacher.stopped:
        grammar = unfinished.covering(grammar, sentences)
    if output is not None:
        output = unfinished.place(output) if teacher.stopped else output
        storage.save(grammar, output, comment=teacher.stopped and f"{UNFINISHED} {teacher.stopped}")
    difference = None
    if teacher.target and max_length:
        difference = verify.equivalent(
            grammar, teacher.target, max_length, ignore_empty=True, timeout=_COMPARING_SECONDS
        )
    return Learned(
        grammar, last, teacher.answers, teacher.stopped, difference, tuple(report.warnings), output
    )


def _check_settings(
    max_queries: int | None, timeout: float | None, on_failure: str, max_length: int
) -> None:
    Limits(timeout)
    lengths(0, max_length)
    if max_queries is not None and max_queries < 0:
        raise UsageError("max_queries cannot be negative")
    if on_failure not in get_args(OnFailure):
        raise UsageError(f"on_failure is stop or reject, not {on_failure!r}")


def _as_method(method: str | Method) -> Method:
    if callable(method):
        return method
    if method not in METHODS:
        raise UsageError(f"the method is one of {', '.join(METHODS)}, not {method!r}")
    found: Method = resolve_name(METHODS[method])
    return found


def _as_oracle(oracle: Oracle | Grammar | Callable[[str], object]) -> Oracle:
    if isinstance(oracle, Oracle):
        return oracle
    if isinstance(oracle, Grammar):
        return GrammarOracle(oracle)
    if callable(oracle):
        return FunctionOracle(oracle)
    raise UsageError("an oracle is a grammar, a function, a PythonOracle or a CommandOracle")


def _of_characters(oracle: Oracle) -> Oracle:
    """A grammar with a lexer can judge a text whatever its own tokens are."""
    if isinstance(oracle, GrammarOracle) and oracle.grammar.patterns:
        return oracle if oracle.grammar.tokens == "chars" else TextOracle(oracle)
    return oracle


def _cutter(oracle: Oracle, chars: bool, warn: Callable[[str], None]) -> Grammar:
    """The grammar whose way of cutting text into tokens holds for the run."""
    if not isinstance(oracle, GrammarOracle):
        return tokenizer(None, chars)
    if chars and oracle.grammar.tokens != "chars":
        warn("--chars is ignored, as the oracle's grammar does not say %tokens chars")
    return oracle.grammar


def _confirmed(samples: Sequence[Tokens], teacher: OracleTeacher) -> list[Tokens]:
    """The samples. One of characters gets back its last line end if the oracle needs that."""
    with suppress(OutOfBudget):  # a rejected sample must not get into the grammar of last resort
        teacher.ask(samples)
        if teacher.tokens == "chars":
            teacher.ask((*sample, "\n") for sample in samples if not teacher.answers[sample])
    known = teacher.answers
    samples = [(*s, "\n") if not known.get(s) and known.get((*s, "\n")) else s for s in samples]
    rejected = [sample for sample in samples if known.get(sample) is False]
    if rejected:
        failure = teacher.failures.get(rejected[0])
        raise OracleError(
            f"the oracle rejects the sample {double_quote(teacher.text(rejected[0]))}"
            + (f" ({failure})" if failure else "")
            + (f", and {len(rejected) - 1:,} more of the {len(samples):,}" if rejected[1:] else "")
            + "; run the oracle on it by hand to see why" * (len(rejected) == len(samples))
        )
    return list(dict.fromkeys(samples))


class _Reporter:
    """Tells the caller how the run goes, and what looks wrong with the oracle."""

    teacher: OracleTeacher

    def __init__(
        self, notify: Callable[[str], None] | None, progress: Callable[[Progress], None] | None
    ) -> None:
        self.notify = notify or (lambda message: None)
        self.hypothesis: Hypothesis | None = None
        self.samples = 0
        self.warnings: list[Notice] = []
        self._progress = progress
        self._rejections_checked = False

    def warn(self, message: str) -> None:
        self.warnings.append(Notice(message))
        self.notify(str(self.warnings[-1]))

    def count(self, queries: int) -> None:
        if self._progress:
            last = self.hypothesis
            kernel, contexts = (last.kernel, last.contexts) if last else ((), ())
            self._progress(Progress(queries, len(kernel), len(contexts)))
        if len(self.teacher.answers) > self.samples + _SUSPICIOUS_QUERIES:
            self._check_rejections()

    def conclude(self) -> None:
        if len(self.teacher.answers) > self.samples:
            self._check_rejections()
        if failures := self.teacher.failures:
            sentence, reason = next(iter(failures.items()))
            self.warn(
                f"failures of the oracle taken as rejections: {len(failures):,}; the first "
                f"was on {double_quote(self.teacher.text(sentence))}: {reason}"
            )

    def _check_rejections(self) -> None:
        if not self._rejections_checked and all(self.teacher.answers.values()):
            self.warn("the oracle rejected nothing: does it read its input?")
        self._rejections_checked = True
