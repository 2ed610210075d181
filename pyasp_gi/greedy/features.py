"""What each classifier looks at. Any change here needs a new `archive.VERSION`."""

from pyasp_gi.greedy.linear import Templates


def _each(names: str, templates: str) -> str:
    return " ".join(templates.replace("@", name) for name in names.split()) + " "


# s0, s1, s2: the stack from its top. b0, b1, b2: the buffer. s0l and s0r: the outermost
# dependents of s0 so far; s0ll and s0rr: the next ones in. Values with a 1 relate s1 to s0, and
# the others b0 to s0.
TRANSITION = Templates(
    _each("s0 s1 b0 b1", "@.form @.lemma+@.tag @.tag @.fine @.feats @.end+@.tag")
    + _each("s2 b2 s0l s0r s1l s1r b0l", "@.fine @.lemma")
    + _each(
        "s1 b0",
        """s0.tag+@.tag s0.fine+@.fine s0.kind+@.kind s0.feats+@.feats s0.lemma+@.lemma
        s0.lemma+@.tag s0.tag+@.lemma s0.form+@.fine s0.fine+@.form
        s0.tag+@.tag+s0l.kind s0.tag+@.tag+s0r.kind s0.tag+@.tag+@l.kind
        s0.tag+@.tag+s0l.lemma s0.tag+@.tag+@l.lemma s0.tag+@.tag+s0l.tag+@l.tag
        s0.tag+@.tag+s0l.tag+s0ll.tag s0.tag+@.tag+@l.tag+@ll.tag s0.tag+@.tag+s0lefts
        s0.tag+@.tag+@lefts @.tag+@lefts s0.tag+@.tag+s0b.tag+@b.tag s0.tag+@.tag+s0a.tag+@a.tag
        s0.tag+@.tag+s0a.tag+@b.tag""",
    )
    + """
    s1.tag+s0.tag+b0.tag s1.fine+s0.fine+b0.fine s1.kind+s0.kind+b0.kind s1.lemma+s0.tag+b0.tag
    s1.tag+s0.lemma+b0.tag s1.tag+s0.tag+b0.lemma s0.tag+b0.tag+b1.tag s0.fine+b0.fine+b1.fine
    s0.lemma+b0.tag+b1.tag s0.tag+b0.lemma+b1.tag s0.tag+b0.tag+b1.lemma s0.kind+b1.kind
    s2.tag+s1.tag+s0.tag s2.fine+s1.fine+s0.fine s2.tag+s1.tag+s0.tag+b0.tag
    s1.tag+s0.tag+b0.tag+b1.tag s0.tag+b0.tag+b1.tag+b2.tag b0.fine+b1.fine b0.lemma+b1.tag
    b0.tag+b1.tag+b2.tag s1.tag+b0.tag s1.fine+b0.lemma s1.tag+s0.tag+s1r.kind
    s1.tag+s0.tag+s1r.tag+s1rr.tag s0.tag+s0r.tag+s0rr.tag s1.lemma+s0l.lemma s1.lemma+s0ll.lemma
    s1.lemma+s0.tag+s0l.tag s0.lemma+s0l.lemma s0.lemma+b0l.lemma s2.lemma+s0l.lemma
    s2.tag+s1.tag+s0.tag+s0l.lemma s0.fine+s0lefts s0.tag+s0rights s1.tag+s0.tag+s1rights
    s0.tag+b0.tag+s0lefts+b0lefts s0.tag+s0lefts+b0.lemma s1.tag+s0.tag+s0lefts+b0.tag
    far+s0.tag+b0.tag far+s0.lemma far+b0.fine far1+s1.tag+s0.tag far1+s1.fine far1+s0.fine
    agree+s0.tag+b0.tag agree1+s1.tag+s0.tag agree+agree1+s0.kind
    verbs+marks+s0.tag+b0.tag verbs1+marks1+s1.tag+s0.tag joins1+marks1+s1.tag+s0.tag
    s0.tag+b0.tag+verb.fine s0.kind+s1.tag+verb.fine s0.tag+s0lefts+verb.fine+s2.tag
    s0.tag+b0.tag+ahead s1.tag+s0.kind+ahead
    s0.tag+b0.tag+s0r.lemma s0.tag+s1.tag+s0r.lemma s0.tag+s1.tag+s1r.lemma b0.lemma+s0r.lemma
    s0.tag+b0.tag+s0rights s0.tag+s1.tag+s0rights s0.tag+s0rights+b0.lemma s0.lemma+s1r.lemma
    s0.tag+s0rights+b0.tag+b1.tag s0.tag+s0r.lemma+verb.lemma s0.tag+s1.tag+s1r.tag+b0.tag
    s0.tag+s0r.tag+b0.tag+verb.tag s0.tag+s1.tag+s0rights+s1rights s0.tag+b0.tag+b2.lemma
    """
)

_PAIR = """
    side far side+d.tag side+d.fine side+d.lemma side+h.fine side+h.lemma side+h.tag+d.tag
    side+h.fine+d.fine side+h.kind+d.kind side+h.lemma+d.kind side+h.tag+d.lemma h.lemma+d.lemma
    far+h.tag+d.tag agree+h.tag+d.tag agree+side+d.kind side+h.tag+d.tag+db.lemma
    side+h.tag+d.tag+verbs+marks
"""

# An arc on its own.
ARC = Templates(
    _PAIR
    + _each("hb ha db da", "side+h.tag+d.tag+@.fine")
    + _each("verbs marks joins nouns", "side+h.fine+d.tag+@ side+h.tag+d.fine+@")
    + """
    side+h.tag+ha.tag+db.tag+d.tag side+h.tag+hb.tag+db.tag+d.tag side+h.tag+ha.tag+da.tag+d.tag
    side+h.tag+hb.tag+da.tag+d.tag far+h.fine+d.fine far+d.lemma far+h.tag side+h.lemma+db.lemma
    side+h.tag+d.tag+verbs+marks+joins+nouns side+h.tag+d.tag+hb.lemma side+h.tag+d.tag+da.lemma
    side+h.tag+d.lemma+verbs+nouns
    """
)

# An arc in a tree. g: the head of h. dl and dr: the outermost dependents of d; dll: the second
# from the left; dp and dn: the previous and next dependents of d's head.
LABEL = Templates(
    _PAIR
    + _each("dl dll dr dp dn", "side+d.tag+@.lemma side+h.tag+d.tag+@.kind")
    + """
    d.form d.feats+side d.end+d.tag h.feats+d.tag+side d.lemma+h.fine+side h.lemma+dl.lemma
    side+h.tag+d.tag+g.tag side+d.tag+h.fine+hl.lemma d.tag+da.lemma d.fine+dl.fine+dll.fine
    side+h.tag+d.tag+dtags side+d.fine+dtags side+d.tag+h.fine+htags side+d.tag+dp.tag+dn.tag
    side+d.tag+h.fine+hb.lemma d.lemma+h.tag+ha.fine d.tag+h.tag+dl.tag+dll.tag
    """
)

# A word that may leave its host `o` for `h`, which lies `depth` arcs below the host.
DISCONTINUOUS = Templates(
    _PAIR
    + """
    depth depth+across+side depth+across+h.tag+d.tag o.tag+h.tag+d.tag o.kind+d.kind
    o.kind+h.kind+d.kind o.lemma+d.tag o.tag+d.lemma+side o.tag+h.lemma agree+agreeo+d.tag
    agree+agreeo+depth+across agree+far d.fine+dl.lemma+o.tag d.tag+dtags+side h.tag+htags+d.tag
    faro+o.tag+d.tag far+faro d.tag+hl.lemma+h.tag d.lemma+da.tag d.kind+o.tag+agree+h.tag
    """
)
