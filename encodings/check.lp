% The question `check`: which sentences of a batch are accepted?
%
% The sentences share no choice, so an answer that accepts as many as it can accepts every one
% that can be. With --heuristic=Domain the first answer is such a one.

#heuristic accepted(S) : sentence(S, _, _). [1, true]

#show accepted/1.
