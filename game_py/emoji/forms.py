"""The forms that a word in a list may have in a dictionary: without its article, and in the singular."""

from game_py.plumbing import Pattern, composed

ARTICLES = {
    "en": "the|an?|some",
    "de": "der|die|das|eine?",
    "es": "el|las?|los|un|una|unos|unas",
    "fr": "les?|la|une?|des|du|de la|de l'|l'",
    "it": "il|lo|la|i|gli|le|un|uno|una|un'|l'",
    "pt": "os?|as?|um|uma|uns|umas",
    "nl": "de|het|een",
    "tr": "bir",
}
JOINED_ARTICLES = {"ar": "ال", "he": "ה"}
# An ending of the plural, and what the singular has in its place.
PLURALS = {
    "en": "s> es> ies>y ves>f ves>fe men>man",
    "de": "n> en> e> er> s> nen>",
    "es": "s> es> ces>z ones>ón ines>ín anes>án",
    "fr": "s> x> aux>al",
    "it": "i>o e>a i>e chi>co che>ca ghi>go i>io ce>cia",
    "pt": "s> es> ões>ão ães>ão ais>al éis>el ns>m",
    "nl": "s> en> 's> eren>",
    "pl": "y> i> y>a i>a e>a e> a>o",
    "ru": "ы> и> ы>а и>а и>я и>ь а>о",
    "uk": "и> і> и>а і>я а>о",
    "tr": "lar> ler>",
    "ar": "ات>ة ات>",
    "he": "ים> ות>ה ות>",
}
ASIDE = Pattern(r"[(（\[][^)）\]]*[)）\]]|[.!?¡¿。\u0591-\u05c7\u064b-\u065f]|(?<=[а-яіїє])\u0301")
ALTERNATIVE = Pattern("[,;/、，\n]")
ARTICLE = {code: Pattern(f"^(?:{ARTICLES[code]})(?: +|(?<='))") for code in ARTICLES}
ANY_ARTICLE = Pattern(f"^(?:{'|'.join(ARTICLES.values())})(?: +|(?<='))")
EITHER_ARTICLE = Pattern(f"^(?:{'|'.join(ARTICLES.values())}) */ *(?=(?:{'|'.join(ARTICLES.values())}) )")
UMLAUTS = [("ä", "a"), ("ö", "o"), ("ü", "u")]
NOT_PLURALS = ["reise", "news", "glasses"]
SHORTEST_SINGULAR = 3


def bare(text: str) -> str:
    """Of "The cat (f.), kitten", "the cat". Of "el/la cantante", "la cantante"."""
    plain = ASIDE.replace(composed(text).lower().replace("’", "'"), "")
    return " ".join(ALTERNATIVE.split(EITHER_ARTICLE.replace(plain, ""))[0].split())


def forms_of(text: str, code: str) -> list[str]:
    """The likeliest first."""
    whole = bare(text)
    word = ARTICLE[code].replace(whole, "") if code in ARTICLE else whole
    stems = [word]
    if code in JOINED_ARTICLES and word.startswith(JOINED_ARTICLES[code]):
        stems.append(word[len(JOINED_ARTICLES[code]) :])
    endings = [rule.split(">") for rule in PLURALS.get(code, "").split()]
    singulars = [stem[: -len(old)] + new for stem in stems for old, new in endings if stem.endswith(old)]
    if word in NOT_PLURALS or (code == "de" and text.strip() == word):  # A German noun has a capital or an article.
        singulars = []
    elif code == "de":
        singulars += [each.replace(old, new) for each in [word, *singulars] for old, new in UMLAUTS if old in each]
    return [whole, *stems, *[each for each in singulars if len(each) >= SHORTEST_SINGULAR]]
