"""smtp.py PORT MAILROOT: delivers to the local Maildirs, and drops mail for anyone else."""
import mailbox
import re
import socketserver
import sys
from pathlib import Path

port, root = int(sys.argv[1]), Path(sys.argv[2])


class Session(socketserver.StreamRequestHandler):
    def say(self, line):
        self.wfile.write(line + b"\r\n")

    def message(self):
        for line in self.rfile:
            if line == b".\r\n":
                return
            yield line.removeprefix(b".").replace(b"\r\n", b"\n")

    def handle(self):
        users = []
        self.say(b"220 example.test")
        for line in self.rfile:
            verb = line[:4].upper()
            if verb == b"QUIT":
                return self.say(b"221 Bye")
            if verb == b"MAIL":
                users = []
            elif verb == b"RCPT":
                users += re.findall(r"<(test\d\d)@example\.test>", line.decode())
            elif verb == b"DATA":
                self.say(b"354 Go on")
                message = b"".join(self.message())
                for user in users:
                    if (root / user).is_dir():
                        mailbox.Maildir(root / user / "Maildir").add(message)
            self.say(b"250 OK")


socketserver.ThreadingTCPServer(("127.0.0.1", port), Session).serve_forever()
