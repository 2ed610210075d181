"""The guided learner: K and F grow only by counterexamples."""
