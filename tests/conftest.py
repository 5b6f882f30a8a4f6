import signal

# A background job inherits "ignore", and would hand it on to the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
