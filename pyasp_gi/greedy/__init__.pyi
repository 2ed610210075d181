from .model import Model as Model
from .model import load as load
from .training import train as train
