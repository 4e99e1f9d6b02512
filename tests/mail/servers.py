"""Real mail servers on loopback: Debian's Dovecot, and aiosmtpd."""

import grp
import imaplib
import ipaddress
import os
import pwd
import select
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.needs import program

HOST, PASSWORD = "127.0.0.1", "open-sesame"
_DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
first_valid_gid = 0
auth_failure_delay = 0
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
mail_location = maildir:~/mail
mail_fsync = never
namespace inbox {{
  inbox = yes
  mailbox Ongewenst {{
    special_use = \\Junk
  }}
}}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={folder}/home/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def free_ports(count=1):
    sockets = [socket.create_server((HOST, 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


def write_certificate(path, host=HOST, issuer="Test", days_ago=0):
    """For one host, and with its key in the same file. Unless another `issuer` is named, it is signed by itself."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - timedelta(days=days_ago)
    name, signer = (x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, each)]) for each in ("Test", issuer))
    certificate = (
        x509.CertificateBuilder(signer, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(host))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    return path


class Dovecot(NamedTuple):
    """Any user may log in, and has an empty mailbox of their own."""

    port: int
    tls_port: int
    certificate: Path

    @contextmanager
    def client(self, user):
        with imaplib.IMAP4(HOST, self.port, timeout=30) as client:
            client.login(user, PASSWORD)
            yield client


@contextmanager
def dovecot():
    """It will not serve mail as root, so root starts it as nobody, in a folder that nobody can reach."""
    command = program("dovecot", "dovecot-imapd", "/usr/sbin")
    user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
    as_user = {} if os.getuid() else {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
    with TemporaryDirectory(prefix="dovecot", dir="/tmp", ignore_cleanup_errors=True) as name:
        folder, (port, tls_port) = Path(name), free_ports(2)
        names = {
            "user": user.pw_name,
            "group": grp.getgrgid(user.pw_gid).gr_name,
            "uid": user.pw_uid,
            "gid": user.pw_gid,
        }
        settings = _DOVECOT.format(folder=folder, password=PASSWORD, port=port, tls_port=tls_port, **names)
        (folder / "conf").write_text(settings)
        certificate = write_certificate(folder / "server.pem")
        for path in (folder, *folder.iterdir()):
            os.chown(path, user.pw_uid, -1)
        with subprocess.Popen([command, "-F", "-c", folder / "conf"], cwd=folder, **as_user) as process:
            try:
                _wait_for(port, process)
                yield Dovecot(port, tls_port, certificate)
            finally:
                process.terminate()


def _wait_for(port, process):
    for _ in range(600):
        assert process.poll() is None, "Dovecot did not start"
        with suppress(ConnectionRefusedError), socket.create_connection((HOST, port)):
            return
        time.sleep(0.05)
    raise TimeoutError("Dovecot did not start")


class Postbox:
    """Keeps what it is sent. It refuses the addresses in `unknown`, and hangs up once it holds `capacity` mails."""

    def __init__(self):
        self.mails, self.unknown, self.capacity = [], set(), None

    def to(self, address):
        return [message_from_bytes(data, policy=policy.default) for to, data in self.mails if to == [address]]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if len(self.mails) == self.capacity:
            server.transport.abort()
        if address in self.unknown:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.mails.append((envelope.rcpt_tos, envelope.content))
        return "250 OK"


@contextmanager
def smtp_server(certificate, security="starttls"):
    """Gives its postbox and its port."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    tls = {"starttls": {"tls_context": context, "auth_required": True}, "tls": {"ssl_context": context}, "none": {}}

    def check(server, session, envelope, mechanism, login):
        return AuthResult(success=login.password == PASSWORD.encode(), handled=False)

    box, [port] = Postbox(), free_ports()
    options = {"authenticator": check, "auth_require_tls": security != "tls", "server_hostname": "test"}
    controller = Controller(box, HOST, port, ready_timeout=30, **options, **tls[security])
    controller.start()
    try:
        yield box, port
    finally:
        controller.stop()


@contextmanager
def failing_line(port, cut_at):
    """Gives a port that leads to `port` once, and is cut as the server says `cut_at`."""

    def carry():
        with listener.accept()[0] as near, socket.create_connection((HOST, port)) as far:
            while ready := select.select([near, far], [], [], 30)[0]:
                data = ready[0].recv(65_536)
                if not data or (ready[0] is far and cut_at in data):
                    return
                (far if ready[0] is near else near).sendall(data)

    with socket.create_server((HOST, 0)) as listener:
        listener.settimeout(30)
        thread = threading.Thread(target=carry)
        thread.start()
        yield listener.getsockname()[1]
        thread.join()
