"""imsmanifest.xml, which tells an LMS what a package holds."""

from game_py.document.stored_page import PAGE
from game_py.plumbing import short_digest
from game_py.publish.scorm.text import shortened
from game_py.publish.template import fill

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


def manifest(title: str, deck_key: str, pass_mark: int | None, unit_titles: list[str]) -> str:
    """`fill` escapes by name alone, which matters: Moodle garbles numeric references."""
    values = {"title": shortened(title, TITLE_LENGTH) or "Linnet", "deck_key": deck_key, "page": PAGE}
    items = [_item(unit_titles, place) for place in range(len(unit_titles))] or [{"identifier": "pairs", "unit": 0}]
    return fill(TEMPLATE, values, {"has_pass_mark": pass_mark is not None, "pass_mark": pass_mark, "items": items})


def _item(titles: list[str], place: int) -> dict[str, object]:
    """An LMS keeps an item's results by its identifier, so that outlasts a change to the unit's words or place."""
    title = titles[place]
    return {
        "identifier": "unit-" + short_digest([title, titles[:place].count(title)]),
        "title": shortened(title, TITLE_LENGTH) or str(place + 1),
        "unit": place + 1,
    }
