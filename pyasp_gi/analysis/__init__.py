"""What the solver finds, as plain values: verdicts, trees, charts and dependency structures."""
