"""The page of `pyasp-gi serve`. Only `app` and `server` need the optional extra."""
