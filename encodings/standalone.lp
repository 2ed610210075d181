% The question that `compile` writes: the program is satisfiable just if the sentence is accepted.
%
% Reads    token(I, "word")      the I-th token of the sentence
%          word("word", W)       the grammar numbers this word W

#defined token/2. #defined word/2.

sentence(0, G, N) :- start(G, _), N = #count { I : token(I, _) }.
token(0, I, W) :- token(I, Word), word(Word, W).

:- token(_, Word), not word(Word, _).
:- not accepted(0).

#show accepted : accepted(0).
#show.
