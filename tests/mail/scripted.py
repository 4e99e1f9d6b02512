"""Servers on loopback that answer as a provider does on a bad day, which Dovecot and aiosmtpd will not."""

import re
import socket
import threading
from contextlib import contextmanager, suppress

from tests.mail.post import write_settings
from tests.mail.servers import HOST


class Script:
    """`answers` maps a pattern for a command to its answer, and comes before the usual ones. `heard` has each line."""

    def __init__(self, answers, greeting):
        self.answers, self.greeting, self.heard = dict(answers), greeting, []

    def commands(self, pattern):
        return [line for line in self.heard if re.search(pattern, line, re.IGNORECASE)]

    def _scripted(self, line):
        self.heard.append(line)
        return next((answer for key, answer in self.answers.items() if re.search(key, line, re.IGNORECASE)), None)


class Smtp(Script):
    service = "smtp"

    def __init__(self, answers=(), greeting="220 Ready", methods="LOGIN PLAIN"):
        super().__init__(answers, greeting)
        self._methods = methods

    def talk(self, lines):
        begun = False
        for line in lines:
            verb = line[:4].upper()
            usual = {"EHLO": f"250-Hello\n250 AUTH {self._methods}", "AUTH": "235 Welcome", "DATA": "354 Go on"}
            answer = self._scripted(line) or usual.get(verb, "250 OK")
            if verb == "MAIL" and begun:
                answer = "503 5.5.1 Nested MAIL command"
            begun = verb != "RSET" and (begun or (verb == "MAIL" and answer == "250 OK"))
            yield answer
            if answer.startswith("354"):
                begun = False
                yield self._scripted(next(each for each in lines if each == ".")) or "250 Taken"
            if answer.startswith(("421", "454")):
                return


class Imap(Script):
    """Its INBOX holds `mails`, numbered from 1. An answer's last line is given the command's tag."""

    service = "imap"

    def __init__(self, answers=(), greeting="* OK Ready", offers="", mails=()):
        super().__init__(answers, greeting)
        self._offers, self.mails = offers, list(mails)

    def talk(self, lines):
        for line in lines:
            tag, _, command = line.partition(" ")
            data, newline, last = (self._scripted(command) or self._usual(command)).rpartition("\n")
            yield f"{data}{newline}{tag} {last}"

    def _usual(self, command):
        if command == "CAPABILITY":
            return f"* CAPABILITY IMAP4rev1 {self._offers}\nOK Done"
        if command.startswith("EXAMINE"):
            return "* OK [UIDVALIDITY 7] Valid\nOK [READ-ONLY] Done"
        if command.startswith("UID SEARCH"):
            return f"* SEARCH {' '.join(str(number + 1) for number in range(len(self.mails)))}\nOK Done"
        if found := re.match(r"UID FETCH (\d+) \((BODY)?", command):
            data = self.mails[int(found[1]) - 1]
            text = data.decode().replace("\r\n", "\n")
            facts = f"BODY[] {{{len(data)}}}\n{text}" if found[2] else f"RFC822.SIZE {len(data)}"
            return f"* {found[1]} FETCH (UID {found[1]} {facts})\nOK Done"
        return "OK Done"


@contextmanager
def serving(script):
    """Names the server in the settings, and serves one connection after another."""

    def serve():
        while True:
            with listener.accept()[0] as peer, peer.makefile(encoding="utf-8") as reader, suppress(ConnectionError):
                if finished.is_set():
                    return
                peer.sendall(f"{script.greeting}\r\n".encode())
                for answer in script.talk(line.rstrip("\n") for line in reader):
                    peer.sendall(f"{answer}\n".replace("\n", "\r\n").encode())

    finished = threading.Event()
    with socket.create_server((HOST, 0)) as listener:
        write_settings(script.service, listener.getsockname()[1], "none", more="timeout = 5")
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        try:
            yield script
        finally:
            finished.set()
            socket.create_connection(listener.getsockname()).close()
            thread.join(5)
