from base64 import b64encode

import pytest

from tests.mail.post import submit


def held(campaign, label, data, subject=b""):
    word = f"=?{label}?B?{b64encode(subject).decode()}?=" if subject else "Hello"
    head = f"From: pat@example.net\nSubject: {word}\nContent-Type: text/plain; charset={label}\n"
    submit(campaign, f"{head}Content-Transfer-Encoding: base64\n\n".encode() + b64encode(data))
    return campaign.mail.held()[-1]


def test_a_label_means_what_mail_programs_mean_by_it(campaign):
    for label, codec, words in [
        ("windows-874", "cp874", "สวัสดี"),
        ("ISO-8859-8-I", "iso8859-8", "שלום"),
        ("x-mac-roman", "mac-roman", "Señor"),
        ("x-sjis", "cp932", "①こんにちは"),
        ("gb2312", "gbk", "朱镕基"),
        ("ks_c_5601-1987", "cp949", "똠방각하"),
        ("iso-8859-1", "cp1252", "Spleen’s “rest”"),
    ]:
        row = held(campaign, label, words.encode(codec), words.encode(codec))
        assert (row.text, row.subject) == (words, words)


def test_a_label_that_browsers_have_dropped_is_still_read(campaign):
    for label, words in [("utf-7", "Señor"), ("iso-2022-kr", "안녕"), ("cp850", "Niño"), ("utf-16", "Ça va")]:
        row = held(campaign, label, words.encode(label), words.encode(label))
        assert (row.text, row.subject) == (words, words)


@pytest.mark.parametrize("codec", ["utf-16", "utf-8-sig"])
def test_a_byte_order_mark_outranks_the_label(campaign, codec):
    assert held(campaign, "us-ascii", "Señor".encode(codec)).text == "Señor"
