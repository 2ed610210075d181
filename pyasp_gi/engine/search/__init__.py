"""The jobs in which the solver chooses the sentence, one length at a time."""
