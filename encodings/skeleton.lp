% What holds at every length, read off a grammar's context-free skeleton. The skeleton of a CFG has
% just its sentences; that of a CBFG or CDG has them all, and may have more.
%
% Reads    production(X, Y, Z)   X may be made of Y and then Z; -1 is nothing
%          terminal(W)
%          start(G, X)
% Derives  useful(X, Y, Z)       the production has a part in some sentence
%          inhabited(G)          there is a sentence

#defined production/3. #defined terminal/1.

productive(-1).
productive(W) :- terminal(W).
half(X, Z) :- productive(Y), production(X, Y, Z).
productive(X) :- half(X, Z), productive(Z).

reached(X) :- start(_, X), productive(X).
useful(X, Y, Z) :- reached(X), production(X, Y, Z), productive(Y), productive(Z).
reached(Y; Z) :- useful(_, Y, Z).

inhabited(G) :- start(G, X), productive(X).
