"""The three grammar languages: a `.lark` file, a reader and a writer for each."""
