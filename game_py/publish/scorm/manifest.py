"""imsmanifest.xml, which tells an LMS what a package holds."""

from __future__ import annotations

from game_py.plain_text import shortened
from game_py.publish.template import fill

MANIFEST = "imsmanifest.xml"
PAGE = "index.html"
TITLE_LENGTH = 200
# The item's identifier never changes, so that an LMS keeps its results when a package is replaced.
TEMPLATE = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="linnet-{{deck_key}}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="linnet">
    <organization identifier="linnet">
      <title>{{title}}</title>
      <item identifier="pairs" identifierref="game" isvisible="true">
        <title>{{title}}</title>
{{#has_pass_mark}}
        <adlcp:masteryscore>{{pass_mark}}</adlcp:masteryscore>
{{/has_pass_mark}}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="{{page}}">
      <file href="{{page}}"/>
    </resource>
  </resources>
</manifest>
"""


def manifest(title: str, deck_key: str, pass_mark: int | None) -> str:
    """`fill` escapes by name alone, which matters: Moodle garbles numeric references."""
    values = {"title": shortened(title, TITLE_LENGTH) or "Linnet", "deck_key": deck_key, "page": PAGE}
    return fill(TEMPLATE, values, {"has_pass_mark": pass_mark is not None, "pass_mark": pass_mark})
