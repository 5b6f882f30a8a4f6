"""The local web page. The server keeps nothing: the browser holds the file, and sends it again when it is needed."""
