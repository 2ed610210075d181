from .tge import CdgLearner as CdgLearner
from .tge import cdg as cdg
