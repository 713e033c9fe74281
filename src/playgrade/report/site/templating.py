"""The templates, and what they may call. Everything that they are given is escaped."""

import re
from functools import lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from playgrade.report import wording
from playgrade.report.site.scatter import lay_out
from playgrade.report.statistics import middle, percent
from playgrade.support.text import count, shorten
from playgrade.version import VERSION

# No links, pictures or HTML: a request may style its words, and do nothing else.
_MARKDOWN = MarkdownIt("zero").enable(
    ["backticks", "code", "emphasis", "escape", "fence", "heading", "list", "table"]
)


def environment() -> Environment:
    templates = Environment(
        loader=PackageLoader("playgrade.report.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    formats = (wording.share, wording.dollars, wording.duration, percent, shorten, middle)
    templates.filters |= {function.__name__: function for function in formats}
    templates.filters |= {"of": count, "number": _number, "markdown": _markdown, "bibtex": _bibtex}
    templates.filters["breakable"] = _breakable
    sentences = (wording.conditions, wording.notes, wording.told_apart, lay_out)
    templates.globals |= {function.__name__: function for function in sentences}
    templates.globals["VERSION"] = VERSION
    # Among many tasks, few have an estimate of their own.
    rate_cells = vars(templates.get_template("parts.html").module)["rate_cells"]
    templates.globals["rate_cells"] = lru_cache(4096)(rate_cells)
    return templates


def _number(value: float | None) -> str:
    return wording.UNKNOWN if value is None else f"{value:,.1f}".removesuffix(".0")


def _breakable(name: str) -> Markup:
    """Or a narrow column breaks AGENT:PROVIDER:MODEL in the middle of a word."""
    return Markup("<wbr>").join(re.split(r"(?<=[:/+])", name))


def _markdown(text: str) -> Markup:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = "h4"  # below the task's own
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _bibtex(text: str) -> str:
    return re.sub(r"[&%$#_]", r"\\\g<0>", re.sub(r"[\\{}^~]", " ", text))
