"""Authentication-Results, in the order and shape in which each provider writes them. VERDICT is DMARC's."""

import pytest

from tests.mail.post import mail, reading

RESULTS = "Authentication-Results:"
PROVIDERS = {
    "gmail": f"""Received: by 2002:a05:7000:1 with SMTP id a1
Received: from out.example.org by mx.google.com with ESMTPS id b2
{RESULTS} mx.google.com;
       spf=softfail (google.com: domain of x@example.org does not designate 192.0.2.1) smtp.mailfrom=x@example.org;
       dmarc=VERDICT (p=NONE sp=NONE dis=NONE) header.from=example.org""",
    "icloud": f"""Received: from p00-icloudmta by p00-mailgateway with LMTP
{RESULTS} bimi.icloud.com; bimi=skipped reason="insufficient dmarc"
X-ARC-Info: policy=fail; arc=none
{RESULTS} arc.icloud.com; arc=none
{RESULTS} dmarc.icloud.com; dmarc=VERDICT header.from=example.org
{RESULTS} dkim-verifier.icloud.com; dkim=none
{RESULTS} spf.icloud.com; spf=none smtp.mailfrom=x@example.org
Received: from out.example.org by p00-icloudmta with ESMTPS""",
    "fastmail": f"""Received: from mx5 by compute1.internal (LMTPProxy)
{RESULTS} mx5.messagingengine.com;
    x-ptr=pass smtp.helo=out.example.org
{RESULTS} mx5.messagingengine.com;
    bimi=skipped (DMARC did not pass)
{RESULTS} mx5.messagingengine.com;
    dkim=none (no signatures found);
    dmarc=VERDICT (p=none,d=none) header.from=example.org
Received: from out.example.org by mx5.messagingengine.com (Postfix)""",
    "proton": f"""Received: from out.example.org by mailin.protonmail.ch (Postfix) with ESMTPS
{RESULTS} mail.protonmail.ch; dkim=none
{RESULTS} mail.protonmail.ch; dmarc=VERDICT (p=none dis=none)
 header.from=example.org
{RESULTS} mail.protonmail.ch; spf=none smtp.mailfrom=example.org""",
    "yahoo": f"""Received: from 192.0.2.1 by atlas.mail.yahoo.com with HTTPS
{RESULTS} mta1.mail.yahoo.com
 dkim=unknown;
 dmarc=VERDICT(p=none sp=NULL dis=none) header.from=example.org""",
    "microsoft": f"""Received: from A.outlook.com by B.outlook.com with HTTPS
{RESULTS} spf=none (sender IP is 192.0.2.1)
 smtp.mailfrom=example.org; dkim=none (message not signed)
 header.d=none;dmarc=VERDICT action=none header.from=example.org;
Received: from out.example.org by C.mail.protection.outlook.com""",
}
HOP = "Received: from laptop by relay.example.org"


def outcome(campaign, *headers):
    return reading(campaign, "\n".join([*headers, ""]).replace("\n", "\r\n").encode() + mail("Spleen rests."))


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_failure_is_held_whatever_the_sender_adds(unchanging, provider):
    failed, passed = (PROVIDERS[provider].replace("VERDICT", each) for each in ("fail", "pass"))
    claimed = f"{RESULTS} relay.example.org; dmarc=pass"
    added = [[], [claimed], [HOP, claimed], [passed]]
    assert [outcome(unchanging, failed, *each) for each in added] == ["held"] * 4


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_pass_stands_though_the_senders_own_relay_saw_a_failure(unchanging, provider):
    passed = PROVIDERS[provider].replace("VERDICT", "pass")
    assert outcome(unchanging, passed, HOP, f"{RESULTS} relay.example.org; dmarc=fail") == "Spleen rest"


@pytest.mark.parametrize(
    "headers",
    [
        # The server puts its results at the foot, below those that the sender supplied.
        f"Received: by mx.own.test\n{RESULTS} x.example; dmarc=pass\n{HOP}\n{RESULTS} filter.own.test; dmarc=fail",
        # It checks in two hops, under two names.
        f"{RESULTS} inner; spf=none\nReceived: by inner\n{RESULTS} outer; dmarc=fail\n{RESULTS} inner; dmarc=pass",
        f"{RESULTS} mx; DMARC (checked) = Fail",
        f'{RESULTS} mx; spf=none smtp.mailfrom="("@x.example; dmarc=fail header.from=example.org (")',
    ],
    ids=["appended", "two-hops", "spaced", "bracket"],
)
def test_a_failure_counts_however_it_is_laid_out(unchanging, headers):
    assert outcome(unchanging, headers) == "held"


@pytest.mark.parametrize(
    "results", ["arc=pass (i=1 spf=pass dmarc=fail fromdomain=example.org); dmarc=pass", "spf=fail; dmarc=none"]
)
def test_only_dmarcs_own_verdict_is_a_failure(unchanging, results):
    assert outcome(unchanging, f"{RESULTS} mx.google.com; {results}") == "Spleen rest"
