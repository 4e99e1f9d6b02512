"""The character sets that mail names."""

import re

import webencodings

_WORD_LABEL = re.compile(r"(?<==\?)[\w.:-]{1,40}(?=(?:\*[\w-]*)?\?[bq]\?)", re.IGNORECASE)


def decoded(data: bytes, label: str) -> str:
    """Raises LookupError or ValueError if the label names no character set."""
    if encoding := _web_encoding(label):
        return str(webencodings.decode(data, encoding)[0])
    return data.decode(label, "replace")


def with_known_labels(header: str) -> str:
    """A header whose encoded words name their character sets as Python does."""

    def known(label: re.Match[str]) -> str:
        encoding = _web_encoding(label[0])
        return str(encoding.codec_info.name) if encoding and not encoding.name.startswith("utf-16") else label[0]

    return _WORD_LABEL.sub(known, header)


def _web_encoding(label: str) -> webencodings.Encoding | None:
    """Mail programs mean by a label what browsers do. None for those that only mail still uses, such as UTF-7."""
    # An attached file has no charset of its own, and UTF-8 holds all of ASCII.
    encoding = webencodings.lookup("utf-8" if label.lower() == "us-ascii" else label)
    return encoding if encoding and encoding.name != "replacement" else None
