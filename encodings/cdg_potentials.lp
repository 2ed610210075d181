% What a potential does to the brackets of rule D. Both valency layers read this.
%
% A kind K of bracket is a pair of dual valencies: ↙d ↖d, or ↗d ↘d.
%
% Reads    valency(P, X, K, Turn)    the X-th valency of P opens (1) or closes (-1) a bracket K
% Derives  level(P, X, K, L)         after it, L more brackets K are open than before the word
%          effect(P, K, Needs, Net)  P needs so many brackets K open, and adds Net to them

#defined valency/4. #defined entry/3. #defined token/3.

level(P, X, K, L) :- valency(P, X, K, _), L = #sum { Turn, Y : valency(P, Y, K, Turn), Y <= X }.

has_kind(P, K) :- valency(P, _, K, _).
effect(P, K, Needs, Net) :- has_kind(P, K),
                            Needs = #max { 0; -L : level(P, _, K, L) },
                            Net = #sum { Turn, X : valency(P, X, K, Turn) }.
