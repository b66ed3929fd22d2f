"""What the stages of one attempt share."""

from dataclasses import dataclass

from .._dom.node import Node
from .._dom.trace import Trace
from .._options import Options
from .patterns import ClassNames


@dataclass(frozen=True, slots=True)
class Attempt:
    options: Options
    class_names: ClassNames
    trace: Trace
    strip_unlikelys: bool
    weight_classes: bool
    clean_conditionally: bool

    def get_class_weight(self, node: Node) -> int:
        return self.class_names.get_class_weight(node) if self.weight_classes else 0
