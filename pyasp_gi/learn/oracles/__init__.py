"""What can say whether a sentence is in the language: a grammar, a function or a command."""
