"""The hooks that Jupyter looks for. The renderers are imported when a notebook first asks."""

from typing import Any

lazy from pyasp_gi.render.notebook import to_html
lazy from pyasp_gi.render.pictures import to_svg


class ShownAsPicture:
    def _repr_svg_(self: Any) -> str:
        return to_svg(self)


class ShownAsTable:
    def _repr_html_(self) -> str | None:
        return to_html(self)
