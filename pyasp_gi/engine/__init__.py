"""From grammars to facts, and from clingo's answers to values.

`pool` runs in the user's process. All the rest runs in a worker process, where limits can hold.
"""
