"""Usage: bridge.py SOCKET

Joins standard input and output to a Unix socket, so that an MCP server on the host looks local.
"""

import os
import socket
import sys
import threading


def main(path: str) -> None:
    server = socket.socket(socket.AF_UNIX)
    server.connect(path)

    def send() -> None:
        while chunk := os.read(0, 1 << 16):
            server.sendall(chunk)
        server.shutdown(socket.SHUT_WR)

    threading.Thread(target=send, daemon=True).start()
    while chunk := server.recv(1 << 16):
        sys.stdout.buffer.write(chunk)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
