% A layer for cdg.lp that ignores potentials: what would reduce if every valency were paired?

#defined entry/3. #defined token/3.

margin(S, left, 0) :- sentence(S, _, _).
margin(S, right, N) :- sentence(S, _, N).
assigned(S, T, I-1, I) :- token(S, I, W), entry(W, _, T).
