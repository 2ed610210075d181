% No word has two dependents with a label that `label/1` names.

dependent(H, D, L) :- label(L), arc(H, D, L, Kind), Kind != anchor.
violation :- dependent(H, D, L), dependent(H, Other, L), D < Other.
