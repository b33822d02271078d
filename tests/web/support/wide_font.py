"""A font of plain blocks, about as wide as Verdana, so that no test depends on a machine's own."""

import base64
import io
import unicodedata
from functools import cache

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

_CHARACTERS = (*range(0x20, 0x180), *range(0x900, 0x980), *range(0x2000, 0x2070))
# In thousandths of the font's size, by letter and then by Unicode's category.
_BY_LETTER = {"ijl ',.:;!": 320, "frtIJ()-": 420, "mwMW": 960}
_BY_CATEGORY = {"Lu": 720, "Lo": 680, "Mc": 270, "Mn": 0, "Cf": 0, "Zs": 320}
_USUAL = 630
_BOLDER = 1.12


@cache
def wide_font_script():
    faces = {"400": _font(1), "600 900": _font(_BOLDER)}
    return f"""addEventListener("DOMContentLoaded", () => {{
        for (const [weight, font] of Object.entries({faces})) {{
            const bytes = Uint8Array.from(atob(font), (letter) => letter.charCodeAt(0));
            document.fonts.add(new FontFace("Wide", bytes, {{ weight }}));
        }}
        const {{ style }} = document.documentElement;
        for (const name of ["--sans", "--serif"]) style.setProperty(name, "Wide");
    }})"""


def _width(character):
    by_letter = (width for letters, width in _BY_LETTER.items() if character in letters)
    return next(by_letter, _BY_CATEGORY.get(unicodedata.category(character), _USUAL))


def _block(width):
    pen = TTGlyphPen(None)
    if width:
        pen.moveTo((40, 0))
        for corner in (40, 700), (width - 40, 700), (width - 40, 0):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def _font(scale):
    widths = {code: round(scale * _width(chr(code))) for code in _CHARACTERS}
    glyphs = {".notdef": _USUAL} | {f"w{width}": width for width in widths.values()}
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({code: f"w{width}" for code, width in widths.items()})
    builder.setupGlyf({name: _block(width) for name, width in glyphs.items()})
    builder.setupHorizontalMetrics({name: (width, 40) for name, width in glyphs.items()})
    builder.setupHorizontalHeader(ascent=930, descent=-240)
    builder.setupNameTable({"familyName": "Wide", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=930, usWinDescent=240)
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return base64.b64encode(file.getvalue()).decode()
