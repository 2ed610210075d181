% The question `exact`, on cbfg.lp and frames.lp: is there a string w, sentence 0, on which f(w) and
% F(w) differ?
%
% Reads    stands_for(F, S)      sentence S is w in the context that the feature F declares

filler(I, W) :- token(0, I, W).

derived(F) :- stands_for(F, _), sentence(0, _, N), has(0, F, 0, N).
observed(F) :- stands_for(F, S), accepted(S).

inexact :- derived(F), not observed(F).
inexact :- observed(F), not derived(F).
:- not inexact.

#show observed/1.
