"""imsmanifest.xml, which tells an LMS what a package holds."""

from game_py.document.stored_page import PAGE
from game_py.publish.scorm.text import shortened
from game_py.publish.template import fill
from game_py.schema import Unit

TITLE_LENGTH = 200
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
{{#items}}
      <item identifier="{{identifier}}" identifierref="game"
        isvisible="true"{{#unit}} parameters="?unit={{unit}}"{{/unit}}>
        <title>{{title}}</title>
{{#unit}}
        <adlcp:datafromlms>unit={{unit}}</adlcp:datafromlms>
{{/unit}}
{{#has_pass_mark}}
        <adlcp:masteryscore>{{pass_mark}}</adlcp:masteryscore>
{{/has_pass_mark}}
      </item>
{{/items}}
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="{{page}}">
      <file href="{{page}}"/>
    </resource>
  </resources>
</manifest>
"""


def manifest(title: str, deck_key: str, pass_mark: int | None, units: list[Unit]) -> str:
    """An LMS keeps an item's results by its identifier, and deletes them if that goes."""
    values = {"title": shortened(title, TITLE_LENGTH) or "Linnet", "deck_key": deck_key, "page": PAGE}
    items = [
        {"identifier": "unit-" + unit["id"], "title": shortened(unit["title"], TITLE_LENGTH) or number, "unit": number}
        for number, unit in enumerate(units, 1)
    ] or [{"identifier": "pairs", "unit": 0}]
    # `fill` escapes by name alone, which matters: Moodle garbles numeric references.
    return fill(TEMPLATE, values, {"has_pass_mark": pass_mark is not None, "pass_mark": pass_mark, "items": items})
