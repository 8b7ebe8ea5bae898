import signal

from loadtest.cli import main

# Unwind as Ctrl-C does, so that no server is left running.
signal.signal(signal.SIGTERM, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.default_int_handler)

main(prog_name="loadtest")
