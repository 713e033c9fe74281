"""Usage: launch.py SOCKET PORT COMMAND...

Joins a loopback port to the gateway's Unix socket, then becomes the command.
"""

import os
import socket
import sys
import threading
from contextlib import suppress


def copy(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while chunk := source.recv(1 << 16):
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


def join(client: socket.socket, gateway_path: str) -> None:
    with client, socket.socket(socket.AF_UNIX) as gateway:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        gateway.connect(gateway_path)
        replies = threading.Thread(target=copy, args=(gateway, client))
        replies.start()
        copy(client, gateway)
        replies.join()


def main(gateway_path: str, port: str, *command: str) -> None:
    listener = socket.create_server(("127.0.0.1", int(port)))
    if os.fork():
        os.execvp(command[0], command)
    # The sandbox ends with the command, and takes this process with it.
    while True:
        threading.Thread(target=join, args=(listener.accept()[0], gateway_path)).start()


if __name__ == "__main__":
    main(*sys.argv[1:])
