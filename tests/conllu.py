"""Small treebanks, as text."""


def row(number, form, head=0, label="root"):
    return f"{number}\t{form}\tlemma\tX\t_\todd|feats\t{head}\t{label}\t_\tKeep=Me\n"


def treebank(*sentences):
    """Each word is written form/head/label."""
    return "".join(
        "".join(row(i, *word.split("/")) for i, word in enumerate(s.split(), 1)) + "\n"
        for s in sentences
    )
