"""The greedy parser, from the given tags. UDPipe has cases of its own, as it trains for minutes."""

import pyasp_gi as gi
from benchmarks.timing import call, data, row, run
from benchmarks.treebanks import DEV, TEST


def english_split():
    return "English EWT", data(DEV), data(TEST)


def latin_split(folder):
    """Every fifth sentence is held out."""
    blocks = data("ud/la_perseus-ud-test.conllu").read_text("utf-8").strip().split("\n\n")
    train, test = folder / "train.conllu", folder / "test.conllu"
    for path in train, test:
        own = (b for i, b in enumerate(blocks, 1) if (i % 5 == 0) == (path == test))
        path.write_text("".join(f"{block}\n\n" for block in own), "utf-8")
    return "Latin Perseus", train, test


def _figures(folder, test, parsing):
    (folder / "found.conllu").write_text(parsing.result, "utf-8")
    found = gi.treebank.score(gi.read_treebank(test), gi.read_treebank(folder / "found.conllu"))
    recall, precision = found.discontinuous_recall, found.discontinuous_precision
    return (
        f"{found.all.words / parsing.seconds:,.0f} words/s, UAS {found.all.uas:.1f}, "
        f"LAS {found.all.las:.1f}, discontinuous recall {recall.heads}/{recall.words} "
        f"and precision {precision.heads}/{precision.words}"
    )


def _rows(folder, name, train, test, peer=None):
    training = run("pyasp_gi", "greedy", "train", train, "-o", folder / "model")
    parsing = run("pyasp_gi", "greedy", "parse", folder / "model", test)
    beside = [(), ()]
    if peer:
        trained, parsed = peer(folder, train, test)
        beside = ("UDPipe 1", trained), (f"UDPipe 1 ({_figures(folder, test, parsed)})", parsed)
    yield row(f"`greedy train`, {name}", training, *beside[0])
    note = f", {_figures(folder, test, parsing)}"
    yield row(f"`greedy parse`, {name}", parsing, *beside[1], note=note)


def _udpipe(folder, train, test):
    from ufal import udpipe

    reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(train.read_text("utf-8"))
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.append(sentence)
    settings = "morphodita_parsito", sentences, udpipe.Sentences(), "none", "none", ""
    training = call(lambda: udpipe.Trainer.train(*settings))
    (folder / "udpipe").write_bytes(training.result)

    def parse():
        model = udpipe.Model.load(str(folder / "udpipe"))
        pipeline = udpipe.Pipeline(model, "conllu", "none", "", "conllu")
        return pipeline.process(test.read_text("utf-8"))

    return training, call(parse)


def english(folder):
    return _rows(folder, *english_split())


def latin(folder):
    return _rows(folder, *latin_split(folder))


def udpipe_ewt(folder):
    return _rows(folder, *english_split(), _udpipe)


def udpipe_perseus(folder):
    return _rows(folder, *latin_split(folder), _udpipe)


CASES = [english, latin, udpipe_ewt, udpipe_perseus]
