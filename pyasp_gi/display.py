"""The hooks that Jupyter looks for. The renderers are imported when a notebook first asks."""

from typing import Any


class ShownAsPicture:
    def _repr_svg_(self: Any) -> str:
        from pyasp_gi.render.pictures import to_svg

        return to_svg(self)


class ShownAsTable:
    def _repr_html_(self) -> str | None:
        from pyasp_gi.render.notebook import to_html

        return to_html(self)
